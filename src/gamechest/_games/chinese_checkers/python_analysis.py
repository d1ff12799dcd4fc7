"""The searches that an analysis asks for, where there is no kernel."""

import math
from dataclasses import replace
from random import Random

from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.chinese_checkers import python_search
from gamechest._games.chinese_checkers.evaluate import (
    DISCOUNT_NEAR_HOME,
    NEAR_HOME,
    Evaluator,
    Move,
    Plan,
)
from gamechest._games.chinese_checkers.levels import PythonLevel
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers

_DEPTH, _WIDTH = 4, 8
_LAST_MOVES = 10


def best_move(seen: InfoState, params: SearchParams, effort: float) -> Move:
    rules, board = determinize(seen, params.rng)
    if rules.to_go(board, seen.seat) <= NEAR_HOME:
        evaluator = Evaluator(rules, board, seen.seat, DISCOUNT_NEAR_HOME)
        if evaluator.is_home(plan := _best_plan(evaluator, _LAST_MOVES, effort)) and plan.moves:
            return plan.moves[0]
    level = PythonLevel(_DEPTH, math.ceil(_WIDTH * effort))
    return python_search.choose(
        Evaluator(rules, board, seen.seat), level, replace(params, rng=Random(0))
    )


def way_home(
    rules: ChineseCheckers, board: Board, depth: int, effort: float, seat: int
) -> tuple[Board, int | None]:
    evaluator = Evaluator(rules, board, seat, DISCOUNT_NEAR_HOME)
    plan = _best_plan(evaluator, depth, effort)
    marbles = tuple(plan.mine if own == seat else it for own, it in enumerate(board.marbles))
    return Board(marbles), len(plan.moves) if evaluator.is_home(plan) else None


def _best_plan(evaluator: Evaluator, depth: int, effort: float) -> Plan:
    """The shortest that gets home, or else the best."""
    plans = [evaluator.start]
    for _ in range(depth):
        longer = [each for plan in plans for each in evaluator.extended(plan)]
        plans = python_search.best_plans(longer, math.ceil(_WIDTH * effort)) or plans
        if evaluator.is_home(plans[0]):
            break
    return plans[0]
