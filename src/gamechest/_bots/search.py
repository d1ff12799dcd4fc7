"""Alpha-beta for two-player games without chance, where a player may move twice running."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

Position = TypeVar("Position")


@dataclass(frozen=True)
class Tree(Generic[Position]):
    """A game as the search sees it."""

    turn: Callable[[Position], int | None]
    children: Callable[[Position], Sequence[Position]]
    """The positions one move on, likeliest best first."""
    worth: Callable[[Position], float]
    """How good a position, finished or not, is for seat 0."""


class _OutOfTime(Exception):
    pass


def best_move(
    tree: Tree[Position],
    seat: int,
    choices: dict[str, Position],
    depth: int,
    rng: Random,
    deadline: float | None = None,
) -> str:
    """Search ever deeper, to `depth` or the deadline. Equally good moves are chosen by lot."""
    order = list(choices)
    rng.shuffle(order)
    sign = 1 if seat == 0 else -1
    for reach in range(depth):
        best, floor = order[0], -math.inf
        try:
            for move in order:
                alpha, beta = (floor, math.inf) if seat == 0 else (-math.inf, -floor)
                worth = sign * value(tree, choices[move], reach, alpha, beta, deadline)
                if worth > floor:
                    best, floor = move, worth
        except _OutOfTime:
            break
        order.remove(best)
        order.insert(0, best)
    return order[0]


def value(
    tree: Tree[Position],
    position: Position,
    depth: int,
    alpha: float = -math.inf,
    beta: float = math.inf,
    deadline: float | None = None,
) -> float:
    """The position's worth to seat 0 with best play for `depth` moves."""
    seat = tree.turn(position)
    if seat is None or depth == 0:
        return tree.worth(position)
    if deadline is not None and time.monotonic() > deadline:
        raise _OutOfTime
    for child in tree.children(position):
        worth = value(tree, child, depth - 1, alpha, beta, deadline)
        if seat == 0:
            alpha = max(alpha, worth)
        else:
            beta = min(beta, worth)
        if alpha >= beta:
            break
    return alpha if seat == 0 else beta
