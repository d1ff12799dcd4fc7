"""Each reason against a move is checked by playing the line that it shows."""

from itertools import pairwise

import chess
import pytest

from gamechest._core.match import timeline_of
from gamechest._tables import judge
from tests.games.chess.kit import played
from tests.support.hints import positions, under_house_rules
from tests.support.mistakes import check_reasons, explained

PRICE = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}
EXAMPLES = {
    "allows_mate": ("f3 e5", None, "g4"),
    "allows_attack": ("", "4r1k1/4rppp/8/8/8/8/1Q3PPP/R5K1 w - -", "Qa3"),
    "allows_draw": ("", "8/8/8/8/8/2k5/8/1R2K3 w - -", "Rb2"),
    "allows_fork": ("", "4k3/pp6/8/8/3n4/8/PP6/R2K4 w - -", "Ke1"),
    "allows_queen": ("", "7k/8/8/8/8/P6p/8/4K3 w - -", "Kd2"),
    "stalemate": ("", "7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg6"),
    "draws": ("", "8/P7/8/4k3/8/8/8/4K3 w - -", "a8=N"),
    "loses": ("e4 Nf6", None, "Qh5"),
    "bad_trade": ("e4 Nc6 Qf3 Nf6", None, "Qxf6"),
    "loses_later": ("", "6k1/5ppp/8/8/8/r7/3K2P1/7Q w - -", "Kd1"),
    "misses_queen": ("", "8/P7/8/4k3/8/8/7r/4K3 w - -", "Kd1"),
    "misses_mate": ("", "6k1/5ppp/8/8/8/8/q4PPP/4R1K1 w - -", "h3"),
    "misses_attack": ("", "1r4k1/5ppp/8/8/8/7P/q3RPP1/4R1K1 w - -", "Re3"),
    "misses_free": ("e4 e5 Nf3 Qg5", None, "a3"),
}


def example(code):
    moves, position, san = EXAMPLES[code]
    match = played(moves, position)
    return match, chess.Board(match.position).parse_san(san).uci()


def holds(scene, code, piece=None, taker=None, by=None, target=None, prize=None):
    boards = [chess.Board(match.position) for match in scene.matches]
    moves, seat, rival = list(map(chess.Move.from_uci, scene.moves)), scene.seat, 1 - scene.seat
    for ply, move in enumerate(moves):
        boards[ply + 1].promoted = bool(move.promotion) << move.to_square
    ours, theirs = boards[0].turn, not boards[0].turn

    def count(board, name, colour):
        return len(board.pieces(chess.PIECE_NAMES.index(name), colour))

    def lead(board):
        return sum(v * (count(board, n, ours) - count(board, n, theirs)) for n, v in PRICE.items())

    def plies_taking(name, colour):
        """A piece that was promoted in the line is still a pawn."""

        def own(board):
            men = board.pieces(chess.PIECE_NAMES.index(name), colour)
            promoted = chess.SquareSet(board.promoted & board.occupied_co[colour])
            return len(men | promoted if name == "pawn" else men)

        return [
            ply
            for ply, (one, later) in enumerate(pairwise(boards))
            if one.turn != colour and own(later) < own(one)
        ]

    def queens(mover):
        made = enumerate(zip(scene.moves, [*scene.moves[1:], ""], strict=True))
        return any(
            scene.movers[ply] == mover and move[4:] == "q" and reply[2:4] != move[2:4]
            for ply, (move, reply) in made
        )

    def name_on(board, square):
        return chess.piece_name(board.piece_type_at(square))

    def is_fork():
        prey = boards[2].attacks(moves[1].to_square) & boards[2].occupied_co[ours]
        return len(prey) > 1 and moves[3].to_square in prey and 3 in plies_taking(piece, ours)

    def can_be_mated(match):
        board = chess.Board(match.position)
        return any(board.gives_checkmate(chess.Move.from_uci(move)) for move in match.moves())

    gain, is_mate = lead(boards[-1]) - lead(boards[0]), boards[-1].is_checkmate()
    claims = {
        "allows_mate": lambda: (
            is_mate
            and len(moves) == 2
            and by in [name_on(boards[2], square) for square in boards[2].checkers()]
            and not can_be_mated(scene.better)
        ),
        "allows_attack": lambda: is_mate and scene.is_won_by(rival),
        "allows_draw": lambda: scene.is_drawn() and not scene.better.outcome,
        "allows_fork": lambda: gain < 0 and is_fork(),
        "allows_queen": lambda: gain < 0 and queens(rival),
        "stalemate": lambda: boards[1].is_stalemate() and scene.is_drawn(),
        "draws": lambda: len(moves) == 1 and scene.is_drawn(),
        "loses": lambda: (
            gain < 0
            and 1 in plies_taking(piece, ours)
            and name_on(boards[1], moves[1].from_square) == taker
        ),
        "loses_later": lambda: gain < 0 and max(plies_taking(piece, ours)) > 1,
        "bad_trade": lambda: (
            gain < 0
            and PRICE[prize] < PRICE[piece]
            and plies_taking(piece, ours)
            and plies_taking(prize, theirs)
        ),
        "bad_exchange": lambda: gain < 0 and any(plies_taking(name, theirs) for name in PRICE),
        "misses_mate": lambda: is_mate and len(moves) == 1 and not scene.played.outcome,
        "misses_attack": lambda: is_mate and scene.is_won_by(seat),
        "misses_free": lambda: (
            plies_taking(target, theirs) == [0]
            and all(reply[2:4] != scene.moves[0][2:4] for reply in scene.better.moves())
        ),
        "misses_piece": lambda: gain > 0 and plies_taking(target, theirs),
        "misses_queen": lambda: gain > 0 and queens(seat),
        "general": lambda: len(moves) == 1,
    }
    return claims[code]()


