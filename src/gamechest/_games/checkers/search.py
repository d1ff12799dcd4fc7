"""Runs the compiled search from a position of the plain rules."""

from collections.abc import Mapping

import numpy as np

from gamechest._bots.search import Spent
from gamechest._games.checkers.alpha_beta import (
    HOUSE,
    MEMORY,
    POSITIONS_LEFT,
    ROOT,
    STOP,
    key_of,
    search,
)
from gamechest._games.checkers.bitboards import house_of, sides_of
from gamechest._games.checkers.plain_search import DECIDED, HASTE, WIN
from gamechest._games.checkers.rules import Checkers, Position

_TABLE_BITS = 20


class CompiledSearch:
    def __init__(
        self, rules: Checkers, position: Position, choices: Mapping[str, Position], positions: int
    ) -> None:
        self._starts = {
            move: (*sides_of(after.board, after.mover), after.mover, len(after.quiet))
            for move, after in choices.items()
        }
        self._depth = 0
        self._table = np.zeros(1 << min(positions.bit_length(), _TABLE_BITS), np.int64)
        self.memory = np.zeros(MEMORY, np.int64)
        self.memory[POSITIONS_LEFT], self.memory[HOUSE] = positions, house_of(rules.options)
        for back, board in enumerate(reversed((*position.quiet, position.board))):
            seat = (position.mover + back) % 2
            self.memory[ROOT - back] = key_of(*sides_of(board, seat), seat)

    def worth(self, move: str, depth: int, alpha: float, beta: float) -> int:
        window, self._depth = (-int(min(beta, WIN)), -int(max(alpha, -WIN))), depth
        worth = -search(*self._starts[move], 1, depth, *window, self._table, self.memory)
        if self.memory[STOP]:
            raise Spent
        return worth

    def end_round(self, worth: float) -> bool:
        """A win beyond the depth may not be the quickest, and slower ones can go round for ever."""
        return abs(worth) > DECIDED and WIN - abs(worth) <= HASTE * (self._depth + 1)
