"""One table: who may change it, and the rule that a change is stored before it is shown."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from gamechest._core import saves
from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Frame, Timeline
from gamechest._server import draws
from gamechest._server.chance import Chance
from gamechest._server.seats import Seat
from gamechest._server.store.store import MatchRecord, Overtaken, Store

Listener = Callable[[range | None], None]
"""Told of each change: the new frames, or None when something other than a step changed."""

Result = TypeVar("Result")

_KEYFRAMES_KEPT = 16
"""Steps: enough for a device that has missed everyone else's turn."""


def stale() -> GamechestError:
    return GamechestError("stale", "The game has moved on since that was chosen.")


def opening_record(
    table_id: str, host_key: str, number: int, at: int, so_far: Timeline, seats: Sequence[Seat]
) -> MatchRecord:
    """A new match, with its opening toss or shuffle and any moves that it starts from."""
    header = saves.header_json(replace(so_far.setup, names=tuple(s.saved_name() for s in seats)))
    steps = [saves.step_json(frame.step) for frame in so_far.frames]
    return MatchRecord(table_id, host_key, number, at, header, [s.stored() for s in seats], steps)


def _replayed(record: MatchRecord) -> Timeline:
    try:
        timeline = Timeline(saves.read_header(record.header))
        for step in record.steps:
            timeline.replay(saves.read_step(step, timeline.rules.players))
    except GamechestError as error:
        raise GamechestError("damaged_table", f"This table cannot be opened: {error}") from None
    return timeline


class Table:
    """Keys here are hashes. Each change takes the table's lock, and ends by telling `listeners`."""

    timeline: Timeline
    number: int
    seats: list[Seat]
    at: int
    for_a_draw: set[int]
    """An offer is no step, so it is not stored. It lapses when a seat that has not agreed moves."""

    def __init__(
        self, store: Store, chance: Chance, record: MatchRecord, fresh: Timeline | None = None
    ) -> None:
        self.id = record.table_id
        self.host_key = record.host_key
        self.listeners: set[Listener] = set()
        self._store = store
        self._chance = chance
        self._lock = asyncio.Lock()
        self._adopt(record, fresh)

    def seats_of(self, key: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if key and seat.key == key]

    def knows(self, key: str) -> bool:
        return key == self.host_key or bool(self.seats_of(key))

    async def play(self, key: str, at: int, move: str, answer: Callable[[range], Result]) -> Result:
        """Make a person's move. `answer` sees the table before anything else can change it."""

        async def change() -> Result:
            if not self.seats_of(key):
                raise GamechestError("not_your_seat", "This key holds no seat at the table.")
            self._require(at)
            if self.timeline.turn not in (None, *self.seats_of(key)):
                raise GamechestError("out_of_turn", "It is someone else's turn.")
            return answer(await self._move(move))

        return await self._alone(change)

    async def play_for_bot(self, at: int, move: str) -> None:
        async def change() -> None:
            self._require(at)
            await self._move(move)

        await self._alone(change)

    async def resign(self, number: int, seat: int) -> None:
        async def change() -> None:
            self._require_match(number)
            await self._append(self.timeline.after_deed(seat, "resign"))

        await self._alone(change)

    async def answer_draw(self, number: int, key: str, agrees: bool) -> None:
        """Offer, accept or claim a draw for all of a key's seats; or decline one."""

        async def change() -> None:
            self._require_match(number)
            if not (held := self.seats_of(key)):
                raise GamechestError("not_your_seat", "This key holds no seat at the table.")
            drawn, wanted = self.timeline.after_deed(held[0], "draw"), set()
            if agrees:
                wanted = draws.consenting(self.timeline, self.seats, {*self.for_a_draw, *held})
            if len(wanted) == len(self.seats):
                await self._append(drawn)
            else:
                self.for_a_draw = wanted
                self._tell(None)

        await self._alone(change)

    async def join(self, name: str, key: str) -> int:
        async def change() -> int:
            free = next((number for number, seat in enumerate(self.seats) if seat.is_open), None)
            if free is None:
                raise GamechestError("table_full", "Every seat at this table is taken.")
            seats = [*self.seats[:free], Seat(name, key), *self.seats[free + 1 :]]
            old, new = ([seat.stored() for seat in each] for each in (self.seats, seats))
            await self._store.reseat(self.id, self.number, old, new)
            self.seats = seats
            self._tell(None)
            return free

        return await self._alone(change)

    async def play_again(self, after: int) -> None:
        """Start the match after number `after`. Asked by several people at once, it starts one."""

        async def change() -> None:
            if after != self.number:
                return
            if self.timeline.outcome is None:
                raise GamechestError("not_over", "This game has not ended yet.")
            setup, seats = self.timeline.setup, self.seats
            if setup.game.starter == "sides" and setup.position is None:
                seats = seats[::-1]
            fresh = Timeline(replace(setup, tags={}))
            fresh.extend(await self._chance.after(fresh, []))
            record = opening_record(self.id, self.host_key, after + 1, self.at + 1, fresh, seats)
            await self._store.add_match(record)
            self._adopt(record, fresh)
            self._tell(range(len(self.timeline.frames)))

        await self._alone(change)

    def _adopt(self, record: MatchRecord, fresh: Timeline | None = None) -> None:
        """`fresh` is the match that the record was just made of, with its keyframes."""
        self.timeline = fresh or _replayed(record)
        self.number = record.number
        self.seats = [Seat(**seat) for seat in record.seats]
        self.at = record.at + len(record.steps)
        self.for_a_draw = set()

    def _require_match(self, number: int) -> None:
        if number != self.number:
            raise stale()

    def _require(self, at: int) -> None:
        if at != self.at:
            raise stale()

    async def _move(self, move: str) -> range:
        timeline = self.timeline
        added = await self._append(await self._chance.after(timeline, [timeline.move_alone(move)]))
        for index in range(max(0, added.start - _KEYFRAMES_KEPT), added.stop - _KEYFRAMES_KEPT):
            timeline.frames[index] = replace(timeline.frames[index], motion=None)
        return added

    async def _append(self, frames: list[Frame]) -> range:
        await self._store.add_steps(self.id, self.at, [saves.step_json(f.step) for f in frames])
        before = len(self.timeline.frames)
        self.timeline.extend(frames)
        self.at += len(frames)
        if frames[0].step.by not in self.for_a_draw or self.timeline.turn is None:
            self.for_a_draw = set()
        added = range(before, before + len(frames))
        self._tell(added)
        return added

    def _tell(self, frames: range | None) -> None:
        for listener in tuple(self.listeners):
            listener(frames)

    async def _alone(self, change: Callable[[], Awaitable[Result]]) -> Result:
        async def locked() -> Result:
            async with self._lock:
                try:
                    return await change()
                except Overtaken:
                    if record := await self._store.current_match(self.id):
                        self._adopt(record)
                        self._tell(None)
                    raise stale() from None

        # A caller that hangs up must not leave a change on disk but not in memory.
        return await asyncio.shield(locked())
