"""Levels for two-player games: how far a bot looks, and the mistakes that it makes.

The same choosing runs over a compiled search and over the plain one. Worths are in hundredths of
a piece or stone.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, Protocol

from gamechest._bots.search import Budget, Position, Spent, Tree, value


class Skill(NamedTuple):
    depth: int
    positions: int
    plain_positions: int
    """The budget where the kernel cannot be used."""
    noise: float = 0
    """The standard deviation of its error in judging each move."""
    oversight: float = 0
    """How often it takes the move that looks best at a glance, and overlooks the reply."""


class Verdict(NamedTuple):
    move: str
    worth: float
    """To the mover."""
    is_certain: bool = False


class Search(Protocol):
    """Looks ahead from one position. All worths are to its mover."""

    def worth(self, move: str, depth: int, alpha: float, beta: float) -> float:
        """Exact between `alpha` and `beta`, and a bound outside. May raise `Spent`."""

    def end_round(self, worth: float) -> bool:
        """Told the best worth at one depth, says whether no deeper search could change it."""


@dataclass
class PlainSearch(Generic[Position]):
    tree: Tree[Position]
    seat: int
    choices: Mapping[str, Position]
    budget: Budget

    def worth(self, move: str, depth: int, alpha: float, beta: float) -> float:
        if self.seat == 0:
            return value(self.tree, self.choices[move], depth, alpha, beta, self.budget)
        return -value(self.tree, self.choices[move], depth, -beta, -alpha, self.budget)

    def end_round(self, worth: float) -> bool:
        return False

    def glances(self) -> dict[str, float]:
        """What each move is worth if no reply is considered."""
        sign = 1 if self.seat == 0 else -1
        return {move: sign * self.tree.worth(after) for move, after in self.choices.items()}


def decide(search: Search, glances: Mapping[str, float], skill: Skill, rng: Random) -> Verdict:
    """Search ever deeper, as far as the skill and the budget go. Ties are settled by lot."""
    order = list(glances)
    rng.shuffle(order)
    errors = {move: round(rng.gauss(0, skill.noise)) for move in order}
    order.sort(key=lambda move: -glances[move] - errors[move])
    best = Verdict(order[0], glances[order[0]])
    if rng.random() < skill.oversight:
        return best
    with suppress(Spent):
        for depth in range(skill.depth):
            # The best so far is searched first, so one that beats it can be trusted in mid-round.
            best = Verdict(order[0], search.worth(order[0], depth, -math.inf, math.inf))
            for move in order[1:]:
                floor = best.worth + errors[best.move] - errors[move]
                if (worth := search.worth(move, depth, floor, floor + 1)) > floor:
                    best = Verdict(move, worth)
                    best = Verdict(move, search.worth(move, depth, floor, math.inf))
            if search.end_round(best.worth):
                return best._replace(is_certain=True)
            order.remove(best.move)
            order.insert(0, best.move)
    return best


def chances(seat: int, lead: float) -> tuple[float, float]:
    """Each seat's share of the win, from the log odds in favour of one."""
    share = (1 + math.tanh(lead / 2)) / 2
    return (share, 1 - share) if seat == 0 else (1 - share, share)
