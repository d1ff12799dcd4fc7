"""Dominoes. In a hand the higher end comes first, and in a train the end nearer the hub."""

from collections.abc import Iterable
from functools import cache

Tile = tuple[int, int]
Tiles = tuple[Tile, ...]

NAME = {(a, b): f"{a}-{b}" for a in range(13) for b in range(13)}
TILE = {name: tile for tile, name in NAME.items()}


@cache
def full_set(highest: int) -> Tiles:
    return tuple((high, low) for high in range(highest + 1) for low in range(high + 1))


def upright(tile: Tile) -> Tile:
    return max(tile), min(tile)


def is_double(tile: Tile) -> bool:
    return tile[0] == tile[1]


def other_end(tile: Tile, number: int) -> int:
    return sum(tile) - number


def as_hand(tiles: Iterable[Tile]) -> Tiles:
    """Sorted, so that a hand tells nothing of the order in which it was drawn."""
    return tuple(sorted(tiles, reverse=True))


def spelt(tiles: Iterable[Tile]) -> list[str]:
    return [NAME[tile] for tile in tiles]


def read(names: Iterable[str]) -> Tiles:
    return tuple(TILE[name] for name in names)
