"""The compiled searches that an analysis asks for."""

import math

from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import InfoState
from gamechest._games.chinese_checkers.evaluate import DISCOUNT_NEAR_HOME, Move
from gamechest._games.chinese_checkers.kernel import beam, root
from gamechest._games.chinese_checkers.kernel.board import config_of, marbles_of, position_of
from gamechest._games.chinese_checkers.kernel.evaluate import all_moves
from gamechest._games.chinese_checkers.levels import KernelLevel
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers

_NODES, _DEPTH, _WIDTH = 25_000, 4, 150
_PLAN_WIDTH = 60


def best_move(seen: InfoState, params: SearchParams, effort: float) -> Move:
    limits = KernelLevel(round(_NODES * effort), _DEPTH, math.ceil(_WIDTH * effort), noise=0)
    return root.best_move(seen, limits, params)


def way_home(
    rules: ChineseCheckers, board: Board, depth: int, effort: float, seat: int
) -> tuple[Board, int | None]:
    position, config, costs = position_of(board), config_of(rules), root.costs_of(rules, board)
    if not (root_moves := all_moves(position, config, costs, seat)):
        return board, None
    limits = beam.Limits(math.ceil(_PLAN_WIDTH * effort), depth, DISCOUNT_NEAR_HOME)
    plan = beam.best_plan(position, config, costs, seat, root_moves, limits, None)
    return Board(marbles_of(plan.position)), plan.moves_home
