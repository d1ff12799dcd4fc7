"""Mancala's levels: alpha-beta for the biggest final margin."""

from gamechest._bots.loader import KernelLoader
from gamechest._bots.search import Level, Root, SearchResult, best_move
from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.mancala.python_search import tree

MAX_DEPTH = 200
LEVELS = (
    Level(1, 1_000, 100, noise=155, miss_rate=0.7),
    Level(1, 1_000, 100, noise=137, miss_rate=0.57),
    Level(2, 1_000, 300, noise=125, miss_rate=0.45),
    Level(2, 1_000, 300, noise=110, miss_rate=0.33),
    Level(3, 2_000, 1_000, noise=102, miss_rate=0.27),
    Level(3, 2_000, 1_000, noise=85, miss_rate=0.16),
    Level(4, 5_000, 3_000, noise=62, miss_rate=0.06),
    Level(MAX_DEPTH, 10_000_000, 50_000),
)
FORMER_LEVELS = (1, 2, 4, 5, 6, 7, 7, 8)
_OPENING_NOISE = 100
"""The least noise of any level in the opening, so that its games differ by seed."""


def choose(seen: InfoState, params: SearchParams) -> str:
    level, is_opening = LEVELS[params.level - 1], sum(seen.view["stores"]) < 3
    return search(seen, level.with_noise(_OPENING_NOISE * is_opening), params).move


def search(seen: InfoState, level: Level, params: SearchParams) -> SearchResult:
    rules, state = determinize(seen, params.rng)
    return best_move(KERNEL, Root(rules, state, tree(rules)), level, params)


KERNEL = KernelLoader(f"{__package__}.kernel")
