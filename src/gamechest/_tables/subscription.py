"""One device's live connection to a table: turns the table's events into messages for it."""

from collections.abc import Callable

from gamechest._core.types import CHANCE, Json
from gamechest._tables import events
from gamechest._tables.roster_view import roster_json
from gamechest._tables.snapshots import Viewer, missed_snapshots, snapshot
from gamechest._tables.table import Table


class Subscription:
    """The page also `wants_roster`: messages of who is at the table, and of their reactions."""

    def __init__(
        self,
        table: Table,
        viewer: Viewer,
        wants_roster: bool,
        send: Callable[[Json], None],
        on_deleted: Callable[[], None],
    ) -> None:
        self._table = table
        # The curtain lifts only for the seat whose turn it is.
        self.viewer = viewer if viewer.seat == table.timeline.turn else viewer._replace(seat=None)
        # A big screen with nobody of its own is one more spectator.
        only_shows = viewer.is_big_screen and not table.roster.people_of(viewer.key)
        self._present_as = None if only_shows else viewer.key
        self._wants_roster = wants_roster
        self._send = send
        self._on_deleted = on_deleted
        self._roster: Json | None = None

    def open(self, since: int | None) -> None:
        self._table.presence.connect(self._present_as)
        self._table.listeners.add(self._on_event)
        self.send_roster()
        for message in missed_snapshots(self._table, self.viewer, since):
            self._send(message)

    def close(self) -> None:
        self._table.listeners.discard(self._on_event)
        self._table.presence.disconnect(self._present_as)

    def send_roster(self, even_if_unchanged: bool = False) -> None:
        if self._wants_roster:
            before, self._roster = self._roster, roster_json(self._table, self.viewer)
            if even_if_unchanged or self._roster != before:
                self._send({"_company": self._roster})

    def _on_event(self, event: events.TableEvent) -> None:
        match event:
            case events.Moved():
                self._send_snapshot(event.frames)
            case events.MatchEnded(frames):
                self.send_roster()
                self._send_snapshot(frames)
            case events.MatchStarted(frames):
                self._drop_curtain()
                self.send_roster()
                self._send_snapshot(frames)
            case events.TakenBack(frames_left):
                self._send_snapshot(range(frames_left, frames_left))
            case events.SeatsChanged() | events.OfferChanged() | events.ClockResumed():
                self.send_roster()
                end = len(self._table.timeline.frames)
                self._send_snapshot(range(end, end))
            case events.TableDeleted():
                self._on_deleted()
            case events.PresenceChanged():
                self.send_roster()
            case events.Reacted(person, gesture) if self._wants_roster:
                self._send({"_reaction": {"person": person, "gesture": gesture}})

    def _send_snapshot(self, frames: range) -> None:
        table, timeline = self._table, self._table.timeline
        # Everyone looks at a shared screen while a round is scored, so it must not show a new deal.
        if self.viewer.seat is not None and any(
            timeline.frames[index].step.by == CHANCE for index in frames
        ):
            self._drop_curtain()
        self._send(snapshot(table, self.viewer, frames))
        if self.viewer.seat is not None and self.viewer.seat != timeline.turn:
            self._drop_curtain()
            self._send(snapshot(table, self.viewer))

    def _drop_curtain(self) -> None:
        self.viewer = self.viewer._replace(seat=None)
