"""The values that rules, bots and tables pass between them."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

CHANCE: Final = -1
"""The seat that rolls, tosses and shuffles."""

MAX_MOVES: Final = 20_000
"""The players' moves after which a game between programs is cut off, by default."""

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, told to everyone or only `to` some seats."""

    kind: str
    facts: Json
    to: tuple[int, ...] | None = None

    def reaches(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to

    def as_json(self) -> Json:
        return {"kind": self.kind, **deepcopy(self.facts)}


def event(kind: str, /, **facts: Any) -> Event:
    """An event for everyone. Facts are JSON-ready: lists, not tuples."""
    return Event(kind, facts)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. Rank 1 is best and ties share a rank; `reason` is a code."""

    ranks: tuple[int, ...]
    scores: tuple[float, ...]
    reason: str


def outcome_json(outcome: Outcome) -> Json:
    return {"ranks": list(outcome.ranks), "scores": list(outcome.scores), "reason": outcome.reason}


def ranked(standings: Sequence[Any]) -> tuple[int, ...]:
    """Ranks for seats, by standing, greater being better: 1, 2, 2, 4."""
    return tuple(1 + sum(other > own for other in standings) for own in standings)


def rewards(ranks: Sequence[int]) -> tuple[float, ...]:
    """The share of rivals beaten less the share lost to: from -1 to 1, and summing to 0."""
    rivals = len(ranks) - 1
    return tuple(sum((other > own) - (other < own) for other in ranks) / rivals for own in ranks)


class Note(NamedTuple):
    """An annotation from a game file."""

    kind: Literal["mark", "comment", "variation"]
    text: str
    """As strict PGN has it, without the outer braces or parentheses. A mark is a NAG, as `$1`."""
