"""Games of a bot against itself, as positions with a target for the evaluation of each.

The target is the TD(λ) return: the search's later scores, and at last the result, each counting a
little less than the one before. The result alone would take many times the games.
"""

import math
from random import Random

import numpy as np

from benchmarks.strategy.results import points_of
from gamechest._core.bot_interface import SearchParams
from tuning.games import tuner_of
from tuning.openings import opened

_LAMBDA = 0.96
_DECIDED = 0.99
"""A game that both sides have thought this sure for a few moves is not played out."""
_DECIDED_MOVES = 4


def share_of(score: np.ndarray | float, scale: float) -> np.ndarray:
    """The share of the win that a score stands for."""
    return (1 + np.tanh(score / scale / 2)) / 2


def play(game: str, seeds: range) -> tuple[np.ndarray, np.ndarray]:
    """The quiet positions of these games, and the mover's target share of the win in each."""
    tuner, rows, targets = tuner_of(game), [], []
    for seed in seeds:
        rng, options = Random(seed), tuner.house_rules[seed % len(tuner.house_rules)]
        match = opened(game, seed, tuner.opening + rng.randrange(2), options)
        params, plies, decided = SearchParams(0, rng, None, memory={}), [], 0
        while match.turn is not None and decided < _DECIDED_MOVES:
            seat = match.turn
            move, score = tuner.search(match.seen(seat), params)
            share = float(share_of(score, tuner.scale))
            decided = decided + 1 if abs(share - 0.5) > _DECIDED - 0.5 else 0
            row = None if decided else tuner.row_of(match, move)
            plies.append((seat, row, 1 - share if seat else share))
            match.play(move)
        if match.turn is not None:
            target = float(math.floor(plies[-1][2] + 0.5))
        elif tuner.final_score:
            target = float(share_of(tuner.final_score(match), tuner.scale))
        else:
            target = points_of(match, 0)
        for seat, row, share in reversed(plies):
            target = _LAMBDA * target + (1 - _LAMBDA) * share
            if row is not None:
                rows.append(row)
                targets.append(1 - target if seat else target)
    return np.array(rows, np.int64), np.array(targets, np.float32)
