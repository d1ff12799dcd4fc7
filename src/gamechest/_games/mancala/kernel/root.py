"""The compiled search's entry from Python, which also handles the pie rule."""

from random import Random

import numpy as np

from gamechest._bots.alpha_beta import Attention
from gamechest._bots.deepening import SearchStopped
from gamechest._bots.kernel.overlook import attention_of
from gamechest._bots.search import Level, Root, SearchResult, pick_move
from gamechest._core.bot_interface import SearchParams
from gamechest._games.mancala.evaluate import STONE
from gamechest._games.mancala.kernel.movegen import rows_of, rule_flags
from gamechest._games.mancala.kernel.search import EVALS, INFINITY, STOP, search
from gamechest._games.mancala.rules import Board, Mancala

_TT_BITS = 17
"""A bigger table falls out of the processor's cache, and costs more time than it saves."""


def best_move(root: Root[Board], level: Level, params: SearchParams) -> SearchResult:
    search = KernelSearch(root.rules, root.state, level, params.rng)
    return pick_move(search, root.candidates(Attention(level.miss_rate, params.rng)), level, params)


class KernelSearch:
    """Scores are the final margin, in hundredths of a stone."""

    def __init__(self, rules: Mancala, board: Board, level: Level, rng: Random) -> None:
        self._rules, self._board, self._flags = rules, board, rule_flags(rules.options)
        self._tt = np.zeros(2 << min(level.nodes.bit_length(), _TT_BITS), np.int64)
        self.stop = self.counters = np.array([0, level.nodes, 0, *attention_of(level, rng)])

    def score(self, move: str, depth: int, alpha: float, beta: float) -> int:
        window = int(max(alpha, -INFINITY)), int(min(beta, INFINITY))
        return self._move_score(self._board, move, depth, *window)

    def is_proven(self, score: float) -> bool:
        evals, self.counters[EVALS] = self.counters[EVALS], 0
        return not evals

    def _move_score(self, board: Board, move: str, depth: int, alpha: int, beta: int) -> int:
        """The move's score for the seat that makes it."""
        assert board.mover is not None
        after = self._rules.apply(board, move)[0]
        stores = self._rules.scores(after)
        lead = STONE * (stores[board.mover] - stores[1 - board.mover])
        if after.mover is None:
            return lead
        if after.mover == board.mover:
            return self._position_score(after, lead, depth, alpha, beta)
        return -self._position_score(after, -lead, depth, -beta, -alpha)

    def _position_score(self, board: Board, lead: int, depth: int, alpha: int, beta: int) -> int:
        if board.pie != "gone":
            # The kernel has no pie rule, so the first turn and its reply are searched here.
            for move in self._rules.moves(board):
                alpha = max(alpha, self._move_score(board, move, depth - 1, alpha, beta))
                if alpha >= beta:
                    break
            return alpha
        window = alpha - lead, beta - lead
        score = search(*rows_of(board), depth, *window, self._flags, self._tt, self.counters)
        if self.counters[STOP]:
            raise SearchStopped
        return lead + score
