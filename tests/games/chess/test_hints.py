"""Each reason's claim is checked by playing the move."""

import chess
import pytest

from gamechest._games.chess import GAME
from tests.games.chess.kit import played
from tests.support.hints import after as after_move
from tests.support.hints import check_reasons, positions, some_moves, under_house_rules

PRICE = dict(zip("pnbrqk", (1, 3, 3, 5, 9, 99), strict=True))
EXAMPLES = {
    "mate": ("f3 e5 g4", None, "Qh4"),
    "draw": ("", "k7/2b5/8/8/8/8/2Q5/7K w - -", "Qxc7"),
    "mate_next": ("", "7k/8/8/8/8/8/R7/1R2K3 w - -", "Ra7"),
    **{
        f"promote.{name}": ("", "8/P7/8/4k3/8/8/P7/4K3 w - -", f"a8={letter}")
        for name, letter in zip(("queen", "rook", "bishop", "knight"), "QRBN", strict=True)
    },
    "en_passant": ("e4 a6 e5 d5", None, "exd6"),
    "free": ("e4 Nf6 Qh5", None, "Nxh5"),
    "bargain": ("e4 Nf6 d3 Nxe4 f3 d5", None, "fxe4"),
    "trade": ("e4 d5", None, "exd5"),
    "capture": ("e4 e5 Qh5 Nc6", None, "Qxe5"),
    "escape": ("e4 d6 Bb5+ c6 d3 Qa5+", None, "Kf1"),
    "block": ("e4 d6 Bb5+", None, "c6"),
    "stop_mate": ("e4 e5 Qh5 Nc6 Bc4", None, "g6"),
    "fork": ("", "r3k3/8/8/1N6/8/8/8/4K3 w - -", "Nc7"),
    "check": ("e4 d6", None, "Bb5"),
    "threaten_mate": ("e4 e5 Qh5 Nc6", None, "Bc4"),
    "rescue": ("e4 Nf6 e5", None, "Nd5"),
    "protect": ("e4 e5 Nf3", None, "Nc6"),
    "pin": ("e4 d6 d4 Nc6", None, "Bb5"),
    "attack": ("e4 e5", None, "Nf3"),
    "castle": ("Nf3 a6 g3 a5 Bg2 h6", None, "O-O"),
    "develop": ("", None, "Nf3"),
    "centre": ("", None, "e4"),
    "opens": ("", None, "e3"),
    "open_file": ("", "6k1/p6p/8/8/8/8/P6P/R5K1 w - -", "Rd1"),
    "corner": ("", "8/8/8/4k3/8/8/R7/4K3 w - -", "Ra4"),
    "king_in": ("", "6k1/p7/8/8/8/8/P7/6K1 w - -", "Kf2"),
    "advance": ("", None, "a3"),
    "reach": ("e4 e6", None, "Qf3"),
    "safe": ("Nf3 a6", None, "Ng1"),
    "bold": ("Nf3 h5 Ne5 a6", None, "Ng4"),
}
LATE = "7k/8/8/8/8/8/R7/1R2K3 w - - 98 90"
MATED_BY_A_KNIGHT = "6bb/6pk/5Ppp/8/8/8/8/K7 w - -"
TRAPS = [
    (MATED_BY_A_KNIGHT, "f6f7", {}, "threaten_mate"),
    (MATED_BY_A_KNIGHT, "f6f7", {"promotion": "queen"}, "advance"),
    (LATE, "a2a7", {"draws": "off"}, "mate_next"),
    (LATE, "a2a7", {}, "threaten_mate"),
    (LATE, "a2a7", {"draws": "claim"}, "threaten_mate"),
]


def can_mate(match):
    endings = (after_move(match, move).outcome for move in match.moves())
    return any(ending and ending.reason == "checkmate" for ending in endings)


def is_mated_next(match):
    return not match.view(None)["claim"] and can_mate(match)


def then(board, move):
    board = board.copy()
    board.push(move or chess.Move.null())
    return board


def price(board, square):
    return PRICE[board.piece_at(square).symbol().lower()]


def is_in_danger(board, square):
    colour = board.color_at(square)
    is_loose = not board.attackers(colour, square)
    takers = board.attackers(not colour, square)
    return any(is_loose or price(board, taker) < price(board, square) for taker in takers)


