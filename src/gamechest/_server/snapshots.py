"""What a device is told of a table. A game's secrets stop here."""

from dataclasses import dataclass

from gamechest._core.errors import GamechestError
from gamechest._core.rules import Json, outcome_json
from gamechest._server.lines import events_told
from gamechest._server.seats import hashed
from gamechest._server.table import Table


@dataclass(frozen=True)
class Viewer:
    """A key's hash, or None for a spectator, and the one seat that it asks to see, if any."""

    key: str | None = None
    seat: int | None = None
    is_page: bool = False
    """Our own page, which is also told things under keys that begin with `_`."""


def viewer_at(table: Table, key: str | None, seat: int | None = None) -> Viewer:
    viewer = Viewer(None if key is None else hashed(key), seat)
    if viewer.key and not table.knows(viewer.key):
        raise GamechestError("bad_key", "That key does not belong to this table.")
    if seat is not None and seat not in table.seats_of(viewer.key):
        if key is None:
            raise GamechestError("no_key", "Seeing a seat's view needs that seat's key.")
        raise GamechestError("not_your_seat", f"This key does not hold seat {seat}.")
    return viewer


def snapshot(table: Table, viewer: Viewer, frames: range | None = None) -> Json:
    """The table now, or given some frames, the table just after them with their events."""
    timeline, rules = table.timeline, table.timeline.rules
    steps = len(timeline.frames) if frames is None else frames.stop
    state, is_latest = timeline.state_after(steps), steps == len(timeline.frames)
    turn = timeline.turn if is_latest else rules.turn(state)
    outcome = timeline.outcome if is_latest else None
    held = table.seats_of(viewer.key)
    seat = _seat_shown(viewer, held, turn, rules.secret_hands)
    shown = {
        "game": timeline.setup.game.id,
        "options": rules.options.model_dump(),
        "match": table.number,
        "at": table.at - len(timeline.frames) + steps,
        "seats": [each.public() for each in table.seats],
        "you": held,
        "turn": turn,
        "moves": list(timeline.moves()) if is_latest and seat == turn else [],
        "view": rules.view(state, seat),
        "outcome": outcome and outcome_json(outcome),
    }
    if viewer.is_page and is_latest and (table.for_a_draw or timeline.claim):
        shown["_draw"] = {"wanted": sorted(table.for_a_draw), "claim": timeline.claim}
    if viewer.is_page and is_latest and seat is None and turn in held:
        # Behind the curtain, a step that holds no choice is made without passing the device.
        only, *others = timeline.moves()
        shown["_forced"] = None if others else only
    return shown if frames is None else shown | {"events": events_told(timeline, frames, seat)}


def _seat_shown(viewer: Viewer, held: list[int], turn: int | None, is_secret: bool) -> int | None:
    if viewer.seat is not None or not held or (is_secret and len(held) > 1):
        return viewer.seat
    return turn if turn in held else held[0]


def catch_up(table: Table, viewer: Viewer, since: int | None) -> list[Json]:
    """What a device is sent on connecting: the table now, by way of what it missed after `since`.

    It reaches back no further than the key's own last move, and not at all for a spectator.
    Otherwise this would be the list of past flips that a memory game must not have.
    """
    if since is None or viewer.key is None:
        return [snapshot(table, viewer)]
    frames, held = table.timeline.frames, table.seats_of(viewer.key)
    beats = list(table.timeline.beats())
    own = [
        number for number, beat in enumerate(beats) if number and frames[beat[0]].step.by in held
    ]
    began = table.at - len(frames)
    missed = [beat for beat in beats[max(own, default=0) :] if began + beat.stop > since]
    if not missed:
        return [snapshot(table, viewer)]
    sent = [snapshot(table, viewer, beat) for beat in missed]
    if missed[0] is not beats[0]:
        before = snapshot(table, viewer, range(missed[0].start, missed[0].start))
        del before["events"]
        sent.insert(0, before)
    return sent
