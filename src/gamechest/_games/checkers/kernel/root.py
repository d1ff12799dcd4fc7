"""The compiled search's entry from Python."""

from random import Random

import numpy as np

from gamechest._bots.alpha_beta import Attention
from gamechest._bots.deepening import SearchStopped
from gamechest._bots.kernel.overlook import attention_of
from gamechest._bots.search import Level, Root, SearchResult, pick_move
from gamechest._core.bot_interface import SearchParams
from gamechest._games.checkers.evaluate import DECIDED, PLY_COST, WIN
from gamechest._games.checkers.kernel.movegen import packed, rule_flags, sides_of
from gamechest._games.checkers.kernel.search import (
    FLAGS,
    MISS_RATE,
    NODES_LEFT,
    ROOT,
    SALT,
    STATE_SIZE,
    STOP,
    hash_key,
    search,
)
from gamechest._games.checkers.rules import Position

_TT_BITS = 20


def best_move(root: Root[Position], level: Level, params: SearchParams) -> SearchResult:
    search = KernelSearch(root, level, params.rng)
    return pick_move(search, root.candidates(Attention(level.miss_rate, params.rng)), level, params)


class KernelSearch:
    def __init__(self, root: Root[Position], level: Level, rng: Random) -> None:
        self._starts = {move: packed(after) for move, after in root.children.items()}
        self._huffs = {
            move for move, after in root.children.items() if after.mover == root.state.mover
        }
        self._depth = 0
        self._tt = np.zeros(1 << min(level.nodes.bit_length(), _TT_BITS), np.int64)
        self.stop = self.ss = np.zeros(STATE_SIZE, np.int64)
        self.ss[NODES_LEFT], self.ss[FLAGS] = level.nodes, rule_flags(root.rules.options)
        self.ss[MISS_RATE], self.ss[SALT] = attention_of(level, rng)
        for back, board in enumerate(reversed((*root.state.quiet, root.state.board))):
            seat = (root.state.mover + back) % 2
            self.ss[ROOT - back] = hash_key(*sides_of(board, seat), seat)

    def score(self, move: str, depth: int, alpha: float, beta: float) -> int:
        start, low, high = self._starts[move], int(max(alpha, -WIN)), int(min(beta, WIN))
        self._depth = depth
        if move in self._huffs:
            score = search(*start, 1, depth + 1, low, high, self._tt, self.ss)
        else:
            score = -search(*start, 1, depth, -high, -low, self._tt, self.ss)
        if self.ss[STOP]:
            raise SearchStopped
        return score

    def is_proven(self, score: float) -> bool:
        """Only a win within the depth: a longer one may not be the quickest, and could cycle."""
        return abs(score) > DECIDED and WIN - abs(score) <= PLY_COST * (self._depth + 1)
