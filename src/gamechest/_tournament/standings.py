"""Who scored what against whom. Players are numbered from 0."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamechest._core.types import rewards

Table = list[list[float]]


class Result(NamedTuple):
    players: tuple[int, int]
    points: tuple[float, float]
    """1, ½ or 0 each. Both have 0 if both forfeited."""


def points_of(ranks: Sequence[int]) -> tuple[float, float]:
    """Of a game between two."""
    first = (1 + rewards(ranks)[0]) / 2
    return first, 1 - first


def crosstable(players: int, results: Iterable[Result]) -> Table:
    """A row for each player, with its points against each other."""
    table = [[0.0] * players for _ in range(players)]
    for (one, other), (own, theirs) in results:
        table[one][other] += own
        table[other][one] += theirs
    return table
