"""What must hold at every step of every game."""

import json
from random import Random

from gamechest._core.infostate import determinize
from gamechest._core.match import timeline_of
from gamechest._core.types import CHANCE


def check_step(match, kit):
    timeline = timeline_of(match)
    rules, state, moves = timeline.rules, timeline.state, match.moves()
    hash(state)
    kit.conserved(rules, state)
    assert (match.turn is None) == (match.outcome is not None) == (not moves)
    assert match.turn in (None, *range(rules.players))
    assert len(set(moves)) == len(moves)
    for move in moves[:: max(1, len(moves) // 4)]:
        assert rules.parse(state, move) == move
    for seat in (None, *range(rules.players)):
        assert json.loads(json.dumps(match.view(seat))) == match.view(seat)
        assert timeline_of(match).rules.hidden or match.view(seat) == match.view(None)
    for event in timeline.frames[-1].events if timeline.frames else ():
        assert json.loads(json.dumps(event.facts)) == event.facts


def check_secrets(match, move, kit, rng):
    """A seat cannot tell the true game from one imagined from what it has seen."""
    timeline = timeline_of(match)
    rules = timeline.rules
    for seat in range(rules.players):
        seen = match.seen(seat)
        _, twin = determinize(seen, rng)
        kit.conserved(rules, twin)
        assert rules.view(twin, seat) == seen.view, "the view holds what the seat has not seen"
        assert rules.view(twin, None) == match.view(None), "spectators see more than a seat"
        assert rules.turn(twin) == match.turn
        if seat == match.turn:
            assert rules.moves(twin) == seen.moves, "the moves depend on a secret"
        if move in rules.moves(twin):
            luck = rng.random()
            true_view, true_events = _after(rules, timeline.state, move, seat, kit, luck)
            twin_view, twin_events = _after(rules, twin, move, seat, kit, luck)
            assert true_view != twin_view or true_events == twin_events, "an event tells a secret"


def _after(rules, state, move, seat, kit, luck):
    state, events = rules.apply(state, move)
    events, rng = list(events), Random(luck)
    while rules.turn(state) == CHANCE:
        state, more = rules.apply(state, rules.draw(state, rng))
        events += more
    shown_once = getattr(kit, "SHOWN_ONCE", ())
    told = [
        {fact: value for fact, value in e.as_json().items() if (e.kind, fact) not in shown_once}
        for e in events
        if e.reaches(seat)
    ]
    return rules.view(state, seat), told
