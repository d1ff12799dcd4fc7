"""Mancala's part in the fit."""

from typing import Any

import numba
import numpy as np

from gamechest import Match, Seen
from gamechest._bots.kernel.weights import Weights
from gamechest._bots.search import Level
from gamechest._core.bot_interface import SearchParams
from gamechest._core.match import timeline_of
from gamechest._games.mancala import bot
from gamechest._games.mancala.evaluate import STONE
from gamechest._games.mancala.kernel.evaluate import evaluate
from gamechest._games.mancala.kernel.movegen import rows_of, rule_flags
from gamechest._games.mancala.kernel.weights import pack
from tuning.games import Tuner

_LEVEL = Level(60, 8000, 0)


def _search(seen: Seen, params: SearchParams) -> tuple[str, float]:
    return bot.search(seen, _LEVEL, params)[:2]


def _row_of(match: Match, best: str) -> tuple[int, ...] | None:
    rules, board, seat = timeline_of(match).rules, timeline_of(match).state, match.turn
    if any(event.kind in ("capture", "again") for event in rules.apply(board, best)[1]):
        return None
    stores = rules.scores(board)
    return *rows_of(board), rule_flags(rules.options), STONE * (stores[seat] - stores[1 - seat])


@numba.njit
def _evaluate_all(rows: np.ndarray, weights: Weights) -> np.ndarray:
    return np.array(
        [lead + evaluate(mine, theirs, flags, weights) for mine, theirs, flags, lead in rows]
    )


def _evaluate(rows: np.ndarray, named: dict[str, Any]) -> np.ndarray:
    return _evaluate_all(rows, pack(named)[0])


def _margin(match: Match) -> float:
    return STONE * (match.outcome.scores[0] - match.outcome.scores[1])


TUNER = Tuner(
    _search,
    _row_of,
    _evaluate,
    scale=8 * STONE,
    opening=5,
    step=60,
    house_rules=[{}, {"leftovers": "nobody"}, {}, {"stones": 6}, {}, {"leftovers": "emptier"}],
    final_score=_margin,
)
