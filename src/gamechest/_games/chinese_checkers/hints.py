"""The reason given for a hinted move: the most important that is true of it."""

from random import Random

from gamechest._core.bot_interface import HintReason
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.rules import MARBLES, Board, ChineseCheckers

LONG_HOP = 4  # steps gained
NOTICEABLY = 2


def reason(seen: InfoState, move: str) -> HintReason:
    rules, before = determinize(seen, Random(0))
    seat, (after, events) = seen.seat, rules.apply(before, move)
    start, end, goal = after.last[0], after.last[-1], rules.goals[seat]
    steps = star.steps_to_goal(rules.points[seat])
    gain, hops = steps[start] - steps[end], len(after.last) - 1
    enters = end in goal and start not in goal
    if enters and rules.scores(after)[seat] == MARBLES:
        return HintReason("finish")
    if enters and any(notice.blocked == seat for notice in after.notices):
        return HintReason("fill")
    if enters and events[0].facts["swapped"] is not None:
        return HintReason("swap")
    for other, theirs in enumerate(rules.goals):
        if other != seat and start in theirs and end not in theirs and rules.scores(before)[other]:
            return HintReason("move_out")
    if hops > 1 and gain >= LONG_HOP:
        return HintReason("hops", {"count": hops, "steps": gain})
    if enters:
        return HintReason("home")
    ready = best_gain(rules, after, seat)
    if ready >= max(LONG_HOP, best_gain(rules, before, seat) + NOTICEABLY):
        return HintReason("ladder", {"count": ready})
    for rival in set(range(rules.players)) - rules.sides[seat] - set(before.finished):
        had = best_gain(rules, before, rival)
        if had >= max(LONG_HOP, best_gain(rules, after, rival) + NOTICEABLY):
            return HintReason("block")
    if gain <= 0:
        return HintReason("back" if gain else "sideways")
    if start in goal:
        return HintReason("deeper")
    if all(steps[hole] < steps[start] for hole in before.marbles[seat] - {start}):
        return HintReason("straggler")
    return HintReason("forward", {"count": gain})


def best_gain(rules: ChineseCheckers, board: Board, seat: int) -> int:
    steps = star.steps_to_goal(rules.points[seat])
    gains = (steps[start] - steps[end] for start, end in rules.open_moves(board, seat))
    return max(gains, default=0)
