"""Whoever is left a multiple of four loses."""

from gamechest._core.minds import Reason, Thought
from gamechest._core.seen import Seen

from .rules import MOST


def choose(seen: Seen, thought: Thought) -> str:
    spare = seen.view["left"] % (MOST + 1)
    return str(spare) if spare else thought.rng.choice(seen.moves)


def reason(seen: Seen, move: str) -> Reason:
    left = seen.view["left"] - int(move)
    return Reason("leaves", {"count": left}) if left else Reason("wins")
