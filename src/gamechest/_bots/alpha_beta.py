"""Alpha-beta in Python, for two-player games without chance. A player may move twice running."""

import math
import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from gamechest._bots.deepening import SearchStopped

Position = TypeVar("Position")


@dataclass(frozen=True)
class Tree(Generic[Position]):
    """A game as the search sees it."""

    turn: Callable[[Position], int | None]
    children: Callable[[Position], Iterable[Position]]
    """The positions one move on, ordered with the likely best first."""
    evaluate: Callable[[Position], float]
    """The static score of a position, finished or not, for seat 0."""
    salience: Callable[[Position, Position], tuple[Hashable, float]]
    """For the move from a position to its child: something that names it in any position, and how
    plainly it strikes the eye, from 1 up."""
    captures: Callable[[Position], tuple[Iterable[Position], bool]] | None = None
    """For quiescence search: the children that capture, and whether the mover must choose one. They
    are searched past the depth, so that no position is evaluated in mid-exchange."""
    is_threatened: Callable[[Position], bool] | None = None
    """Whether the mover is to be given one more move at the depth, to get out of danger."""
    is_forced: Callable[[Position], bool] | None = None
    """Whether the mover has one move only, which then takes up no depth."""
    ply_bonus: float = 0
    """Added to a win's score for each ply of depth left, to prefer quick wins and slow losses."""


@dataclass
class Budget:
    """A search's limits. Unlike a deadline, a node limit gives the same result on every run."""

    deadline: float | None = None
    nodes: float = math.inf

    def count_node(self) -> None:
        self.nodes -= 1
        if self.nodes < 0 or (self.deadline is not None and time.monotonic() > self.deadline):
            raise SearchStopped


@dataclass
class Attention:
    """Which moves one search fails to notice. `Level.miss_rate` describes the model."""

    miss_rate: float
    rng: Random
    _draws: dict[Hashable, float] = field(default_factory=dict)

    def overlooks(self, move: Hashable, salience: float) -> bool:
        if not self.miss_rate:
            return False
        if move not in self._draws:
            self._draws[move] = self.rng.random()
        return bool(self._draws[move] < self.miss_rate**salience)


def alpha_beta(
    tree: Tree[Position],
    position: Position,
    depth: int,
    alpha: float = -math.inf,
    beta: float = math.inf,
    budget: Budget | None = None,
    attention: Attention | None = None,
) -> float:
    """The position's score for seat 0 with best play for `depth` plies."""
    if budget:
        budget.count_node()
    seat = tree.turn(position)
    if seat is None:
        score = tree.evaluate(position)
        return score + tree.ply_bonus * depth * ((score > 0) - (score < 0))
    if depth > 0 or (depth == 0 and tree.is_threatened and tree.is_threatened(position)):
        children = tree.children(position)
        depth += bool(depth and tree.is_forced and tree.is_forced(position))
    elif tree.captures is None:
        return tree.evaluate(position)
    else:
        children, is_forced = tree.captures(position)
        if not is_forced:
            score = tree.evaluate(position)
            alpha, beta = (max(alpha, score), beta) if seat == 0 else (alpha, min(beta, score))
            if alpha >= beta:
                return score
    has_noticed = False
    for child in children:
        if (
            attention
            and attention.miss_rate
            and attention.overlooks(*tree.salience(position, child))
        ):
            continue
        has_noticed = True
        score = alpha_beta(tree, child, depth - 1, alpha, beta, budget, attention)
        alpha, beta = (max(alpha, score), beta) if seat == 0 else (alpha, min(beta, score))
        if alpha >= beta:
            break
    if not has_noticed:
        return tree.evaluate(position)
    return alpha if seat == 0 else beta
