"""Results that a club night's host gives: for a real board, at the bell, or as a correction."""

from typing import NamedTuple, Self

from gamechest._core.frames import Frame
from gamechest._core.timeline import Timeline
from gamechest._core.types import Outcome, ranked, rewards

RULING, FORFEIT = "ruling", "forfeit"


class Verdict(NamedTuple):
    """What a result is worth in the standings."""

    points: tuple[float, float]
    is_forfeit: bool = False

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        is_forfeit = outcome.reason == FORFEIT
        first, second = outcome.scores if is_forfeit else _shares(outcome)
        return cls((first, second), is_forfeit)

    @property
    def outcome(self) -> Outcome:
        return Outcome(ranked(self.points), self.points, FORFEIT if self.is_forfeit else RULING)


DRAWN = Verdict((0.5, 0.5))
VERDICTS = (
    *(Verdict((1, 0)), DRAWN, Verdict((0, 1))),
    *(Verdict(points, is_forfeit=True) for points in ((1, 0), (0, 1), (0, 0))),
)


def _shares(outcome: Outcome) -> list[float]:
    return [(reward + 1) / 2 for reward in rewards(outcome.ranks)]


def is_ruled(outcome: Outcome) -> bool:
    return outcome.reason in (RULING, FORFEIT)


def for_the_leader(timeline: Timeline) -> Verdict:
    return Verdict.of(Outcome(ranked(timeline.rules.standings(timeline.state)), (), RULING))


def last_frames(timeline: Timeline, outcome: Outcome) -> list[Frame]:
    """A saved game has no step for a ruling, so it ends with a resignation or a draw."""
    if max(outcome.ranks) == 1:
        return timeline.after_action(0, "draw")
    return timeline.after_action(outcome.ranks.index(2), "resign")


def as_ruled(timeline: Timeline, outcome: Outcome) -> Timeline:
    """A finished match, ending as the host has last said; unless it was a move that ended it."""
    if not (timeline.last and timeline.last.step.do):
        return timeline
    unfinished = timeline.before(timeline.steps - 1)
    return unfinished.with_frames(last_frames(unfinished, outcome))
