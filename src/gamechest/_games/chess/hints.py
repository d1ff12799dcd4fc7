"""The reason given for a hinted move: the most important that is true of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from gamechest._core.bot_interface import HintReason
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.rules import Chess, State

_PIECE_VALUES = (0, 1, 3, 3, 5, 9, 100)
"""By python-chess's piece types."""


def reason(seen: InfoState, move: str) -> HintReason:
    rules, state = determinize(seen, Random(0))
    later = rules.apply(state, move)[0]
    if later.ending:
        return HintReason("mate" if later.ending == "checkmate" else "draw")
    if _forces_mate(rules, later):
        return HintReason("mate_next")
    before, after, made = state.board(), state.board(), chess.Move.from_uci(move)
    after.push(made)
    can_mate = partial(_can_mate, rules)
    for motives in (
        _gains(before, made, after),
        _defences(before, made, after, can_mate),
        _threats(before, made, after, can_mate),
        _plans(before, made, after),
    ):
        if found := next(motives, None):
            return found
    is_offered = _is_in_danger(after, made.to_square) and _can_take(after, made.to_square)
    return HintReason("bold" if is_offered else "safe", _to(made))


def _gains(before: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[HintReason]:
    if move.promotion:
        yield HintReason(f"promote.{chess.piece_name(move.promotion)}")
    if before.is_en_passant(move):
        yield HintReason("en_passant")
    if taken := _value(before, move.to_square):
        if not _can_take(after, move.to_square):
            yield HintReason("free", _to(move))
        taker = _value(before, move.from_square)
        code = "bargain" if taken > taker else "trade" if taken == taker else "capture"
        yield HintReason(code, _to(move))


def _defences(
    before: chess.Board,
    move: chess.Move,
    after: chess.Board,
    can_mate: Callable[[chess.Board], bool],
) -> Iterator[HintReason]:
    if before.is_check():
        yield HintReason("escape" if move.from_square == before.king(before.turn) else "block")
    elif not after.is_check() and can_mate(_after_null_move(before)) and not can_mate(after):
        yield HintReason("stop_mate")


def _threats(
    before: chess.Board,
    move: chess.Move,
    after: chess.Board,
    can_mate: Callable[[chess.Board], bool],
) -> Iterator[HintReason]:
    is_safe = not _is_in_danger(after, move.to_square)
    reach = after.attacks(move.to_square) & after.occupied_co[after.turn]
    prey = [s for s in reach if s == after.king(after.turn) or _is_in_danger(after, s)]
    names = [chess.square_name(square) for square in prey]
    if is_safe and len(prey) > 1:
        yield HintReason("fork", {"first": names[0], "second": names[1]})
    if after.is_check():
        yield HintReason("check")
    if can_mate(_after_null_move(after)):
        yield HintReason("threaten_mate")
    if is_safe and _is_in_danger(before, move.from_square):
        yield HintReason("rescue", {"square": chess.square_name(move.from_square)})
    for square in chess.scan_forward(before.occupied_co[before.turn] & after.occupied):
        if _is_in_danger(before, square) and not _is_in_danger(after, square):
            yield HintReason("protect", {"square": chess.square_name(square)})
    for square in reach:
        is_pinned = after.is_pinned(after.turn, square) and not before.is_pinned(after.turn, square)
        if is_pinned and move.to_square in after.pin(after.turn, square):
            yield HintReason("pin", {"square": chess.square_name(square)})
    if is_safe and prey:
        yield HintReason("attack", {"square": names[0]})


def _plans(before: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[HintReason]:
    origin, target = move.from_square, move.to_square
    kind, home = before.piece_type_at(origin), 0 if before.turn else 7
    file = chess.BB_FILES[chess.square_file(target)]
    if before.is_castling(move):
        yield HintReason("castle")
    is_leaving_home = chess.square_rank(origin) == home != chess.square_rank(target)
    if kind in (chess.KNIGHT, chess.BISHOP) and is_leaving_home:
        yield HintReason("develop")
    if kind == chess.PAWN and chess.BB_CENTER >> target & 1:
        yield HintReason("centre")
    if kind == chess.ROOK and not file & after.pawns and not file >> origin & 1:
        yield HintReason("open_file")
    rivals = before.occupied_co[after.turn]
    if not rivals & ~before.kings and _choices(after) < _choices(_after_null_move(before)):
        yield HintReason("corner")
    if kind == chess.KING and not before.queens and _off_centre(target) < _off_centre(origin):
        yield HintReason("king_in")
    if kind == chess.PAWN:
        sliders = before.occupied_co[before.turn] & (before.bishops | before.queens)
        if any(_reach(after, at) > _reach(before, at) + 1 for at in chess.scan_forward(sliders)):
            yield HintReason("opens")
        yield HintReason("advance", {"count": 7 - abs(chess.square_rank(target) - home)})
    if _reach(after, target) > _reach(before, origin):
        yield HintReason("reach", _to(move))


def _to(move: chess.Move) -> dict[str, str]:
    return {"square": chess.square_name(move.to_square)}


def _value(board: chess.Board, square: int) -> int:
    return _PIECE_VALUES[board.piece_type_at(square) or 0]


def _is_in_danger(board: chess.Board, square: int) -> bool:
    """Attacked by something cheaper, or attacked and not guarded."""
    colour = bool(board.color_at(square))
    values = [_value(board, attacker) for attacker in board.attackers(not colour, square)]
    if not values:
        return False
    return min(values) < _value(board, square) or not board.is_attacked_by(colour, square)


def _can_take(board: chess.Board, square: int) -> bool:
    return any(board.generate_legal_captures(to_mask=1 << square))


def _reach(board: chess.Board, square: int) -> int:
    return len(board.attacks(square) & ~board.occupied_co[bool(board.color_at(square))])


def _after_null_move(board: chess.Board) -> chess.Board:
    other = board.copy(stack=False)
    other.push(chess.Move.null())
    return other


def _can_mate(rules: Chess, board: chess.Board) -> bool:
    is_free = rules.options.promotion == "any"
    moves = [move for move in board.legal_moves if is_free or move.promotion in (None, chess.QUEEN)]
    return any(map(board.gives_checkmate, moves))


def _forces_mate(rules: Chess, state: State) -> bool:
    """Whether the mover is mated whatever it plays, and has no draw to escape by."""
    replies = (rules.apply(state, reply)[0] for reply in rules.moves(state))
    return not rules.claimable_draw(state) and all(
        not (each.ending or rules.claimable_draw(each)) and _can_mate(rules, each.board())
        for each in replies
    )


def _choices(board: chess.Board) -> int:
    return board.legal_moves.count()


def _off_centre(square: int) -> int:
    return abs(2 * chess.square_file(square) - 7) + abs(2 * chess.square_rank(square) - 7)
