"""Choosing a move in a two-player game: which search runs, how deep, and with what mistakes.

Scores are in hundredths of a pawn, man or stone, for the seat to move.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol

from gamechest._bots.alpha_beta import Attention, Budget, Position, Tree, alpha_beta
from gamechest._bots.deepening import deepen
from gamechest._bots.loader import KernelLoader, has_numba
from gamechest._core.bot_interface import SearchParams


class Level(NamedTuple):
    depth: int
    nodes: int
    python_nodes: int
    """The node limit where the kernel cannot be used."""
    noise: float = 0
    """The standard deviation of the error added to each root move's score."""
    miss_rate: float = 0
    """The chance of overlooking a move, raised to the power of the move's salience. So a quiet move
    is missed most, and a plain capture least. It holds for both sides' moves, and what is
    overlooked stays so in every line until the next turn."""

    def with_noise(self, least: float) -> "Level":
        return self._replace(noise=max(self.noise, least))


class SearchResult(NamedTuple):
    move: str
    score: float
    is_proven: bool = False


@dataclass
class Root(Generic[Position]):
    """The position to choose a move in."""

    rules: Any
    state: Position
    tree: Tree[Position]

    @cached_property
    def children(self) -> dict[str, Position]:
        moves = self.rules.moves(self.state)
        return {move: self.rules.apply(self.state, move)[0] for move in moves}

    def candidates(self, attention: Attention) -> dict[str, float]:
        """The moves that are noticed, at least one, with their scores if no reply is considered."""
        sign = 1 if self.tree.turn(self.state) == 0 else -1
        noticed = [
            (move, child)
            for move, child in self.children.items()
            if not attention.overlooks(*self.tree.salience(self.state, child))
        ] or [attention.rng.choice(list(self.children.items()))]
        return {move: sign * self.tree.evaluate(child) for move, child in noticed}


class MoveSearch(Protocol):
    """Searches the root's moves one at a time, in Python or in a kernel."""

    stop: Any
    """The flag that a kernel polls; see `deepen`."""

    def score(self, move: str, depth: int, alpha: float, beta: float) -> float:
        """Exact between `alpha` and `beta`, and a bound outside. May raise `SearchStopped`."""

    def is_proven(self, score: float) -> bool:
        """Called after each depth with the best score: whether no deeper search can change it."""


class PythonSearch(Generic[Position]):
    stop = None

    def __init__(self, root: Root[Position], budget: Budget, attention: Attention) -> None:
        self._root, self._limits = root, (budget, attention)

    def score(self, move: str, depth: int, alpha: float, beta: float) -> float:
        tree, child = self._root.tree, self._root.children[move]
        if tree.turn(self._root.state) == 0:
            return alpha_beta(tree, child, depth, alpha, beta, *self._limits)
        return -alpha_beta(tree, child, depth, -beta, -alpha, *self._limits)

    def is_proven(self, score: float) -> bool:
        return False


def uses_kernel(params: SearchParams) -> bool:
    return params.use_kernel and has_numba()


def best_move(
    loader: KernelLoader, root: Root[Any], level: Level, params: SearchParams
) -> SearchResult:
    """Search in the game's kernel if it is ready, or else in Python."""
    if uses_kernel(params):
        result: SearchResult = loader.load().best_move(root, level, params)
        return result
    attention = Attention(level.miss_rate, params.rng)
    search = PythonSearch(root, Budget(params.deadline, level.python_nodes), attention)
    return pick_move(search, root.candidates(attention), level, params)


def pick_move(
    search: MoveSearch, static_scores: Mapping[str, float], level: Level, params: SearchParams
) -> SearchResult:
    """Principal variation search at the root, with the level's noise. Ties are random."""
    order, rng = list(static_scores), params.rng
    rng.shuffle(order)
    noise = {move: round(rng.gauss(0, level.noise)) for move in order}
    order.sort(key=lambda move: -static_scores[move] - noise[move])
    best = SearchResult(order[0], static_scores[order[0]])

    def search_root(depth: int) -> bool:
        nonlocal best
        # The previous best goes first, so a move that beats it stands even if the search stops.
        best = SearchResult(order[0], search.score(order[0], depth, -math.inf, math.inf))
        for move in order[1:]:
            alpha = best.score + noise[best.move] - noise[move]
            if (score := search.score(move, depth, alpha, alpha + 1)) > alpha:
                best = SearchResult(move, score)
                best = SearchResult(move, search.score(move, depth, alpha, math.inf))
        order.remove(best.move)
        order.insert(0, best.move)
        return search.is_proven(best.score)

    is_proven = deepen(search_root, range(level.depth), search.stop, params.deadline)
    return best._replace(is_proven=is_proven)


def win_chances(seat: int, log_odds: float) -> tuple[float, float]:
    """Each seat's share of the win, from the log odds in favour of `seat`."""
    share = (1 + math.tanh(log_odds / 2)) / 2
    return (share, 1 - share) if seat == 0 else (1 - share, share)
