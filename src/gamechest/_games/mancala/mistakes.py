"""Why a move was bad: the gravest thing that the play after it, or after the better move, shows."""

from collections.abc import Iterator, Sequence

from gamechest._core.frames import Frame
from gamechest._core.mistakes import GENERAL, Comparison, Grade, Line, MistakeReason

_WORTH_SAYING = 2
"""The fewest stones by which two captures must differ."""
_MANY = 6


def reason(case: Comparison) -> MistakeReason:
    return next(_reasons(case), None) or MistakeReason(GENERAL, case.played(1))


def _reasons(case: Comparison) -> Iterator[MistakeReason]:
    seat, rival = case.seat, 1 - case.seat
    played, better = _both_turns(case.played, seat), _both_turns(case.better, seat)

    def winner(line: Sequence[Frame]) -> int | None:
        outcome = case.rules.outcome(line[-1].state)
        return outcome.ranks.index(1) if outcome and outcome.ranks != (1, 1) else None

    if winner(played) == rival != winner(better):
        yield MistakeReason("loses_game", played, least_grade=Grade.BLUNDER)
    if winner(better) == seat != winner(played):
        yield MistakeReason("misses_win", better)
    if played[-1].step.by == rival and played[-1].step.move == "swap" != better[-1].step.move:
        yield MistakeReason("allows_swap", played)
    (lost, losing), (won, winning) = _capture(played, rival), _capture(better, seat)
    given, missed = lost - _capture(better, rival)[0], won - _capture(played, seat)[0]
    if given >= max(missed, _WORTH_SAYING):
        grade = Grade.MISTAKE if lost >= _MANY else Grade.SLIP
        yield MistakeReason("allows_capture", losing, {"count": lost}, grade)
    if missed >= _WORTH_SAYING:
        yield MistakeReason("misses_capture", winning, {"count": won + 1})
    if better[0].state.mover == seat != played[0].state.mover:
        yield MistakeReason("misses_again", better[:1])
    if (sowings := _sowings(played, rival)) > max(1, _sowings(better, rival)):
        yield MistakeReason("allows_again", played, {"count": sowings})
    if (sowings := _sowings(better, seat)) > max(1, _sowings(played, seat)):
        yield MistakeReason("misses_run", better[:sowings], {"count": sowings})


def _both_turns(line: Line, seat: int) -> Sequence[Frame]:
    """The rest of the mover's turn, and the whole of her rival's."""
    count = 1
    while (last := line(count)[-1]).state.mover is not None:
        if last.step.by != seat == last.state.mover:
            break
        count += 1
    return line(count)


def _capture(line: Sequence[Frame], seat: int) -> tuple[int, Sequence[Frame]]:
    """The stones that a seat takes from the other row, and the line that far. It ends a turn."""
    for index, frame in enumerate(line):
        for event in frame.events:
            if event.kind == "capture" and frame.step.by == seat:
                return event.facts["stones"] - 1, line[: index + 1]
    return 0, ()


def _sowings(line: Sequence[Frame], seat: int) -> int:
    return sum(frame.step.by == seat for frame in line)
