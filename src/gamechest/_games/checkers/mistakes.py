"""Why a move was bad: the gravest thing that the play after it, or after the better move, shows."""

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
from gamechest._games.checkers.board import count
from gamechest._games.checkers.rules import Position

_PLIES = 9
_SOON = 6


def reason(case: Comparison) -> MistakeReason:
    for reasons in (_endings, _material, _kings):
        if found := next(reasons(case), None):
            return found
    return MistakeReason(GENERAL, case.played(1))


def _endings(case: Comparison) -> Iterator[MistakeReason]:
    def winner(line: Sequence[Frame]) -> int | None:
        outcome = case.rules.outcome(line[-1].state)
        return outcome.ranks.index(1) if outcome and outcome.ranks != (1, 1) else None

    played, better, rival = case.played(_SOON), case.better(_SOON), 1 - case.seat
    if winner(played) == rival != winner(better):
        yield MistakeReason("loses_game", played, least_grade=Grade.BLUNDER)
    if winner(better) == case.seat != winner(played):
        yield MistakeReason("misses_win", better)
    if played[-1].state.ending and winner(played) is None and not better[-1].state.ending:
        yield MistakeReason("allows_draw", played)


def _material(case: Comparison) -> Iterator[MistakeReason]:
    played, better = _swing(case, case.played), _swing(case, case.better)
    if played.gain < min(0, better.gain):
        line, lost = played.shown, _lead(case, case.before) - _lead(case, played.shown[-1].state)
        grade = Grade.BLUNDER if lost > 1 else Grade.MISTAKE
        jumps = [len(frame.state.last[1]) for frame in line if frame.step.by != case.seat]
        if str(line[1].step.move).startswith("huff"):
            yield MistakeReason("huffed", line[:2], least_grade=grade)
        if max(jumps) > 1:
            code = "multiple_jump" if jumps[0] == max(jumps) else "shot"
            yield MistakeReason(code, line, {"count": max(jumps)}, grade)
        yield MistakeReason("loses" if jumps[0] else "loses_later", line, {"count": lost}, grade)
    if better.gain > max(0, played.gain):
        won = _lead(case, better.shown[-1].state) - _lead(case, case.before)
        yield MistakeReason("misses_piece", better.shown, {"count": won})


def _kings(case: Comparison) -> Iterator[MistakeReason]:
    def until_crowned(line: Line, seat: int) -> Sequence[Frame]:
        frames = line(_PLIES)
        for index, frame in enumerate(frames):
            if frame.step.by == seat and frame.events[-1].kind == "crown":
                return frames[: index + 1]
        return ()

    seat, rival = case.seat, 1 - case.seat
    if (line := until_crowned(case.played, rival)) and not until_crowned(case.better, rival):
        yield MistakeReason("allows_king", line)
    if (line := until_crowned(case.better, seat)) and not until_crowned(case.played, seat):
        yield MistakeReason("misses_king", line)


def _lead(case: Comparison, position: Position) -> int:
    return count(position.board, case.seat) - count(position.board, 1 - case.seat)


def _swing(case: Comparison, line: Line) -> Swing:
    frames = line(_PLIES)
    is_over = bool(frames[-1].state.ending)
    return swing_of(case.before, frames, lambda position: _lead(case, position), is_over)
