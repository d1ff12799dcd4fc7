"""Checkers' levels: alpha-beta on material and position."""

from gamechest._bots.loader import KernelLoader
from gamechest._bots.search import Level, Root, SearchResult, best_move
from gamechest._core.bot_interface import Kernel, SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.checkers.board import FULL_SIDE
from gamechest._games.checkers.python_search import tree

MAX_DEPTH = 60
LEVELS = (
    Level(1, 1_000, 300, noise=50, blunder_rate=0.7),
    Level(1, 1_000, 300, noise=42, blunder_rate=0.42),
    Level(2, 2_000, 600, noise=38, blunder_rate=0.27),
    Level(3, 4_000, 1_500, noise=30, blunder_rate=0.14),
    Level(4, 8_000, 3_000, noise=22, blunder_rate=0.05),
    Level(5, 20_000, 6_000, noise=15, blunder_rate=0.01),
    Level(MAX_DEPTH, 100_000, 15_000, noise=8),
    Level(MAX_DEPTH, 6_000_000, 45_000),
)
_OPENING_NOISE = 6
"""The least noise of any level until a piece is taken, so that its games differ by seed."""


def choose(seen: InfoState, params: SearchParams) -> str:
    level = LEVELS[params.level - 1]
    is_opening = len(seen.view["black"]) == len(seen.view["red"]) == FULL_SIDE
    return search(seen, level.with_noise(_OPENING_NOISE * is_opening), params).move


def search(seen: InfoState, level: Level, params: SearchParams) -> SearchResult:
    rules, state = determinize(seen, params.rng)
    return best_move(_LOADER, Root(rules, state, tree(rules)), level, params)


_LOADER = KernelLoader(f"{__package__}.kernel")
KERNEL = Kernel(_LOADER.load, _LOADER.playouts)
