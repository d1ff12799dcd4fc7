"""Judging one move in one position: what it cost, what was better, and why.

These are pure functions of a timeline, for a game that has `analyse`. Searches are limited by nodes
and not by time, so a move is always judged alike. They block, and they load the game's kernel.
"""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any, NamedTuple

from gamechest._core.bot_interface import Analysis, SearchParams
from gamechest._core.frames import Frame, events_json
from gamechest._core.match import Seen
from gamechest._core.mistakes import Comparison, Grade, Line, MistakeReason
from gamechest._core.rules import Rules
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json

CAREFUL = 10
"""The effort of a verdict's searches, where that of a graph's is 1."""
_GRADES = {Grade.BLUNDER: 0.3, Grade.MISTAKE: 0.18, Grade.SLIP: 0}
"""The least loss of each."""


class Verdict(NamedTuple):
    move: str
    best: str
    reply: str
    """The best move after `move`, or "" if the game is then over."""
    before: tuple[float, ...]
    after: tuple[float, ...]
    """With `before`, each seat's share of the win."""
    loss: float
    """See `loss_of`."""


def after(position: Timeline, move: str) -> Timeline:
    later = position.fork()
    later.extend(later.after_move(move))
    return later


def analyse(position: Timeline, effort: float = 1) -> Analysis:
    """The best move, which is "" once the game is over, and each seat's chances."""
    game = position.setup.game
    if outcome := position.outcome:
        return Analysis("", tuple((rank == 1) / outcome.ranks.count(1) for rank in outcome.ranks))
    assert game.analyse
    assert position.turn is not None
    params = SearchParams(game.levels, Random(0), None)
    return game.analyse(Seen(position, position.turn), params, effort)


def loss_of(seat: int, before: Sequence[float], after: Sequence[float]) -> float:
    """The share of the win that a seat lost. With more players each has less, so it counts more."""
    return (before[seat] - after[seat]) * len(before) / 2


def judge(position: Timeline, move: str, effort: float = CAREFUL) -> Verdict:
    """Weighs a legal move against the best."""
    seat = position.turn
    assert seat is not None
    best, before = analyse(position, effort)
    reply, chances = analyse(after(position, move), effort)
    if best == move:
        return Verdict(move, best, reply, chances, chances, 0)
    # The search after the move sees a ply further than the one before it, and may find trouble that
    # no move avoids. So the best move has to stand the same test.
    tested = analyse(after(position, best), effort).win_chances
    before = min(before, tested, key=lambda shares: shares[seat])
    return Verdict(move, best, reply, before, chances, max(0, loss_of(seat, before, chances)))


def reason_for(position: Timeline, verdict: Verdict, effort: float = 1) -> MistakeReason:
    """Why a move that is not the best was worse."""
    seat, reason = position.turn, position.setup.game.mistake_reason
    assert seat is not None
    assert reason
    played = line_of(position, [verdict.move, verdict.reply], effort)
    better = line_of(position, [verdict.best], effort)
    return reason(Comparison(position.rules, position.state, seat, played, better))


def explain(position: Timeline, verdict: Verdict) -> Json:
    """A mistake as the page shows it: its grade, its reason with the line, and the better move."""
    game, seat, why = position.setup.game, position.turn, reason_for(position, verdict)
    assert game.hint_reason
    assert seat is not None
    grade = next(grade for grade, least in _GRADES.items() if verdict.loss >= least)
    rules = position.rules
    return {
        "by": seat,
        "move": verdict.move,
        "grade": max(grade, why.least_grade).name.lower(),
        "chances": [verdict.before, verdict.after],
        "reason": {"code": why.code, "facts": why.facts},
        "line": line_json(rules, why.shown),
        "better": {
            "move": verdict.best,
            "label": rules.label(position.state, verdict.best),
            "reason": asdict(game.hint_reason(Seen(position, seat), verdict.best)),
        },
    }


def line_json(rules: Rules[Any, Any], line: Sequence[Frame]) -> list[Json]:
    return [
        {
            "move": frame.step.move,
            "turn": rules.turn(frame.state),
            "view": rules.view(frame.state, None),
            "events": events_json([frame], None),
        }
        for frame in line
    ]


def line_of(position: Timeline, known: Sequence[str], effort: float) -> Line:
    """Best play after the `known` moves. It is searched only as far as it is asked for."""
    line = position.fork()
    frames: list[Frame] = []

    def first(count: int) -> Sequence[Frame]:
        while len(frames) < count and line.turn is not None:
            move = known[len(frames)] if len(frames) < len(known) else analyse(line, effort).move
            frames.append(line.move_frame(move))
            line.extend(frames[-1:])
        return frames[:count]

    return first
