"""Why a move was bad: the gravest thing that the play after it, or after the better move, shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from gamechest._core.frames import Frame
from gamechest._core.mistakes import (
    GENERAL,
    Comparison,
    Grade,
    Line,
    MistakeReason,
    Swing,
    swing_of,
)
from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.rules import State

_PLIES = 9
_VALUES = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}
_GRADES = {1: Grade.SLIP, 3: Grade.MISTAKE, 5: Grade.MISTAKE, 9: Grade.BLUNDER}
"""The least for losing a piece of each value outright."""


def reason(case: Comparison) -> MistakeReason:
    for reasons in (_endings, _material):
        if found := next(reasons(case), None):
            return found
    return MistakeReason(GENERAL, case.played(1))


def _endings(case: Comparison) -> Iterator[MistakeReason]:
    if _mates(reply := case.played(2), 1 - case.seat):
        yield MistakeReason("allows_mate", reply, {"by": _mating_piece(reply[-1])}, Grade.BLUNDER)
    if ending := case.played(1)[0].state.ending:
        yield MistakeReason("stalemate" if ending == "stalemate" else "draws", case.played(1))
    if _mates(case.better(1), case.seat):
        yield MistakeReason("misses_mate", case.better(1), least_grade=Grade.MISTAKE)
    played, better = case.played(_PLIES - 1), case.better(_PLIES - 2)
    if _mates(played, 1 - case.seat) and not _mates(case.better(_PLIES - 1), 1 - case.seat):
        yield MistakeReason("allows_attack", played, least_grade=Grade.BLUNDER)
    if _mates(better, case.seat) and not _mates(case.played(_PLIES), case.seat):
        yield MistakeReason("misses_attack", better)
    is_drawn = played[-1].state.ending not in (None, "checkmate")
    if is_drawn and not case.better(_PLIES)[-1].state.ending:
        yield MistakeReason("allows_draw", played)


def _material(case: Comparison) -> Iterator[MistakeReason]:
    played, better = _swing(case, case.played), _swing(case, case.better)
    # Only what the better move would have saved or won is this move's fault.
    lost, missed = min(0, better.gain) - played.gain, better.gain - max(0, played.gain)
    if lost > 0 and lost >= missed:
        yield from _losses(case, played.shown)
    if missed > 0:
        yield from _misses(case, better.shown)
    if lost > 0:
        yield from _losses(case, played.shown)


def _losses(case: Comparison, line: Sequence[Frame]) -> Iterator[MistakeReason]:
    lost, won = _exchange(line, case.seat)
    worst = _VALUES[lost[0]] if lost else 0
    if _queens(line, 1 - case.seat) and not _queens(line, case.seat) and worst < _VALUES["queen"]:
        yield MistakeReason("allows_queen", line, least_grade=Grade.MISTAKE)
    if not lost or _worth(lost) <= _worth(won):
        return
    facts, prizes = {"piece": lost[0]}, [piece for piece in won if piece != "pawn"]
    if prizes:
        if len(prizes) == 1 and _VALUES[prizes[0]] < worst:
            grade = Grade.MISTAKE if lost[0] == "queen" else Grade.SLIP
            yield MistakeReason("bad_trade", line, facts | {"prize": prizes[0]}, grade)
        else:
            yield MistakeReason("bad_exchange", line)
    elif _taken(line[1]) == lost[0] and _taken_by(line, 1 - case.seat)[lost[0]] == 1:
        facts["taker"] = _name(line[1].events[0].facts["piece"])
        yield MistakeReason("loses", line, facts, _GRADES[worst])
    elif _is_fork(line, lost[0]):
        yield MistakeReason("allows_fork", line, facts, _GRADES[worst])
    else:
        yield MistakeReason("loses_later", line, facts, _GRADES[worst])


def _misses(case: Comparison, line: Sequence[Frame]) -> Iterator[MistakeReason]:
    lost, won = _exchange(line, case.seat)
    if _queens(line, case.seat) and not _queens(case.played(_PLIES), case.seat):
        yield MistakeReason("misses_queen", line)
    if not won or _worth(won) <= _worth(lost):
        return
    if _taken(line[0]) == won[0] and not _can_take_back(line[0].state):
        yield MistakeReason("misses_free", line[:1], {"target": won[0]})
    if _VALUES[won[0]] > _worth(lost):
        yield MistakeReason("misses_piece", line, {"target": won[0]})


def _swing(case: Comparison, line: Line) -> Swing:
    def lead(state: State) -> int:
        material: list[int] = case.rules.standings(state)
        return material[case.seat] - material[1 - case.seat]

    frames = line(_PLIES)
    return swing_of(case.before, frames, lead, bool(frames[-1].state.ending))


def _exchange(line: Sequence[Frame], seat: int) -> tuple[list[str], list[str]]:
    """The pieces that a seat loses and wins, dearest first, without those traded evenly."""
    lost, won = _taken_by(line, 1 - seat), _taken_by(line, seat)
    lost, won = lost - won, won - lost
    for ours, theirs in (("knight", "bishop"), ("bishop", "knight")):
        traded = min(lost[ours], won[theirs])
        lost[ours] -= traded
        won[theirs] -= traded
    return _dearest_first(lost), _dearest_first(won)


def _taken_by(line: Sequence[Frame], seat: int) -> Counter[str]:
    """A piece that is taken as soon as it is promoted counts as the pawn that it was."""
    return Counter(
        "pawn" if ply and _undoes_promotion(line, ply) else piece
        for ply, frame in enumerate(line)
        if frame.step.by == seat and (piece := _taken(frame))
    )


def _undoes_promotion(line: Sequence[Frame], ply: int) -> bool:
    moves = [str(frame.step.move) for frame in line[ply - 1 : ply + 1]]
    return len(moves) == 2 and len(moves[0]) == 5 and moves[0][2:4] == moves[1][2:4]


def _dearest_first(pieces: Counter[str]) -> list[str]:
    return sorted(pieces.elements(), key=_VALUES.__getitem__, reverse=True)


def _worth(pieces: Sequence[str]) -> int:
    return sum(_VALUES[piece] for piece in pieces)


def _name(letter: str) -> str:
    return chess.piece_name(chess.Piece.from_symbol(letter).piece_type)


def _taken(frame: Frame) -> str | None:
    capture = frame.events[0].facts.get("capture")
    return _name(capture["piece"]) if capture else None


def _mates(line: Sequence[Frame], seat: int) -> bool:
    return bool(line[-1].state.ending == "checkmate" and line[-1].step.by == seat)


def _mating_piece(frame: Frame) -> str:
    """The one that checks, which is not the one that moves if the check is discovered."""
    board = frame.state.board()
    return chess.piece_name(max(map(board.piece_type_at, board.checkers())))


def _queens(line: Sequence[Frame], seat: int) -> bool:
    return any(
        frame.step.by == seat
        and str(frame.step.move)[4:] == "q"
        and not _undoes_promotion(line, ply + 1)
        for ply, frame in enumerate(line)
    )


def _can_take_back(state: State) -> bool:
    square = chess.parse_square(str(state.last)[2:4])
    return any(state.board().generate_legal_captures(to_mask=1 << square))


def _is_fork(line: Sequence[Frame], victim: str) -> bool:
    """Whether the reply attacks two pieces, pawns aside, and then takes the victim among them."""
    if len(line) < 4 or _taken(line[3]) != victim:
        return False
    board = line[1].state.board()
    reply, capture = (chess.Move.from_uci(str(line[ply].step.move)) for ply in (1, 3))
    prey = board.attacks(reply.to_square) & board.occupied_co[board.turn] & ~board.pawns
    return capture.from_square == reply.to_square and capture.to_square in prey and len(prey) > 1
