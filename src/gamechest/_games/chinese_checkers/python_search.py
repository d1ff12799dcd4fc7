"""Beam search in Python over a seat's own moves, which is enough to build ladders."""

import time
from collections import Counter
from operator import attrgetter

from gamechest._core.bot_interface import SearchParams
from gamechest._games.chinese_checkers.evaluate import Evaluator, Move, Plan
from gamechest._games.chinese_checkers.levels import WHEN_STUCK, PythonLevel, notices

_PLANS_PER_FIRST_MOVE = 16
_MOST_PLANS = 8000
"""At each depth. Long jumps on a crowded board would otherwise take seconds."""


def choose(evaluator: Evaluator, level: PythonLevel, params: SearchParams) -> Move:
    plans = evaluator.extended(evaluator.start)
    plans = [plan for plan in plans if evaluator.is_urgent(plan.moves[0])] or plans
    params.rng.shuffle(plans)
    gaining = [plan for plan in plans if plan.score > 0]
    if not gaining and (level.notice_rate or level.depth < WHEN_STUCK.depth):
        level = WHEN_STUCK
    if level.notice_rate:
        # A move out of another's goal is always noticed, since staying there would be spoiling.
        noticed = (
            plan
            for plan in gaining
            if plan.moves[0][0] in evaluator.in_the_way
            or notices(plan.moves[0], level.notice_rate, params.rng)
        )
        plans = list(noticed) or gaining[:1]
    for _ in range(level.depth - 1):
        deeper = _deepened(evaluator, best_plans(plans, level.width), params.deadline)
        if not deeper:
            break
        plans = deeper
    return max(plans, key=attrgetter("score")).moves[0]


def best_plans(plans: list[Plan], width: int) -> list[Plan]:
    """The best plans, with a cap for each first move so that slow starts are still explored."""
    kept: dict[frozenset[int], Plan] = {}
    root_moves: Counter[Move] = Counter()
    for plan in sorted(plans, key=attrgetter("score"), reverse=True):
        if plan.mine not in kept and root_moves[plan.moves[0]] < _PLANS_PER_FIRST_MOVE:
            kept[plan.mine] = plan
            root_moves[plan.moves[0]] += 1
            if len(kept) == width:
                break
    return list(kept.values())


def _deepened(evaluator: Evaluator, plans: list[Plan], deadline: float | None) -> list[Plan] | None:
    """The plans one move longer, or None if time runs out."""
    longer = []
    for plan in plans:
        if deadline is not None and time.monotonic() > deadline:
            return None
        longer += [plan] if evaluator.is_won(plan) else evaluator.extended(plan) or [plan]
        if len(longer) > _MOST_PLANS:
            break
    return longer
