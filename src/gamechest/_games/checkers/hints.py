"""The reason given for a hinted move: the first that is true of it."""

from random import Random

from gamechest._core.bot_interface import HintReason
from gamechest._core.infostate import InfoState, determinize
from gamechest._games.checkers.board import KINGS, PIECES, count, jumps, squares_of, steps_between
from gamechest._games.checkers.rules import Checkers, Position


def reason(seen: InfoState, move: str) -> HintReason:
    rules, before = determinize(seen, Random(0))
    after = rules.apply(before, move)[0]
    path, taken = after.last
    outcome = rules.outcome(after)
    if outcome and outcome.ranks[1 - seen.seat] > 1:
        return HintReason("wins")
    if outcome and outcome.ranks[seen.seat] == 1:
        return HintReason("draws")
    if not path:
        return HintReason("huff")
    if taken:
        return HintReason("takes", {"count": len(taken)})
    if after.board[path[-1]] != before.board[path[0]]:
        return HintReason("crowns")
    return HintReason(_for_a_step(rules, before, after))


def _for_a_step(rules: Checkers, before: Position, after: Position) -> str:
    seat, rival, (start, end) = before.mover, after.mover, after.last[0]
    is_king = before.board[start] in KINGS

    def can_jump(position: Position, side: int) -> bool:
        return bool(jumps(position.board, side, rules.powers))

    if not can_jump(after, rival) and not after.huffable:
        if can_jump(before, rival):
            return "rescues"
        if can_jump(after, seat) and not can_jump(before, seat):
            return "threatens"
        prey = squares_of(after.board, PIECES[rival])
        was, now = (min(steps_between(square, at) for at in prey) for square in (start, end))
        return "chases" if is_king and now < was else "safe"
    if rules.options.capture == "forced" and (gain := _exchange(rules, after)) >= 0:
        return "shot" if gain else "trade"
    if not is_king:
        return "advances"
    return "waits" if count(after.board, seat) > 1 else "roams"


def _exchange(rules: Checkers, position: Position) -> int:
    """The pieces gained by jumping straight back, after the least helpful of the forced jumps."""

    def gain(jumped: Position) -> int:
        back = jumps(jumped.board, jumped.mover, rules.powers)
        return max(map(len, back.values()), default=0) - len(jumped.last[1])

    return min(gain(rules.apply(position, move)[0]) for move in rules.moves(position))
