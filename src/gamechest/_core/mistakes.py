"""What a game's `mistakes.py` is given to say why a move was bad, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from typing import Any, NamedTuple

from gamechest._core.frames import Frame
from gamechest._core.types import Json

Line = Callable[[int], Sequence[Frame]]
"""Gives a move and the best play after it: so many plies in all, or fewer if the game ends."""

GENERAL = "general"
"""The reason where the lines show nothing concrete. Every game has words for it."""

_MOST_OF_IT = 0.6


class Grade(IntEnum):
    SLIP = 0
    MISTAKE = 1
    BLUNDER = 2


class Comparison(NamedTuple):
    """A move that was played, and a better one, from the same state."""

    rules: Any
    before: Any
    seat: int
    played: Line
    better: Line


@dataclass(frozen=True)
class MistakeReason:
    """Why a move was bad. Its sentence is `mistake.<code>` in the game's words."""

    code: str
    shown: Sequence[Frame]
    """The start of one of the two lines, as far as it takes to see that the sentence is true."""
    facts: Json = field(default_factory=dict)
    least_grade: Grade = Grade.SLIP
    """Losing a queen is no slip, even in a game that was going badly already."""


class Swing(NamedTuple):
    gain: int
    """The material that the mover ends up with, less what she had. A loss is negative."""
    shown: Sequence[Frame]
    """The line until most of that has changed hands."""


def swing_of(
    before: Any, line: Sequence[Frame], lead: Callable[[Any], int], is_over: bool
) -> Swing:
    """What a line does to the mover's `lead` in material, never counted in mid-exchange."""
    gains = [lead(frame.state) - lead(before) for frame in line]
    settled = [index for index, (now, then) in enumerate(pairwise(gains)) if now == then]
    settled += [len(line) - 1] * is_over
    gain = gains[settled[-1]] if settled else 0
    if not gain:
        return Swing(0, line[:1])
    last = next(index for index in settled if gains[index] / gain >= _MOST_OF_IT)
    return Swing(gain, line[: last + 1])
