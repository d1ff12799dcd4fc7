"""What `fit` needs of each game: one module a game, named as its folder is, with a `TUNER`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import numpy as np

from gamechest import Match, Seen
from gamechest._core.bot_interface import SearchParams

GAMES = [module.name.replace("_", "-") for module in iter_modules(__path__)]


@dataclass(frozen=True)
class Tuner:
    """Scores are in the evaluation's own units."""

    search: Callable[[Seen, SearchParams], tuple[str, float]]
    """The move of a quick search, and its score for the mover."""
    row_of: Callable[[Match, str], Sequence[int] | None]
    """The position as `evaluate` takes it. None if its best move shows that it is not quiet."""
    evaluate: Callable[[np.ndarray, dict[str, Any]], np.ndarray]
    """The mover's static score in each row, by weights that are laid out as in the file."""
    scale: float
    """The score at which a win is e times as likely as a loss. It fixes the weights' units."""
    opening: int
    """The random moves that begin a game."""
    step: float
    """How far a weight is nudged to find its effect, and about how far it is expected to move."""
    house_rules: Sequence[Mapping[str, Any]] = ({},)
    """The games take turns at these."""
    final_score: Callable[[Match], float] | None = None
    """Seat 0's score at the end, in a game whose bot plays for the margin as well as the win."""


def tuner_of(game: str) -> Tuner:
    return import_module(f"{__name__}.{game.replace('-', '_')}").TUNER
