"""What a game's module tells the benchmark, and what each part of the benchmark is told."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pyspiel

from gamechest import Match


@dataclass(frozen=True)
class Run:
    """What the command line asked for."""

    is_small: bool = False
    seed: int = 0
    count: int | None = None
    levels: Sequence[int] | None = None

    def size(self, full: int, small: int) -> int:
        """How many games or positions a part takes."""
        return self.count or (small if self.is_small else full)


@dataclass(frozen=True)
class Contest:
    game: str
    peer: str
    """The game as `pyspiel.load_game` takes it."""
    to_actions: Callable[[pyspiel.State, Match, str], Iterable[int]]
    """OpenSpiel's actions for our move. Both stand before it, and must be left so."""
    to_move: Callable[[pyspiel.State, Sequence[int]], str]
    """Our move for OpenSpiel's actions from this state, which must be left as it is."""
    playouts_target: float
    """Times OpenSpiel's speed."""
    has_legs: bool = False
    """Whether one player's actions in a row are the legs of a single move."""
    peer_options: Mapping[str, Any] = field(default_factory=dict)
    """The house rules that OpenSpiel plays by. Parts that do not play it take the usual ones."""
    peer_players: tuple[int, int] = (0, 1)
    """OpenSpiel's number for each of our seats."""
    parts: Mapping[str, Callable[[Run], None]] = field(default_factory=dict)
    """The game's own parts by name. They print with `results.report`."""
