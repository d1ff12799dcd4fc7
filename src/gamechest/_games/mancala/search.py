"""Runs the compiled search from a position of the plain rules."""

import numpy as np

from gamechest._bots.search import Spent
from gamechest._games.mancala.alpha_beta import BEYOND, GUESSES, STOP, search
from gamechest._games.mancala.packed import house_of, rows_of
from gamechest._games.mancala.rules import STONE, Board, Mancala

_TABLE_BITS = 17
"""A bigger table falls out of the processor's cache, and costs more time than it saves."""


class CompiledSearch:
    """Worths are the final margin, in hundredths of a stone."""

    def __init__(self, rules: Mancala, board: Board, positions: int) -> None:
        self._rules, self._board, self._house = rules, board, house_of(rules.options)
        self._table = np.zeros(2 << min(positions.bit_length(), _TABLE_BITS), np.int64)
        self.tally = np.array([0, positions, 0], np.int64)

    def worth(self, move: str, depth: int, alpha: float, beta: float) -> int:
        return self._after(
            self._board, move, depth, int(max(alpha, -BEYOND)), int(min(beta, BEYOND))
        )

    def end_round(self, worth: float) -> bool:
        guesses, self.tally[GUESSES] = self.tally[GUESSES], 0
        return not guesses

    def _after(self, board: Board, move: str, depth: int, alpha: int, beta: int) -> int:
        """The move's worth to the seat that makes it."""
        assert board.mover is not None
        after = self._rules.apply(board, move)[0]
        stores = self._rules.scores(after)
        lead = STONE * (stores[board.mover] - stores[1 - board.mover])
        if after.mover is None:
            return lead
        if after.mover == board.mover:
            return self._best(after, lead, depth, alpha, beta)
        return -self._best(after, -lead, depth, -beta, -alpha)

    def _best(self, board: Board, lead: int, depth: int, alpha: int, beta: int) -> int:
        if board.pie != "gone":
            # The kernel knows nothing of swapping, so the first turn and its reply are made here.
            for move in self._rules.moves(board):
                alpha = max(alpha, self._after(board, move, depth - 1, alpha, beta))
                if alpha >= beta:
                    break
            return alpha
        window = alpha - lead, beta - lead
        worth = search(*rows_of(board), depth, *window, self._house, self._table, self.tally)
        if self.tally[STOP]:
            raise Spent
        return lead + worth
