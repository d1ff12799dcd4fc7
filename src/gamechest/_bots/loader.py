"""Imports a game's `kernel/` package on first use, since that loads Numba and compiles."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from gamechest._core.bot_interface import Playouts, Rollouts


def has_numba() -> bool:
    """A browser has none, so in the pocket edition every search is in Python."""
    return find_spec("numba") is not None


@dataclass(frozen=True)
class KernelLoader:
    package: str

    def load(self) -> Any:
        """`root.py`, the search's entry from Python. Importing it compiles the search."""
        return self._optional("root")

    def playouts(self, rules: Any, seed: int, games: range, limit: int) -> Playouts | None:
        played: Playouts | None = self._module("playouts").play(rules, seed, games, limit)
        return played

    def moves_of(self, rules: Any, seed: int, game: int, limit: int) -> list[str]:
        import numpy as np

        playouts, trail = self._module("playouts"), np.empty(limit, np.int64)
        (length,), _ = playouts.play(rules, seed, range(game, game + 1), limit, trail)
        return list(playouts.spelt(rules, trail[:length].tolist()))

    def rollouts(self, rules: Any) -> Rollouts | None:
        return self._module("playouts").rollouts(rules) if has_numba() else None

    def batch(self) -> Any:
        return self._optional("batch")

    def _module(self, name: str) -> Any:
        return import_module(f"{self.package}.{name}")

    def _optional(self, name: str) -> Any:
        return find_spec(f"{self.package}.{name}") and self._module(name)
