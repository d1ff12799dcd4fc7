"""Alpha-beta for two-player games without chance, where a player may move twice running."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

Position = TypeVar("Position")


@dataclass(frozen=True)
class Tree(Generic[Position]):
    """A game as the search sees it."""

    turn: Callable[[Position], int | None]
    children: Callable[[Position], Iterable[Position]]
    """The positions one move on, likeliest best first."""
    worth: Callable[[Position], float]
    """How good a position, finished or not, is for seat 0."""
    captures: Callable[[Position], tuple[Iterable[Position], bool]] | None = None
    """The children that take something, and whether the mover must choose one of them. They are
    played out past the search's depth, so that no position is judged in mid-exchange."""
    haste: float = 0
    """What a finished game's worth grows by for each move of depth to spare, so that a win is
    taken soon and a loss put off."""


class Spent(Exception):
    """Raised out of a search by its `Budget`."""


@dataclass
class Budget:
    """What a search may still spend. Unlike the clock, positions run out alike on every run."""

    deadline: float | None = None
    positions: float = math.inf

    def spend(self) -> None:
        self.positions -= 1
        if self.positions < 0 or (self.deadline is not None and time.monotonic() > self.deadline):
            raise Spent


def value(
    tree: Tree[Position],
    position: Position,
    depth: int,
    alpha: float = -math.inf,
    beta: float = math.inf,
    budget: Budget | None = None,
) -> float:
    """The position's worth to seat 0 with best play for `depth` moves."""
    if budget:
        budget.spend()
    seat = tree.turn(position)
    if seat is None:
        worth = tree.worth(position)
        return worth + tree.haste * depth * ((worth > 0) - (worth < 0))
    if depth > 0:
        children = tree.children(position)
    elif tree.captures is None:
        return tree.worth(position)
    else:
        children, is_forced = tree.captures(position)
        if not is_forced:
            worth = tree.worth(position)
            alpha, beta = (max(alpha, worth), beta) if seat == 0 else (alpha, min(beta, worth))
            if alpha >= beta:
                return worth
    for child in children:
        worth = value(tree, child, depth - 1, alpha, beta, budget)
        alpha, beta = (max(alpha, worth), beta) if seat == 0 else (alpha, min(beta, worth))
        if alpha >= beta:
            break
    return alpha if seat == 0 else beta
