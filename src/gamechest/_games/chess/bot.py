"""Chess bots. The weaker ones look less far, misjudge their moves, and overlook recaptures."""

from typing import NamedTuple

from gamechest._bots.search import Budget
from gamechest._core.minds import Thought
from gamechest._core.seen import Seen, world
from gamechest._games.chess.search import Search


class Level(NamedTuple):
    depth: int
    sees_exchanges: bool
    blur: int
    """The most by which a move is misjudged, in hundredths of a pawn."""
    whim: float
    """How often the bot moves without looking, which is what lets a child win."""


LEVELS = (
    Level(1, False, 200, 0.5),
    Level(1, False, 40, 0.1),
    Level(1, True, 40, 0.08),
    Level(2, True, 20, 0.02),
    Level(12, True, 6, 0),
)

_NODES = 30_000
"""Counted in place of time, so that a seed repeats a game."""


def choose(seen: Seen, thought: Thought) -> str:
    level, rng = LEVELS[thought.level - 1], thought.rng
    if rng.random() < level.whim:
        return rng.choice(seen.moves)
    rules, state = world(seen, rng)
    search = Search(
        state,
        rules.options,
        budget=Budget(thought.deadline, _NODES),
        sees_exchanges=level.sees_exchanges,
    )
    return search.best({move: -rng.randint(0, level.blur) for move in seen.moves}, level.depth)
