"""Checkers' part in the fit."""

from typing import Any

import numba
import numpy as np

from gamechest import Match, Seen
from gamechest._bots.kernel.weights import Weights
from gamechest._bots.search import Level
from gamechest._core.bot_interface import SearchParams
from gamechest._core.match import timeline_of
from gamechest._games.checkers import bot
from gamechest._games.checkers.board import jumps
from gamechest._games.checkers.kernel.evaluate import evaluate
from gamechest._games.checkers.kernel.movegen import rule_flags, sides_of
from gamechest._games.checkers.kernel.weights import pack
from tuning.games import Tuner

_LEVEL = Level(60, 6000, 0)


def _search(seen: Seen, params: SearchParams) -> tuple[str, float]:
    return bot.search(seen, _LEVEL, params)[:2]


def _row_of(match: Match, _best: str) -> tuple[int, ...] | None:
    rules, state = timeline_of(match).rules, timeline_of(match).state
    # Kings that shuffle towards a draw would outnumber every other position.
    if len(state.quiet) > 8 or any(jumps(state.board, seat, rules.powers) for seat in (0, 1)):
        return None
    return (
        *sides_of(state.board, state.mover),
        state.mover,
        len(state.quiet),
        rule_flags(rules.options),
    )


@numba.njit
def _evaluate_all(rows: np.ndarray, weights: Weights) -> np.ndarray:
    return np.array([evaluate(r[0], r[1], r[2], r[3], r[4], r[5], weights) for r in rows])


def _evaluate(rows: np.ndarray, named: dict[str, Any]) -> np.ndarray:
    return _evaluate_all(rows, pack(named)[0])


TUNER = Tuner(
    _search,
    _row_of,
    _evaluate,
    scale=67,
    opening=6,
    step=8,
    house_rules=[{}] * 7 + [{"flying_kings": True}],
)
