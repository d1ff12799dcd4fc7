"""Chinese Checkers bots plan some moves of their own ahead, which is what builds a ladder."""

import time
from collections import Counter
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from gamechest._core.minds import Thought
from gamechest._core.seen import Seen, world
from gamechest._games.chinese_checkers.race import Move, Plan, Race
from gamechest._games.chinese_checkers.rules import Board, ChineseCheckers


class Level(NamedTuple):
    depth: int
    """How many of its own moves the bot plans, as if nobody else moved."""
    width: int
    """How many plans it carries from one move to the next."""
    sight: float = 0
    """If set, the chance of noticing each move that gains ground. This lets a child win."""
    is_wary: bool = False
    """Whether it weighs the jumps that its move would leave to rivals."""


LEVELS = (
    Level(1, 1, sight=0.12),
    Level(1, 1, sight=0.6),
    Level(2, 8),
    Level(3, 40),
    Level(4, 160, is_wary=True),
)

_UNSTICKING = Level(3, 20)
"""For a bot that has no move that gains ground, as when its last marble must go round another."""
_WARINESS = 0.5
_PLANS_PER_OPENING = 16
_MOST_PLANS = 8000
"""At each depth. Long jumps on a crowded board would otherwise take seconds."""


def choose(seen: Seen, thought: Thought) -> str:
    rules, board = world(seen, thought.rng)
    level, race = LEVELS[thought.level - 1], Race(rules, board, seen.seat)
    plans = race.extended(race.start)
    thought.rng.shuffle(plans)
    gaining = [plan for plan in plans if plan.worth > 0]
    if not gaining and level.depth < _UNSTICKING.depth:
        level = _UNSTICKING
    if level.sight:
        # No bot overlooks that it is in someone's way, which would be spoiling.
        noticed = (
            plan
            for plan in gaining
            if plan.moves[0][0] in race.in_the_way or thought.rng.random() < level.sight
        )
        plans = list(noticed) or gaining[:1]
    if level.is_wary:
        plans = _wary(rules, board, plans, thought.deadline)
    for _ in range(level.depth - 1):
        deeper = _deepened(race, _likeliest(plans, level.width), thought.deadline)
        if not deeper:
            break
        plans = deeper
    start, end = max(plans, key=attrgetter("worth")).moves[0]
    return f"{start}-{end}"


def _is_past(deadline: float | None) -> bool:
    return deadline is not None and time.monotonic() > deadline


def _likeliest(plans: list[Plan], width: int) -> list[Plan]:
    """The best plans, but only so many for each first move, so that slow starters get a hearing."""
    kept: dict[frozenset[int], Plan] = {}
    openings: Counter[Move] = Counter()
    for plan in sorted(plans, key=attrgetter("worth"), reverse=True):
        if plan.mine not in kept and openings[plan.moves[0]] < _PLANS_PER_OPENING:
            kept[plan.mine] = plan
            openings[plan.moves[0]] += 1
            if len(kept) == width:
                break
    return list(kept.values())


def _deepened(race: Race, plans: list[Plan], deadline: float | None) -> list[Plan] | None:
    """The plans one move longer, or None if time runs out."""
    longer = []
    for plan in plans:
        if _is_past(deadline):
            return None
        longer += [plan] if race.is_won(plan) else race.extended(plan) or [plan]
        if len(longer) > _MOST_PLANS:
            break
    return longer


def _wary(
    rules: ChineseCheckers, board: Board, plans: list[Plan], until: float | None
) -> list[Plan]:
    """Each first move, less a share of what rivals could then gain. Unchanged if time runs out."""
    seat = board.mover
    assert seat is not None
    rivals = set(range(rules.players)) - rules.sides[seat] - set(board.finished)
    races = [Race(rules, board, rival) for rival in sorted(rivals)]
    weighed = []
    for plan in plans:
        if _is_past(until):
            return plans
        threat = fmean(race.best_gain(plan.mine | plan.others) for race in races)
        weighed.append(plan._replace(worth=plan.worth - _WARINESS * threat))
    return weighed
