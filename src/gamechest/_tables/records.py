"""A match in the form that a store keeps, and replaying it into a timeline."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple, Self

from gamechest._core.errors import GamechestError
from gamechest._core.formats import saves
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._tables.results import Result, result_now
from gamechest._tables.roster import Roster


@dataclass(frozen=True, slots=True)
class Settings:
    """What a table adds to a game's own rules, for one match."""

    seconds: int | None = None
    """On each clock at the start, if there are clocks."""
    increment: int = 0
    hints: bool | None = None
    """None leaves it to the game."""
    is_scored: bool = True
    """False for a practice match."""
    club: str | None = None
    """The club night at which this table is one board, for one match."""


@dataclass(frozen=True)
class MatchRecord:
    """A table's current match. `header` and `steps` are the lines of a saved game."""

    table_id: str
    number: int
    header: Json
    settings: Settings
    roster: Roster
    after: int
    """The `at` that `steps` follow on from."""
    steps: Sequence[Json]
    results: Sequence[Result] = ()
    """Of the table's finished matches, oldest first."""
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    clock_spent: float = 0
    """The seconds that the mover is known to have spent since the last step."""


class Replay(NamedTuple):
    """What a table holds of its match besides the record."""

    timeline: Timeline
    first_live_frame: int
    takebacks: Counter[int]

    @classmethod
    def of_new(cls, record: MatchRecord, timeline: Timeline) -> Self:
        """`timeline` is the one that the record was just made from, which still has keyframes."""
        return cls(timeline, 0 if record.settings.is_scored else len(record.steps), Counter())


def new_match(
    table_id: str, number: int, at: int, timeline: Timeline, roster: Roster, settings: Settings
) -> MatchRecord:
    """A match at its start, with its opening toss or deal and any moves that it begins from."""
    setup = replace(timeline.setup, names=roster.saved_names())
    steps = [saves.step_json(frame.step) for frame in timeline.frames]
    roster = replace(
        roster, draw=None, takeback=None, hints=[[] for _ in roster.seats], handovers=()
    )
    results = []
    if outcome := timeline.outcome:
        end = at + len(steps)
        results = [result_now(number, end, setup.game.id, outcome, roster, {}, settings.is_scored)]
    header = saves.header_json(setup)
    return MatchRecord(table_id, number, header, settings, roster, at, steps, results)


def replay_match(header: Json, steps: Sequence[Json]) -> Replay:
    takebacks: Counter[int] = Counter()
    try:
        timeline = Timeline(saves.read_header(header))
        return Replay(timeline, replay_steps(timeline, steps, takebacks) or 0, takebacks)
    except (GamechestError, TypeError, AttributeError) as error:
        raise damaged(error) from None


def replay_steps(timeline: Timeline, steps: Sequence[Json], takebacks: Counter[int]) -> int | None:
    """Returns how many frames the last takeback left, if these steps have one."""
    frames_left = None
    for line in steps:
        step = saves.read_step(line, timeline.rules.players)
        # A takeback undoes any replies, and then exactly one move of the seat that asked.
        if step.do == "undo" and timeline.frames and timeline.frames[-1].step.by == step.by:
            takebacks[step.by] += 1
        timeline.replay(step)
        if step.do == "undo":
            frames_left = len(timeline.frames)
    return frames_left


def damaged(cause: Exception) -> GamechestError:
    return GamechestError("damaged_table", f"This table cannot be opened: {cause}")
