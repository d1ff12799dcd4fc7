"""What a game's bots, kernels and coach are given, and what they give back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from gamechest._core.rules import Json, Rules
    from gamechest._core.seen import Seen


@dataclass(frozen=True)
class Thought:
    """What a bot may spend on one move."""

    level: int
    rng: Random
    deadline: float | None
    """A time on `time.monotonic`'s clock, or None to think as long as the level asks."""
    is_compiled: bool = True
    """False while the kernel is still being compiled. The bot must then do without it."""


class Appraisal(NamedTuple):
    move: str
    """The best move found."""
    chances: tuple[float, ...]
    """Each seat's expected share of the win after it, from 0 to 1. The shares sum to 1."""


class Playouts(NamedTuple):
    """For each game played: its players' moves, and a bit for each seat of rank 1.

    A game that was cut off has no bits.
    """

    moves: Sequence[int]
    winners: Sequence[int]


@dataclass(frozen=True)
class Kernel:
    """The compiled side of a game. Numba is imported only when these are called."""

    load: Callable[[], object]
    """Compiles the search, or reads it from the cache."""
    playouts: Callable[[Rules[Any, Any], int, range, int], Playouts | None]
    """Random games, given a 64-bit seed, the games' numbers and the most moves in each. A game
    depends on the seed and its own number alone. None under house rules that it does not cover."""
    appraise: Callable[[Seen, Thought], Appraisal] | None
    """Judges a position in a game of skill for a review: without mistakes, in about 30 ms."""


@dataclass(frozen=True)
class Reason:
    """Why a move is hinted. Its sentence is `hint.<code>` in the game's words."""

    code: str
    facts: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Engine:
    """Another program that plays a game, where it is installed."""

    name: str
    is_installed: Callable[[], bool]
    choose: Callable[[Seen, Thought], str]
