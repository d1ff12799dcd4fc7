"""Checkers' levels: alpha-beta on material and position."""

from gamechest._bots.loader import KernelLoader
from gamechest._bots.search import Level, Root, SearchResult, best_move
from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.checkers.board import FULL_SIDE
from gamechest._games.checkers.python_search import tree

MAX_DEPTH = 60
LEVELS = (
    Level(1, 1_000, 300, noise=38, miss_rate=0.75),
    Level(1, 1_000, 300, noise=32, miss_rate=0.56),
    Level(2, 1_000, 600, noise=28, miss_rate=0.42),
    Level(3, 1_000, 1_000, noise=24, miss_rate=0.28),
    Level(3, 2_000, 1_500, noise=19, miss_rate=0.16),
    Level(4, 4_000, 3_000, noise=16, miss_rate=0.1),
    Level(5, 8_000, 6_000, noise=13, miss_rate=0.07),
    Level(MAX_DEPTH, 5_000, 8_000, noise=10, miss_rate=0.032),
    Level(MAX_DEPTH, 11_000, 10_000, noise=8, miss_rate=0.008),
    Level(MAX_DEPTH, 35_000, 15_000, noise=6),
    Level(MAX_DEPTH, 200_000, 25_000, noise=3),
    Level(MAX_DEPTH, 2_000_000, 45_000),
)
FORMER_LEVELS = (1, 2, 3, 4, 5, 6, 10, 12)
_OPENING_NOISE = 6
"""The least noise of any level until a piece is taken, so that its games differ by seed."""
_FEW_PIECES = 6
"""With no more than these there is no noise, which would drown the small gains of a chase."""


def choose(seen: InfoState, params: SearchParams) -> str:
    level, pieces = LEVELS[params.level - 1], len(seen.view["black"]) + len(seen.view["red"])
    if pieces <= _FEW_PIECES:
        level = level._replace(noise=0)
    return search(seen, level.with_noise(_OPENING_NOISE * (pieces == 2 * FULL_SIDE)), params).move


def search(seen: InfoState, level: Level, params: SearchParams) -> SearchResult:
    rules, state = determinize(seen, params.rng)
    return best_move(KERNEL, Root(rules, state, tree(rules)), level, params)


KERNEL = KernelLoader(f"{__package__}.kernel")
