"""Chess's levels. The weaker ones search less deep, overlook moves, and add noise to scores."""

from importlib import import_module
from random import Random

from gamechest._bots.loader import KernelLoader
from gamechest._bots.search import Level, SearchResult, uses_kernel
from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import InfoState, events_of
from gamechest._games.chess.history import with_history

MAX_DEPTH = 60
LEVELS = (
    Level(1, 1000, 2000, noise=55, miss_rate=0.79),
    Level(1, 1000, 2000, noise=42, miss_rate=0.67),
    Level(1, 1000, 2000, noise=30, miss_rate=0.54),
    Level(2, 2000, 3000, noise=22, miss_rate=0.45),
    Level(3, 2000, 3000, noise=15, miss_rate=0.33),
    Level(MAX_DEPTH, 2200, 4000, noise=12, miss_rate=0.255),
    Level(MAX_DEPTH, 4200, 7000, noise=10, miss_rate=0.19),
    Level(MAX_DEPTH, 8000, 10_000, noise=8, miss_rate=0.13),
    Level(MAX_DEPTH, 14_000, 14_000, noise=6, miss_rate=0.07),
    Level(MAX_DEPTH, 27_000, 18_000, noise=4, miss_rate=0.025),
    Level(MAX_DEPTH, 65_000, 24_000),
    Level(MAX_DEPTH, 250_000, 30_000),
)
RATINGS = (450, 750, 1000, 1150, 1400, 1600, 1800, 1950, 2050, 2150, 2250, 2400)
FORMER_LEVELS = (1, 2, 2, 4, 5, 5, 9, 12)

_FORM = 0.9
"""The most that a game's form differs from the usual, in about a level's worth."""
_OPENING_MOVES, _OPENING_NOISE = 4, 15
"""The least noise of any level in the first moves, so that its games differ by seed."""


def choose(seen: InfoState, params: SearchParams) -> str:
    level, move_number = LEVELS[params.level - 1], int(seen.view["position"].split()[-1])
    if params.level < len(LEVELS):
        level = _on_form(level, seen)
    is_opening = move_number <= _OPENING_MOVES and len(seen.view["pieces"]) >= 30
    return search(seen, level.with_noise(_OPENING_NOISE * is_opening), params).move


def _on_form(level: Level, seen: InfoState) -> Level:
    """A level has better and worse games, which fill the wide gaps between twelve rungs of chess.

    A bot at a table remembers nothing between moves, so the opening is what draws its form.
    """
    opening = [(event.kind, event.facts.get("to")) for event in events_of(seen)[:6]]
    form = Random(f"{seen.seat}{opening}").uniform(-_FORM, _FORM)
    return level._replace(
        nodes=round(level.nodes * 2.2**form), miss_rate=level.miss_rate**1.35**form
    )


def search(seen: InfoState, level: Level, params: SearchParams) -> SearchResult:
    # The Python search builds tables too, so it is imported only when it is needed.
    module = KERNEL.load() if uses_kernel(params) else import_module(".python_search", __package__)
    result: SearchResult = module.best_move(*with_history(seen, params.rng), level, params)
    return result


KERNEL = KernelLoader(f"{__package__}.kernel")
