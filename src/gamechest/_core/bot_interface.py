"""What a game's bot, kernel and hints are given, and what they give back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from gamechest._core.infostate import InfoState
from gamechest._core.rules import Rules
from gamechest._core.types import Json


@dataclass(frozen=True)
class SearchParams:
    """How strongly a bot is to play one move, and for how long."""

    level: int
    rng: Random
    deadline: float | None
    """A time on `time.monotonic`'s clock, or None to search as long as the level asks."""
    use_kernel: bool = True
    """False while the kernel is still being compiled. The bot must then search in Python."""
    memory: dict[Any, Any] | None = None
    """Where a search may keep its tables for the same bot's next move."""


class Analysis(NamedTuple):
    move: str
    """The best move found."""
    win_chances: tuple[float, ...]
    """Each seat's expected share of the win after it, from 0 to 1. The shares sum to 1."""


class Analyser(Protocol):
    def __call__(self, seen: InfoState, params: SearchParams, effort: float = 1) -> Analysis:
        """Searches with no deliberate mistakes, for about 30 ms times the `effort`."""


class Playouts(NamedTuple):
    """For each game played: its players' moves, and a bit for each seat of rank 1.

    A game that was cut off has no bits.
    """

    moves: Sequence[int]
    winners: Sequence[int]


Rollouts = Callable[[Any, int, int], tuple[float, ...]]
"""Each seat's mean reward in random games, given a state, how many, and a seed of 63 bits."""


class Kernel(Protocol):
    """The compiled side of a game. Numba is imported only when these are called."""

    def load(self) -> Any:
        """Compiles the search, or reads it from the cache."""

    def playouts(
        self, rules: Rules[Any, Any], seed: int, games: range, limit: int
    ) -> Playouts | None:
        """Random games from the start, given a 64-bit seed, the games' numbers and the most moves.

        A game depends on the seed and its own number alone. None under rules that it lacks.
        """

    def moves_of(self, rules: Rules[Any, Any], seed: int, game: int, limit: int) -> list[str]:
        """Those of one of the `playouts`, with chance's."""

    def rollouts(self, rules: Rules[Any, Any]) -> Rollouts | None:
        """None where there is no Numba."""

    def batch(self) -> Any:
        """Any module that steps many games at once, as `_bots/kernel/batch.py` describes."""


@dataclass(frozen=True)
class HintReason:
    """Why a move is hinted. Its sentence is `hint.<code>` in the game's words."""

    code: str
    facts: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Engine:
    """An outside program that plays a game, such as Stockfish, where it is installed."""

    name: str
    is_installed: Callable[[], bool]
    choose: Callable[[InfoState, SearchParams], str]
