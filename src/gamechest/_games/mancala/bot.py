"""Mancala's levels: alpha-beta for the biggest final margin."""

from gamechest._bots.loader import KernelLoader
from gamechest._bots.search import Level, Root, SearchResult, best_move
from gamechest._core.bot_interface import Kernel, SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.mancala.python_search import tree

MAX_DEPTH = 200
LEVELS = (
    Level(1, 1_000, 100, noise=250, blunder_rate=0.8),
    Level(1, 1_000, 100, noise=150, blunder_rate=0.5),
    Level(2, 2_000, 300, noise=130, blunder_rate=0.25),
    Level(3, 5_000, 1_000, noise=115, blunder_rate=0.13),
    Level(4, 20_000, 3_000, noise=95, blunder_rate=0.05),
    Level(6, 50_000, 8_000, noise=75, blunder_rate=0.015),
    Level(9, 200_000, 20_000, noise=55),
    Level(MAX_DEPTH, 10_000_000, 50_000),
)
_OPENING_NOISE = 100
"""The least noise of any level in the opening, so that its games differ by seed."""


def choose(seen: InfoState, params: SearchParams) -> str:
    level, is_opening = LEVELS[params.level - 1], sum(seen.view["stores"]) < 3
    return search(seen, level.with_noise(_OPENING_NOISE * is_opening), params).move


def search(seen: InfoState, level: Level, params: SearchParams) -> SearchResult:
    rules, state = determinize(seen, params.rng)
    return best_move(_LOADER, Root(rules, state, tree(rules)), level, params)


_LOADER = KernelLoader(f"{__package__}.kernel")
KERNEL = Kernel(_LOADER.load, _LOADER.playouts)
