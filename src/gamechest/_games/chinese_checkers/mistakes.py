"""Why a move was bad: the costliest thing that the round after it, or after a better, shows."""

from collections.abc import Iterator, Sequence

from gamechest._core.frames import Frame
from gamechest._core.mistakes import GENERAL, Comparison, Grade, MistakeReason
from gamechest._games.chinese_checkers import star
from gamechest._games.chinese_checkers.hints import LONG_HOP, NOTICEABLY, best_gain


def reason(case: Comparison) -> MistakeReason:
    if ending := next(_endings(case), None):
        return ending
    general = 0, MistakeReason(GENERAL, case.played(1))
    return max(_costs(case), key=lambda found: found[0], default=general)[1]


def _endings(case: Comparison) -> Iterator[MistakeReason]:
    (played,), (better,) = case.played(1), case.better(1)
    if case.seat in better.state.finished and case.seat not in played.state.finished:
        yield MistakeReason("misses_finish", [better], least_grade=Grade.MISTAKE)


def _costs(case: Comparison) -> Iterator[tuple[int, MistakeReason]]:
    """Each reason that is true, with the steps that it costs."""
    rules, seat = case.rules, case.seat
    played, better = case.played(rules.players + 1), case.better(rules.players + 1)
    made, possible = _gain(case, played[0]), _gain(case, better[0])
    if made < 0 <= possible:
        yield possible - made, MistakeReason("goes_back", played[:1], {"count": -made})
    if possible >= made + NOTICEABLY and possible > 1:
        yield possible - made, MistakeReason("misses_hop", better[:1], {"count": possible})
    for index, reply in enumerate(_until_next_turn(played, seat)):
        rival, hop = reply.step.by, _gain(case, reply)
        if rival in rules.sides[seat] or hop < LONG_HOP:
            continue
        # The rival's hop must be open at once, or a third player's move may be what opened it.
        is_open = reply.step.move in _open_moves(case, played[0], rival)
        if is_open and (extra := hop - best_gain(rules, better[0].state, rival)) >= NOTICEABLY:
            is_new = hop > best_gain(rules, case.before, rival)
            code = "gives_ladder" if is_new else "leaves_ladder"
            yield extra, MistakeReason(code, played[: index + 1], {"seat": rival, "count": hop})
    prepared, left = _until_next_turn(better, seat), best_gain(rules, played[0].state, seat)
    if len(prepared) > 1 and prepared[-1].step.by == seat:
        hop = _gain(case, prepared[-1])
        is_open = prepared[-1].step.move in _open_moves(case, better[0], seat)
        if is_open and hop >= max(LONG_HOP, left + NOTICEABLY):
            yield hop - left, MistakeReason("misses_ladder", prepared, {"count": hop})
    if possible == 1 > made:
        yield 1, MistakeReason("no_ground", played[:1])


def _until_next_turn(line: Sequence[Frame], seat: int) -> Sequence[Frame]:
    again = (index for index, frame in enumerate(line) if index and frame.step.by == seat)
    return line[: next(again, len(line)) + 1]


def _open_moves(case: Comparison, frame: Frame, seat: int) -> set[str]:
    return {f"{start}-{end}" for start, end in case.rules.open_moves(frame.state, seat)}


def _gain(case: Comparison, frame: Frame) -> int:
    steps, route = star.steps_to_goal(case.rules.points[frame.step.by]), frame.state.last
    return int(steps[route[0]] - steps[route[-1]])
