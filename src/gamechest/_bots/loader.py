"""Imports a game's `kernel/` package on first use, since that loads Numba and compiles."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any

from gamechest._core.bot_interface import Playouts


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