def test_every_reason_is_true_and_has_its_sentence(long):
    matches = positions(
        under_house_rules("chess", long), [0, 3], every=2 if long else 15, plies=100
    )
    examples = {code: example(code) for code in EXAMPLES}
    two_for_a_queen = played("", "r2q2k1/3b1pp1/2n4p/8/8/5N1P/2Q2PP1/2R1B1K1 w - -")
    examples["bad_exchange"] = two_for_a_queen, "c2c6 d7c6 c1c6", "g1h2"
    check_reasons("chess", holds, examples, matches)


def test_a_queen_that_is_taken_as_it_is_made_is_not_the_reason():
    match = played("", "4kr2/p3P3/8/8/8/8/P7/6K1 b - -")
    why, _ = explained(
        match, 0.3, "a7a6 e7f8q e8f8", "f8h8 g1g2 a7a6 a2a3 a6a5 a3a4 h8h7 g2g3 h7h8"
    )
    assert (why.code, why.facts) == ("loses", {"piece": "rook", "taker": "pawn"})


def shown(match, move):
    position = timeline_of(match)
    return judge.explain(position, judge.judge(position, position.parse(move)))


def test_the_fools_mate_is_blamed_on_g4_and_played_out():
    mistake = shown(played("f3 e5"), "g4")
    assert mistake["reason"] == {"code": "allows_mate", "facts": {"by": "queen"}}
    assert [each["move"] for each in mistake["line"]] == ["g2g4", "d8h4"]
    assert mistake["grade"] == "blunder"


@pytest.mark.parametrize(
    ("match", "move", "piece", "grade"),
    [
        (played("e4 Nf6"), "Qh5", "queen", "blunder"),
        (
            played("e4 Nf6", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/2BQKBNR w Kkq -"),
            "Qh5",
            "queen",
            "blunder",
        ),
        (played("e4 Nf6"), "a3", "pawn", "slip"),
    ],
)
def test_the_grade_is_in_proportion_to_what_is_lost_even_in_a_bad_game(match, move, piece, grade):
    mistake = shown(match, move)
    assert mistake["reason"] == {"code": "loses", "facts": {"piece": piece, "taker": "knight"}}
    assert mistake["grade"] == grade
