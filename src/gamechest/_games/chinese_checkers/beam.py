"""Compiled beam search over a seat's own moves, for a crowded star and for the run home."""

import time
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from gamechest._games.chinese_checkers.bitboards import MOST_MOVES, POSITION, Numbers, Record
from gamechest._games.chinese_checkers.gains import FILLED, STEP, bring_best, list_moves
from gamechest._games.chinese_checkers.kernel import lean, make

_PLAN = np.dtype([("position", POSITION), ("worth", np.int64), ("opening", np.int64)])
_CHOICES_PER_PLAN = 24
_LEAST_GAIN = -3 * STEP
_LONGEST_REPLY = 30 * STEP  # so that the prize for finishing is never another seat's
WHOLE = 100


class Outlook(NamedTuple):
    width: int
    """How many plans are carried from one move to the next."""
    depth: int
    patience: int
    """Of `WHOLE`, what a gain counts for with each move's delay, since plans get spoilt."""
    cares: tuple[int, ...] = ()
    """Of `WHOLE`, what each seat's gain is worth to the planner. Those that it cares about are
    taken to answer with their greediest moves, and the rest to stand still."""


class Plan(NamedTuple):
    opening: int
    moves_home: int | None
    """How many moves fill the goal, if the plan gets that far."""
    position: Record


@lean
def _choices(
    plans: Record,
    house: Record,
    costs: Numbers,
    seat: int,
    weight: int,
    moves: Numbers,
    out: Numbers,
) -> int:
    """Each plan's best next moves, as numbers that sort by worth: worth, plan and move."""
    written = 0
    for index in range(len(plans)):
        plan = plans[index]
        count = list_moves(plan.position, house, costs, seat, _LEAST_GAIN, moves)
        for place in range(min(count, _CHOICES_PER_PLAN)):
            move = bring_best(moves, place, count)
            worth = plan.worth + weight * (move >> 16) // WHOLE
            out[written] = worth << 32 | index << 16 | move & 0xFFFF
            written += 1
    return written


@lean
def _advance(
    plans: Record,
    choices: Numbers,
    house: Record,
    costs: Numbers,
    seat: int,
    weight: int,
    cares: Numbers,
    moves: Numbers,
    met: Numbers,
    longer: Record,
) -> int:
    """Fill `longer` from the end of the sorted choices, passing over positions already met."""
    kept = 0
    for index in range(len(choices) - 1, -1, -1):
        if kept == len(longer):
            break
        choice = choices[index]
        longer[kept] = plans[choice >> 16 & 0xFFFF]
        plan = longer[kept]
        make(plan.position, house, seat, choice)
        slot = plan.position.key & len(met) - 1
        if met[slot] == plan.position.key:
            continue
        met[slot] = plan.position.key
        plan.worth, plan.opening = choice >> 32, plan.opening or choice & 0xFFFF
        kept += 1
        for later in range(1, len(cares)):
            other = (seat + later) % len(cares)
            count = list_moves(plan.position, house, costs, other, 0, moves) if cares[other] else 0
            if count:
                reply = bring_best(moves, 0, count)
                make(plan.position, house, other, reply)
                plan.worth += weight * cares[other] * min(reply >> 16, _LONGEST_REPLY) // WHOLE**2
    return kept


def best_plan(
    position: Record,
    house: Record,
    costs: Numbers,
    seat: int,
    openings: list[int],
    outlook: Outlook,
    deadline: float | None,
) -> Plan:
    """The shortest plan that fills the goal, or else the best within the outlook."""
    width, cares = outlook.width, np.array(outlook.cares, np.int64)
    plans, moves = np.zeros(1, _PLAN), np.empty(MOST_MOVES, np.int64)
    plans["position"] = position
    room = np.empty(width * _CHOICES_PER_PLAN, np.int64)
    met = np.zeros(1 << (4 * width * outlook.depth).bit_length(), np.int64)
    choices = np.array([move >> 16 << 32 | move & 0xFFFF for move in openings], np.int64)
    weight = WHOLE
    bests: list[Record] = []
    while len(choices) and len(bests) < outlook.depth:
        choices.sort()
        is_home = choices[-1] >> 32 > weight * FILLED // WHOLE // 2
        longer = np.empty(1 if is_home else min(width, len(choices)), _PLAN)
        kept = _advance(plans, choices, house, costs, seat, weight, cares, moves, met, longer)
        if not kept:
            break
        plans, weight = longer[:kept], weight * outlook.patience // WHOLE
        best = plans[plans["worth"].argmax()].copy()
        bests.append(best)
        if is_home:
            return Plan(int(best["opening"]), len(bests), best["position"])
        if deadline is not None and time.monotonic() > deadline:
            break
        choices = room[: _choices(plans, house, costs, seat, weight, moves, room)]
    # No position is visited twice, so a long plan may have had to leave the best one behind.
    best = max(bests, key=itemgetter("worth"))
    return Plan(int(best["opening"]), None, best["position"])
