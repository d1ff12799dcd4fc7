"""Results that a club night's host gives: for a real board, at the bell, or as a correction."""

from typing import NamedTuple, Self

from gamechest._core.frames import Frame
from gamechest._core.timeline import Timeline
from gamechest._core.types import Outcome, ranked
from gamechest._tournament.standings import points_of

RULING, FORFEIT = "ruling", "forfeit"


class Verdict(NamedTuple):
    """What a result is worth in the standings."""

    points: tuple[float, float]
    is_forfeit: bool = False

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        is_forfeit = outcome.reason == FORFEIT
        first, second = outcome.scores if is_forfeit else points_of(outcome.ranks)
        return cls((first, second), is_forfeit)

    @property
    def outcome(self) -> Outcome:
        return Outcome(ranked(self.points), self.points, FORFEIT if self.is_forfeit else RULING)


DRAWN = Verdict((0.5, 0.5))
VERDICTS = (
    *(Verdict((1, 0)), DRAWN, Verdict((0, 1))),
    *(Verdict(points, is_forfeit=True) for points in ((1, 0), (0, 1), (0, 0))),
)


def is_ruled(outcome: Outcome) -> bool:
    return outcome.reason in (RULING, FORFEIT)


def for_the_leader(timeline: Timeline) -> Verdict:
    return Verdict(points_of(ranked(timeline.rules.standings(timeline.state))))


def last_frames(timeline: Timeline, outcome: Outcome) -> list[Frame]:
    """A saved game has no step for a ruling, so it ends with a resignation or a draw."""
    if max(outcome.ranks) == 1:
        return timeline.after_action(0, "draw")
    return timeline.after_action(outcome.ranks.index(2), "resign")


def resumed(timeline: Timeline) -> Timeline | None:
    """A finished match as it stood when it was stopped. None if a move ended it."""
    is_stopped = timeline.last and timeline.last.step.do
    return timeline.before(timeline.steps - 1) if is_stopped else None


def as_ruled(timeline: Timeline, outcome: Outcome) -> Timeline:
    """A finished match, ending as the host has last said; unless it was a move that ended it."""
    if (unfinished := resumed(timeline)) is None:
        return timeline
    return unfinished.with_frames(last_frames(unfinished, outcome))
