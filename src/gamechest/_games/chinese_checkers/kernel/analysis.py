"""Each seat's chance of winning, estimated from the turns that it needs to get home."""

import math

from gamechest._core.bot_interface import Analysis, SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._core.types import ranked
from gamechest._games.chinese_checkers.kernel import beam, root
from gamechest._games.chinese_checkers.kernel.board import config_of, marbles_of, position_of
from gamechest._games.chinese_checkers.kernel.evaluate import all_moves
from gamechest._games.chinese_checkers.levels import KernelLevel
from gamechest._games.chinese_checkers.rules import ROUNDS, Board, ChineseCheckers

_NODES, _DEPTH, _WIDTH = 25_000, 4, 150
"""For the best move."""
_PLAN = beam.Limits(width=60, depth=8, discount=95)
"""For each seat's way home."""
_PACE = 4  # steps a turn
_TURNS_TO_TIDY = 1
_WAIT = 2  # turns, for a rival to leave the last hole
_SCALE, _SCALE_PER_TURN = 0.05, 0.1
"""The lead, in turns, that makes a side e times as likely to win."""


def analyse(seen: InfoState, params: SearchParams, effort: float) -> Analysis:
    limits = KernelLevel(round(_NODES * effort), _DEPTH, math.ceil(_WIDTH * effort), noise=0)
    move = "{}-{}".format(*root.best_move(seen, limits, params))
    rules, board = determinize(seen, params.rng)
    return Analysis(move, _win_chances(rules, rules.apply(board, move)[0], effort))


def _win_chances(rules: ChineseCheckers, board: Board, effort: float) -> tuple[float, ...]:
    if board.mover is None or any(side.issubset(board.finished) for side in rules.sides):
        odds = [float(rank == 1) for rank in ranked(rules.standings(board))]
    else:
        turns = _turns_needed(rules, board, board.mover, effort)
        by_side = [max(turns[seat] for seat in side) for side in rules.sides]
        rounds_left = ROUNDS - board.round + 1
        if min(by_side) > rounds_left:
            by_side = [-merit / _PACE for _, merit in rules.standings(board)]
        scale = _SCALE + _SCALE_PER_TURN * min(*by_side, rounds_left)
        odds = [math.exp((min(by_side) - each) / scale) for each in by_side]
    return tuple(each / sum(odds) for each in odds)


def _turns_needed(rules: ChineseCheckers, board: Board, mover: int, effort: float) -> list[float]:
    """By seat, counted from now: a fraction is added for the seats that move before it."""
    position, config = position_of(board), config_of(rules)
    limits = _PLAN._replace(width=math.ceil(_PLAN.width * effort))
    costs, needed = root.costs_of(rules, board), [0.0] * rules.players
    for seat in set(range(rules.players)) - set(board.finished):
        planned, moves_home = board, None
        if root_moves := all_moves(position, config, costs, seat):
            plan = beam.best_plan(position, config, costs, seat, root_moves, limits, None)
            planned, moves_home = Board(marbles_of(plan.position)), plan.moves_home
        turns: float
        if warnings := [notice.turns for notice in board.notices if notice.blocked == seat]:
            turns = max(warnings)
        elif moves_home:
            turns = moves_home + (not rules.goals[seat] <= planned.marbles[seat]) * _WAIT
        else:
            turns = limits.depth + rules.to_go(planned, seat) / _PACE + _TURNS_TO_TIDY
        needed[seat] = turns + (seat - mover) % rules.players / rules.players
    return needed