def off_centre(square):
    return min(chess.square_manhattan_distance(square, c) for c in chess.SquareSet(chess.BB_CENTER))


def holds(match, uci, code, **facts):
    before, move, ended = chess.Board(match.position), chess.Move.from_uci(uci), match.copy()
    ended.play(uci)
    after, origin, to, mover = then(before, move), move.from_square, move.to_square, before.turn
    named = [chess.parse_square(fact) for fact in facts.values() if isinstance(fact, str)]
    square, piece = named[0] if named else None, before.piece_at(origin).symbol().lower()
    takes = before.is_capture(move) and square == to
    can_be_taken = any(reply.to_square == to for reply in after.legal_moves)
    home, rank = 0 if mover else 7, chess.square_rank(to)
    hits = all(s in after.attacks(to) and after.color_at(s) == after.turn for s in named)

    def passed(board):
        return played("", then(board, None).fen(), **match.seen(0).options | {"draws": "off"})

    claims = {
        "mate": after.is_checkmate,
        "draw": lambda: ended.outcome.ranks == (1, 1),
        "mate_next": lambda: all(is_mated_next(after_move(ended, each)) for each in ended.moves()),
        "promote": lambda: code == f"promote.{chess.piece_name(after.piece_type_at(to))}",
        "en_passant": lambda: before.is_en_passant(move),
        "free": lambda: takes and not can_be_taken,
        "bargain": lambda: takes and price(before, to) > price(before, origin),
        "trade": lambda: takes and price(before, to) == price(before, origin),
        "capture": lambda: takes,
        "escape": lambda: before.is_check() and piece == "k",
        "block": lambda: to in chess.SquareSet.between(*before.checkers(), before.king(mover)),
        "stop_mate": lambda: can_mate(passed(before)) and not can_mate(ended),
        "fork": lambda: len(set(named)) == 2 and hits,
        "check": after.is_check,
        "threaten_mate": lambda: can_mate(passed(after)),
        "rescue": lambda: is_in_danger(before, square) and not is_in_danger(after, to),
        "protect": lambda: (
            after.color_at(square) == mover
            and is_in_danger(before, square)
            and not is_in_danger(after, square)
        ),
        "pin": lambda: to in after.pin(after.turn, square) and after.is_pinned(after.turn, square),
        "attack": lambda: hits,
        "castle": lambda: before.is_castling(move),
        "develop": lambda: chess.square_rank(origin) == home != rank,
        "centre": lambda: piece == "p" and uci[2:4] in ("d4", "e4", "d5", "e5"),
        "opens": lambda: (
            piece == "p"
            and any(
                reach(after, at) - reach(before, at)
                for kind in (chess.BISHOP, chess.QUEEN)
                for at in before.pieces(kind, mover)
            )
        ),
        "open_file": lambda: piece == "r" and not after.pawns & chess.BB_FILES[to % 8],
        "corner": lambda: after.legal_moves.count() < then(before, None).legal_moves.count(),
        "king_in": lambda: piece == "k" and off_centre(to) < off_centre(origin),
        "advance": lambda: piece == "p" and facts["count"] == abs(7 - home - rank),
        "reach": lambda: len(reach(after, square)) > len(reach(before, origin)),
        "safe": lambda: square == to and not (can_be_taken and is_in_danger(after, to)),
        "bold": lambda: square == to and can_be_taken,
    }
    return claims[code.partition(".")[0]]()


def reach(board, square):
    return board.attacks(square) & ~board.occupied_co[board.color_at(square)]


def example(code):
    moves, position, san = EXAMPLES[code]
    match = played(moves, position)
    return match, chess.Board(match.position).parse_san(san).uci()


@pytest.mark.parametrize("code", EXAMPLES)
def test_each_reason_is_given_where_it_fits(code):
    match, move = example(code)
    assert GAME.hint_reason(match.seen(match.turn), move).code == code


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(under_house_rules("chess", long), levels=[0], every=1 if long else 6)
    traps = [(played("", position, **options), move) for position, move, options, _ in TRAPS]
    check_reasons("chess", holds, map(example, EXAMPLES), traps, some_moves(matches, 2))


@pytest.mark.parametrize(("position", "move", "options", "code"), TRAPS)
def test_a_mate_is_promised_only_where_the_house_rules_allow_it(position, move, options, code):
    match = played("", position, **options)
    assert GAME.hint_reason(match.seen(match.turn), move).code == code
