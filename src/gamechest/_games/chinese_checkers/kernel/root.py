"""The compiled searches' entry from Python: picks alpha-beta or beam search for a position."""

from dataclasses import replace
from random import Random

import numpy as np

from gamechest._bots.kernel.jit import Numbers
from gamechest._core.bot_interface import SearchParams
from gamechest._core.infostate import InfoState, determinize, events_of
from gamechest._games.chinese_checkers import python_search, star
from gamechest._games.chinese_checkers.evaluate import (
    DISCOUNT_NEAR_HOME,
    NEAR_HOME,
    Evaluator,
    Move,
)
from gamechest._games.chinese_checkers.kernel import beam, search
from gamechest._games.chinese_checkers.kernel.board import by_cell, config_of, holes_of, position_of
from gamechest._games.chinese_checkers.kernel.evaluate import STEP, all_moves
from gamechest._games.chinese_checkers.levels import WHEN_STUCK, KernelLevel, notices
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers, ChineseCheckersOptions

_ENDGAME_DEPTH = 20
_FEWEST_PLANS_WHEN_STALLED = 300
_STALLED_TURNS = 3
_OVERLOOKED = 20  # a penalty in steps, so that such a move is a last resort
_LONG_JUMPS_COST = 6  # a node takes this many times as long with long jumps
_DISCOUNT = 78
_FOR_A_RIVAL, _FOR_A_PARTNER = -6, 50  # weighting rivals more costs more than it denies


def costs_of(rules: ChineseCheckers, board: Board) -> Numbers:
    """What each seat's marbles cost in each cell."""
    evaluators = (Evaluator(rules, board, seat) for seat in range(rules.players))
    return np.array([by_cell(evaluator.costs.values(), STEP) for evaluator in evaluators])


def best_move(seen: InfoState, level: KernelLevel, params: SearchParams) -> Move:
    rules, board = determinize(seen, params.rng)
    seat, evaluator = seen.seat, Evaluator(rules, board, seen.seat)
    is_near_home = rules.to_go(board, seat) <= NEAR_HOME
    if is_near_home and evaluator.intruders:
        # Only the Python search can make way for a rival's marble that has to leave the goal.
        rng = params.rng if level.noise else Random(0)
        return python_search.choose(evaluator, WHEN_STUCK, replace(params, rng=rng))
    position, config = position_of(board), config_of(rules)
    costs, history = costs_of(rules, board), _history(seen, board)
    is_stalled = _is_stalled(history, rules.points[seat])
    is_careful = is_near_home or is_stalled or bool(evaluator.spoilers)
    moves, root_moves = all_moves(position, config, costs, seat), []
    ways_out = [move for move in moves if evaluator.is_urgent(holes_of(move))]
    for move in ways_out or moves:
        mine = board.marbles[seat].symmetric_difference(holes_of(move))
        # Each earlier occurrence of a formation costs a step, which breaks cycles.
        penalty: float = history.count(mine) + evaluator.wall_penalty(mine, evaluator.start.others)
        if not is_careful:
            penalty += level.noise * params.rng.random()
            penalty += _OVERLOOKED * (not notices(holes_of(move), level.notice_rate, params.rng))
        root_moves.append(move - (round(STEP * penalty) << 16))

    width = max(level.width, _FEWEST_PLANS_WHEN_STALLED * is_stalled)
    others = set(range(rules.players)) - {seat, *board.finished}
    if is_near_home:
        limits = beam.Limits(width, _ENDGAME_DEPTH, DISCOUNT_NEAR_HOME)
    elif is_careful:
        # Rivals are ignored here: blocking them makes two bots wait on each other, or one spoil.
        limits = beam.Limits(width, level.depth, _DISCOUNT)
    elif len(others) == 1 and others.isdisjoint(rules.sides[seat]):
        seats = seat, others.pop()
        nodes = level.nodes // (_LONG_JUMPS_COST if rules.options.long_jumps else 1)
        best = search.best_move(position, config, costs, seats, root_moves, nodes, params.deadline)
        return holes_of(best)
    else:
        weights = (
            (other in others) * (_FOR_A_PARTNER if other in rules.sides[seat] else _FOR_A_RIVAL)
            for other in range(rules.players)
        )
        limits = beam.Limits(width, level.depth, _DISCOUNT, tuple(weights))
    plan = beam.best_plan(position, config, costs, seat, root_moves, limits, params.deadline)
    return holes_of(plan.first_move)


def _history(seen: InfoState, board: Board) -> list[frozenset[int]]:
    """The seat's formations so far, the current one first."""
    formations = [board.marbles[seen.seat]]
    for move in (event.facts for event in reversed(events_of(seen)) if event.kind == "move"):
        if seen.seat in (move["seat"], move["swapped"]):
            formations.append(formations[-1] ^ {move["route"][0], move["route"][-1]})
    return formations


def _is_stalled(history: list[frozenset[int]], point: int) -> bool:
    steps = star.steps_to_goal(point)
    to_go = [sum(steps[hole] for hole in formation) for formation in history]
    lately, before = to_go[:_STALLED_TURNS], to_go[_STALLED_TURNS:]
    return bool(before) and min(lately) >= min(before)


def _warm_up() -> None:
    """Beam search has no signature, so it is compiled only when it first runs."""
    rules = ChineseCheckers(2, ChineseCheckersOptions())
    position, config = position_of(rules.start()), config_of(rules)
    costs = costs_of(rules, rules.start())
    root_moves = all_moves(position, config, costs, 0)
    beam.best_plan(position, config, costs, 0, root_moves, beam.Limits(1, 2, _DISCOUNT), None)


_warm_up()
