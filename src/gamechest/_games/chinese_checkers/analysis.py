"""Each seat's chance of winning, estimated from the turns that it needs to get home."""

import math
from collections.abc import Callable
from functools import partial
from importlib import import_module

from gamechest._bots.search import uses_kernel
from gamechest._core.bot_interface import Analysis, SearchParams
from gamechest._core.infostate import InfoState, determinize
from gamechest._core.types import ranked
from gamechest._games.chinese_checkers.rules import ROUNDS, Board, ChineseCheckers

_WayHome = Callable[[int], tuple[Board, int | None]]
"""The board after a seat's best plan, and how many moves fill its goal if it gets that far."""

_PLAN_DEPTH = 8
_PACE = 4  # steps a turn
_TURNS_TO_TIDY = 1
_WAIT = 2  # turns, for a rival to leave the last hole
_SCALE, _SCALE_PER_TURN = 0.05, 0.1
"""The lead, in turns, that makes a side e times as likely to win."""


def analyse(seen: InfoState, params: SearchParams, effort: float = 1) -> Analysis:
    name = ".kernel.analysis" if uses_kernel(params) else ".python_analysis"
    search = import_module(name, __package__)
    move = "{}-{}".format(*search.best_move(seen, params, effort))
    rules, board = determinize(seen, params.rng)
    board = rules.apply(board, move)[0]
    way_home = partial(search.way_home, rules, board, _PLAN_DEPTH, effort)
    return Analysis(move, _win_chances(rules, board, way_home))


def _win_chances(rules: ChineseCheckers, board: Board, way_home: _WayHome) -> tuple[float, ...]:
    if board.mover is None or any(side.issubset(board.finished) for side in rules.sides):
        odds = [float(rank == 1) for rank in ranked(rules.standings(board))]
    else:
        turns = _turns_needed(rules, board, board.mover, way_home)
        by_side = [max(turns[seat] for seat in side) for side in rules.sides]
        rounds_left = ROUNDS - board.round + 1
        if min(by_side) > rounds_left:
            by_side = [-merit / _PACE for _, merit in rules.standings(board)]
        scale = _SCALE + _SCALE_PER_TURN * min(*by_side, rounds_left)
        odds = [math.exp((min(by_side) - each) / scale) for each in by_side]
    return tuple(each / sum(odds) for each in odds)


def _turns_needed(
    rules: ChineseCheckers, board: Board, mover: int, way_home: _WayHome
) -> list[float]:
    """By seat, counted from now: a fraction is added for the seats that move before it."""
    needed = [0.0] * rules.players
    for seat in set(range(rules.players)) - set(board.finished):
        planned, moves_home = way_home(seat)
        turns: float
        if warnings := [notice.turns for notice in board.notices if notice.blocked == seat]:
            turns = max(warnings)
        elif moves_home:
            turns = moves_home + (not rules.goals[seat] <= planned.marbles[seat]) * _WAIT
        else:
            turns = _PLAN_DEPTH + rules.to_go(planned, seat) / _PACE + _TURNS_TO_TIDY
        needed[seat] = turns + (seat - mover) % rules.players / rules.players
    return needed
