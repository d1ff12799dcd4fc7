"""What a device is told of a table. Whose secrets it sees is decided here."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, NamedTuple

from gamechest._core.errors import GamechestError
from gamechest._core.frames import events_json
from gamechest._core.rules import Rules
from gamechest._core.types import Json, outcome_json
from gamechest._tables import clocks, draws, takebacks
from gamechest._tables.keys import hash_key
from gamechest._tables.table import Table

_MOST_MISSED = 500
"""Plies. Only bots playing alone get further ahead of a device, and all would overfill a socket."""


class Viewer(NamedTuple):
    """A key's hash, or None for a spectator, and the one seat that it asks to see, if any."""

    key: str | None = None
    seat: int | None = None
    is_page: bool = False
    """Our own page, which is also sent private fields whose names begin with `_`."""
    is_big_screen: bool = False
    """The whole room can see it, so it plays its key's seats only where hands are not secret."""

    def seats_at(self, table: Table) -> list[int]:
        if self.is_big_screen and table.timeline.rules.secret_hands:
            return []
        return table.match_roster.seats_of(self.key)


def authenticate(table: Table, key: str | None, seat: int | None = None) -> Viewer:
    """Check that a key belongs to the table, and that it holds the seat if one is named."""
    viewer = Viewer(None if key is None else hash_key(key), seat)
    if viewer.key and not table.roster.knows(viewer.key):
        raise GamechestError("bad_key", "That key does not belong to this table.")
    if seat is not None and seat not in viewer.seats_at(table):
        if key is None:
            raise GamechestError("no_key", "Seeing a seat's view needs that seat's key.")
        raise GamechestError("not_your_seat", f"This key does not hold seat {seat}.")
    return viewer


def snapshot(table: Table, viewer: Viewer, frames: range | None = None) -> Json:
    """The table now; or given some frames, the table just after them, with their events."""
    timeline, rules, roster = table.timeline, table.timeline.rules, table.match_roster
    steps = len(timeline.frames) if frames is None else frames.stop
    state, is_latest = timeline.state_after(steps), steps == len(timeline.frames)
    turn = timeline.turn if is_latest else rules.turn(state)
    outcome = table.outcome if is_latest and turn is None else None
    held, at_offset = viewer.seats_at(table), table.at_offset
    seat = _seat_shown(viewer, held, turn, rules.secret_hands)
    shown = {
        "game": timeline.setup.game.id,
        "options": table.options,
        "match": table.match_number,
        "at": at_offset + steps,
        "seats": roster.seats_json(viewer.is_page),
        "you": held,
        "turn": turn,
        "moves": list(timeline.moves()) if is_latest and seat == turn else [],
        "view": rules.view(state, seat) if rules.hidden else _public_view(rules, state),
        "outcome": outcome and outcome_json(outcome),
    }
    if viewer.is_page:
        shown["_began"] = at_offset
    if viewer.is_page and rules.secret_hands and len(held) > 1:
        shown["_lifted"] = seat
    if viewer.is_page and is_latest:
        shown |= _page_fields(table, held, seat)
    if frames is not None:
        shown["events"] = events_json(timeline.frames[frames.start : frames.stop], seat)
    return shown


@lru_cache(maxsize=1)
def _public_view(rules: Rules[Any, Any], state: Hashable) -> Json:
    """With nothing hidden, all of a table's devices get the same view, one after another."""
    return rules.view(state, None)


def _seat_shown(viewer: Viewer, held: list[int], turn: int | None, is_secret: bool) -> int | None:
    # A seat that was asked for may since have been given away.
    if viewer.seat in held:
        return viewer.seat
    if not held or (is_secret and len(held) > 1):
        return None
    return turn if turn in held else held[0]


def _page_fields(table: Table, held: list[int], seat: int | None) -> Json:
    timeline, roster = table.timeline, table.roster
    asking = takebacks.in_favour(table) if roster.takeback else []
    offering = draws.in_favour(table) if roster.draw else []
    may_take_back = bool(held and not table.settings.club and timeline.takeback_length(held))
    fields: Json = {"_takeback": {"may": may_take_back, "wanted": asking}}
    if offering or timeline.claimable_draw:
        fields["_draw"] = {"wanted": offering, "claim": timeline.claimable_draw}
    if table.settings.seconds is not None:
        left = [round(seconds, 2) for seconds in clocks.time_left(table)]
        fields["_clock"] = {"left": left, "running": clocks.running(table)}
    if seat is None and timeline.turn in held:
        # Behind the curtain, a forced move is made without passing the device.
        fields["_forced"] = timeline.rules.forced_move(timeline.state)
    return fields


def events_so_far(table: Table, viewer: Viewer) -> Json:
    """All that a viewer's seat has been told in this match."""
    timeline, held = table.timeline, viewer.seats_at(table)
    if not held:
        raise GamechestError("not_your_seat", "This key holds no seat at the table.")
    seat = _seat_shown(viewer, held, timeline.turn, timeline.rules.secret_hands)
    told = [it for it in events_json(timeline.frames, seat) if it["kind"] != "_motion"]
    return {"match": table.match_number, "at": table.at, "events": told}


def look(table: Table, viewer: Viewer, at: int, seat: int) -> Json:
    """A seat's view for a look on a shared screen, as of the `at` that its board has reached.

    The view is None unless the key holds the seat, and that moment is part of this match.
    """
    timeline, steps = table.timeline, at - table.at_offset
    is_allowed = (
        timeline.rules.secret_hands
        and seat in viewer.seats_at(table)
        and 0 < steps <= len(timeline.frames)
    )
    view = timeline.rules.view(timeline.state_after(steps), seat) if is_allowed else None
    return {"at": at, "seat": seat, "view": view}


def missed_snapshots(table: Table, viewer: Viewer, since: int | None) -> list[Json]:
    """What a device is sent on connecting: each ply that it missed after `since`, up to now.

    It reaches back no further than the key's own last move, and not at all for a spectator.
    Otherwise this would be the list of past flips that a memory game must not have.
    """
    roster, frames, plies = table.match_roster, table.timeline.frames, table.timeline.plies()
    held = viewer.seats_at(table)
    own = [number for number, ply in enumerate(plies) if number and frames[ply[0]].step.by in held]
    # A match of bots alone may finish before its host has connected, so the host is shown all.
    is_watching = not held and any(seat.bot is None for seat in roster.seats)
    if since is None or viewer.key is None or (is_watching and len(plies) > 1):
        return [snapshot(table, viewer)]
    missed = [
        ply
        for ply in plies[max([*own, len(plies) - _MOST_MISSED, 0]) :]
        if table.at_offset + ply.stop > since and ply.start >= table.first_live_frame
    ]
    if not missed:
        return [snapshot(table, viewer)]
    sent = [snapshot(table, viewer, ply) for ply in missed]
    if missed[0] is not plies[0]:
        before = snapshot(table, viewer, range(missed[0].start, missed[0].start))
        del before["events"]
        sent.insert(0, before)
    return sent
