"""Chess's levels. The weaker ones search less deep, add noise to scores, and ignore replies."""

from gamechest._bots.loader import KernelLoader
from gamechest._bots.search import Level, Root, SearchResult, best_move
from gamechest._core.bot_interface import Kernel, SearchParams
from gamechest._core.infostate import InfoState
from gamechest._games.chess.history import with_history
from gamechest._games.chess.python_search import tree

LEVELS = (
    Level(1, 1000, 300, noise=100, blunder_rate=0.85),
    Level(1, 1000, 500, noise=85, blunder_rate=0.42),
    Level(1, 1000, 1000, noise=72, blunder_rate=0.21),
    Level(2, 2000, 2000, noise=58, blunder_rate=0.09),
    Level(3, 4000, 3000, noise=37, blunder_rate=0.033),
    Level(4, 8000, 4000, noise=30, blunder_rate=0.015),
    Level(60, 40_000, 7000, noise=12),
    Level(60, 2_000_000, 10_000),
)

_OPENING_MOVES, _OPENING_NOISE = 4, 10
"""The least noise of any level in the first moves, so that its games differ by seed."""


def choose(seen: InfoState, params: SearchParams) -> str:
    level, move_number = LEVELS[params.level - 1], int(seen.view["position"].split()[-1])
    is_opening = move_number <= _OPENING_MOVES and len(seen.view["pieces"]) >= 30
    return search(seen, level.with_noise(_OPENING_NOISE * is_opening), params).move


def search(seen: InfoState, level: Level, params: SearchParams) -> SearchResult:
    rules, state = with_history(seen, params.rng)
    return best_move(_LOADER, Root(rules, state, tree(rules)), level, params)


_LOADER = KernelLoader(f"{__package__}.kernel")
KERNEL = Kernel(_LOADER.load, _LOADER.playouts)
