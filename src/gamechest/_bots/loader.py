"""Imports a game's `kernel/` package on first use, since that loads Numba and compiles."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from gamechest._core.bot_interface import Playouts


def has_numba() -> bool:
    """A browser has none, so in the pocket edition every search is in Python."""
    return find_spec("numba") is not None


@dataclass(frozen=True)
class KernelLoader:
    package: str

    def load(self) -> ModuleType:
        """`root.py`, the search's entry from Python. Importing it compiles the search."""
        return import_module(f"{self.package}.root")

    def playouts(self, rules: Any, seed: int, games: range, limit: int) -> Playouts | None:
        play = import_module(f"{self.package}.playouts").play
        played: Playouts | None = play(rules, seed, games, limit)
        return played
