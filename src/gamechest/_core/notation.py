"""What a game says about its own kind of file, and a game as such a file has it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from gamechest._core.rules import Rules
from gamechest._core.types import Event

HOUSE_RULES = "GamechestOptions"
"""The tag that carries unusual options, as `capture=huff flying_kings=true`."""
NULL_MOVES = ("--", "<>", "z0", "0000", "@@@@", "null", "pass")


@dataclass(slots=True)
class Record:
    """One game's tags, main line and notes, not yet checked against any rules."""

    number: int = 0
    start: int = 0
    end: int = 0
    """With `start`, where it lies in the file's text."""
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    move_numbers: list[int] = field(default_factory=list)
    """The number that the file gives each move."""
    notes: dict[int, list[tuple[str, str]]] = field(default_factory=dict)
    """Each token of the comments, marks and variations, as (kind, text), by the moves before it."""
    has_more_notes: bool = False
    """Whether notes past the limit were left out."""
    result: str | None = None
    fault: str | None = None
    """If the text broke off after `moves`, the code of the reason."""


Readings = Callable[[Any, str], list[str]]
"""The legal moves that a word may mean in a state, likeliest first. With none, raises `Refusal`."""


class Notation(ABC):
    name: ClassVar[str]
    """As people call the format. In lower case it is also a file's suffix."""
    sides: ClassVar[tuple[str, str]]
    """The tags that name seats 0 and 1. `1-0` is a win for seat 0."""
    move: ClassVar[re.Pattern[str]]
    """Matches the start of a word that looks like a move. Any flags are inside the pattern."""
    position: ClassVar[re.Pattern[str]]
    """Matches at the start of a line, with the position as its one group."""
    draws: ClassVar[dict[str, str]]
    """The codes of the draws by rule, each with a pattern for a `Termination` tag that names it."""
    options: ClassVar[dict[str, Any]] = {"draws": "off"}
    """Real games play on past draws that nobody claimed."""
    own_tags: ClassVar[dict[str, str]] = {}
    """What tells other programs which game a file holds."""
    terminator: ClassVar[str | None] = None
    """What is written after the moves, if not the result."""

    def likeness(self, record: Record) -> float:
        """How much a record looks like one of this game's."""
        shaped = sum(bool(self.move.match(word)) for word in record.moves[:6])
        return shaped + bool(self.position.match(record.tags.get("FEN", "")))

    @abstractmethod
    def check(self, record: Record) -> None:
        """Raises a `Refusal` if the record holds some other game."""

    @abstractmethod
    def readings(self, rules: Rules[Any, Any], record: Record) -> Readings:
        """How to read this record's words."""

    @abstractmethod
    def draw_by_rule(self, states: Sequence[Any]) -> str | None:
        """Which of `draws` the last of a game's states shows, if any."""

    def apply(self, rules: Rules[Any, Any], state: Any, move: str) -> tuple[Any, Sequence[Event]]:
        """As `rules.apply`, for a move that another follows. So it need not look for an ending."""
        return rules.apply(state, move)

    def spell(self, rules: Rules[Any, Any], state: Any, move: str) -> str:
        """A move as one word."""
        return rules.label(state, move)

    def first_number(self, position: str) -> int:
        """The number of the first move made from a position."""
        return 1
