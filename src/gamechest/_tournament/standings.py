"""Who scored what against whom. Players are numbered from 0."""

from collections.abc import Iterable
from typing import NamedTuple

Table = list[list[float]]


class Result(NamedTuple):
    players: tuple[int, int]
    points: tuple[float, float]
    """1, ½ or 0 each. Both have 0 if both forfeited."""


def crosstable(players: int, results: Iterable[Result]) -> Table:
    """A row for each player, with its points against each other."""
    table = [[0.0] * players for _ in range(players)]
    for (one, other), (own, theirs) in results:
        table[one][other] += own
        table[other][one] += theirs
    return table
