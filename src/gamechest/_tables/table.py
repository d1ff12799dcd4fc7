"""One table. Every change is stored first, then applied in memory, then announced."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from gamechest._core.errors import GamechestError
from gamechest._core.formats import saves
from gamechest._core.frames import Frame, Step
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json, Outcome
from gamechest._tables import events, records, rulings
from gamechest._tables.interfaces import Conflict, Store, Workers
from gamechest._tables.presence import Presence
from gamechest._tables.records import MatchRecord, Replay, Settings, replay_match
from gamechest._tables.results import Result, result_now, roster_at_end
from gamechest._tables.roster import Roster

P = ParamSpec("P")
T = TypeVar("T")

_ATTEMPTS = 8


def stale() -> GamechestError:
    return GamechestError("stale", "The game has moved on since that was chosen.")


def unknown_table() -> GamechestError:
    return GamechestError("unknown_table", "There is no such table here.")


class Table:
    """The methods that change it must be called inside `transact`."""

    timeline: Timeline
    options: Json
    settings: Settings
    roster: Roster
    result: Result | None
    """Of this match, once it has ended. `results` has those of all the table's matches."""
    match_number: int
    started: datetime
    """When this match began."""
    at: int
    """Grows by one with each step, undo and new match, and never resets."""
    first_live_frame: int
    """Frames before this one are not animated for a device that catches up: they came before the
    last takeback, or they lead to a practice match's starting position."""
    takebacks: Counter[int]
    """By seat, in this match."""
    turn_started: float
    """On `time.monotonic`'s clock."""
    clock_paused: float | None
    """The seconds that the mover has spent, while the clock waits for a player to come back."""
    clock_checked: float | None = None
    """When the running clock was last looked at. A long gap means that the computer slept."""

    def __init__(
        self, store: Store, workers: Workers, record: MatchRecord, fresh: Timeline | None = None
    ) -> None:
        self.id = record.table_id
        self.store = store
        self.workers = workers
        self.listeners = events.Listeners()
        self.presence = Presence(self.listeners)
        self.results: list[Result] = []
        self.is_deleted = False
        self._lock = asyncio.Lock()
        if fresh:
            self._load(record, Replay.of_new(record, fresh))
        else:
            self._load(record, replay_match(record.header, record.steps))
            # Loading a table is no sign that anyone is at it: a look at the shelf does that too.
            if record.settings.seconds is not None:
                self.clock_paused = record.clock_spent

    @property
    def at_offset(self) -> int:
        """`at` minus the number of frames. Only a takeback or a new match changes it."""
        return self.at - len(self.timeline.frames)

    @property
    def match_roster(self) -> Roster:
        """Who plays this match. A seat given away after its end changes only the next one."""
        return roster_at_end(self.roster, self.result) if self.result else self.roster

    @property
    def outcome(self) -> Outcome | None:
        """At a club night the stored one stands, since the host may have given it."""
        return self.result.outcome if self.result and self.settings.club else self.timeline.outcome

    @property
    def is_bots_turn(self) -> bool:
        seat = self.timeline.turn
        return seat is not None and self.roster.seats[seat].bot is not None

    @property
    def has_hints(self) -> bool:
        """Unless the set-up said, they are off where two people play each other."""
        game, wanted = self.timeline.setup.game, self.settings.hints
        if wanted is None:
            people = sum(seat.bot is None or seat.owner is not None for seat in self.roster.seats)
            began_before_that_rule = self.roster.hints is None
            wanted = game.starts_with_hints and (people < 2 or began_before_that_rule)
        return wanted and game.hint_reason is not None

    def require_match(self, number: int) -> None:
        if number != self.match_number:
            raise stale()

    def require_no_club(self) -> None:
        if self.settings.club:
            raise GamechestError("club_board", "That cannot be done at a club night's board.")

    def require_over(self) -> None:
        if self.timeline.outcome is None:
            raise GamechestError("not_over", "This game has not ended yet.")

    async def require_at(self, at: int) -> None:
        if at > self.at:
            # The caller may have heard of a step on another server before this one has.
            await self.catch_up()
        if at != self.at:
            raise stale()

    def resume_clock(self) -> None:
        if self.clock_paused is not None:
            self.turn_started, self.clock_paused = time.monotonic() - self.clock_paused, None
            self.listeners.emit(events.ClockResumed())

    async def transact(self, work: Callable[[], Awaitable[T]]) -> T:
        """Run `work` under the table's lock, and again if another server got in first.

        The caller must not be cancelled meanwhile. One that may be uses `@transaction`.
        """
        async with self._lock:
            for _attempt in range(_ATTEMPTS):
                if self.is_deleted:
                    raise unknown_table()
                try:
                    return await work()
                except Conflict:
                    await self.catch_up()
        raise stale()

    async def append(self, frames: list[Frame], ruled: Outcome | None = None) -> range:
        """Add one ply, and return the indexes of its frames. A last ply may have been `ruled`."""
        steps = [saves.step_json(frame.step) for frame in frames]
        if outcome := ruled or self.timeline.outcome_after(frames[-1]):
            number, game = self.match_number, self.timeline.setup.game.id
            at = self.at + len(steps)
            counts = self.settings.is_scored and outcome.reason != rulings.FORFEIT
            result = result_now(number, at, game, outcome, self.roster, self.takebacks, counts)
            await self.store.end_match(self.id, steps, result, self.roster.version)
            self._add_results([result])
        else:
            await self.store.add_steps(self.id, self.at, steps)
        start = len(self.timeline.frames)
        self.timeline.extend(frames)
        self.at += len(frames)
        self.turn_started = time.monotonic()
        if self.clock_paused:
            self.clock_paused = 0
        ply = range(start, start + len(frames))
        self._announce_ply(ply)
        return ply

    async def take_back(self, seat: int, moves: int) -> None:
        steps = [saves.step_json(Step(seat, do="undo"))] * moves
        await self.store.add_steps(self.id, self.at, steps)
        self.add_stored(steps)

    async def update_roster(self, roster: Roster) -> None:
        roster = roster.following(self.roster)
        await self.store.save_roster(self.id, self.match_number, roster)
        self._set_roster(roster)

    async def start_match(self, timeline: Timeline, roster: Roster, settings: Settings) -> None:
        roster = replace(roster, version=self.roster.version + 1)
        number, at = self.match_number + 1, self.at + 1
        record = records.new_match(self.id, number, at, timeline, roster, settings)
        await self.store.add_match(record)
        self._load(record, Replay.of_new(record, timeline))
        self._announce_match()

    async def delete(self) -> None:
        await self.store.delete(self.id)
        self._set_deleted()

    async def catch_up(self) -> None:
        """Take in whatever other servers have stored."""
        record = await self.store.load(self.id, self.at)
        if record is None:
            self._set_deleted()
        elif record.number != self.match_number:
            replay = partial(replay_match, record.header, record.steps)
            self._load(record, await self.workers.in_thread(replay))
            self._announce_match()
        else:
            if record.roster.version != self.roster.version:
                self._set_roster(record.roster)
            if record.steps:
                self._add_results(record.results)
                self.add_stored(record.steps, record.clock_spent)
            elif record.results:
                self.result = record.results[-1]  # a club night's host may have corrected it
            elif self.clock_paused is not None:
                self.clock_paused = record.clock_spent  # it may be running on another server

    def add_stored(self, steps: Sequence[Json], clock_spent: float = 0) -> None:
        """Take in this match's next steps, which are in the store already."""
        start, moves = len(self.timeline.frames), self.timeline.count_moves()
        frames_left = records.replay_steps(self.timeline, steps, self.takebacks)
        self.at += len(steps)
        self.turn_started, self.clock_paused = time.monotonic() - clock_spent, None
        if frames_left is not None:
            start = self.first_live_frame = frames_left
            moves = 0
            self.listeners.emit(events.TakenBack(frames_left))
        for ply in self.timeline.plies(moves + 1):
            if ply.start >= start:
                self._announce_ply(ply)

    def _load(self, record: MatchRecord, replay: Replay) -> None:
        self.timeline, self.first_live_frame, self.takebacks = replay
        self.options = self.timeline.rules.options.model_dump()
        self.match_number, self.settings = record.number, record.settings
        self.roster, self.started = record.roster, record.started
        self._add_results(record.results)
        self.at = record.after + len(record.steps)
        self.turn_started, self.clock_paused = time.monotonic() - record.clock_spent, None

    def _add_results(self, results: Sequence[Result]) -> None:
        self.results += results
        self.result = next((r for r in results if r.match_number == self.match_number), None)

    def _set_roster(self, roster: Roster) -> None:
        old, self.roster = self.roster, roster
        if (old.host, old.people, [*old.seats]) != (roster.host, roster.people, [*roster.seats]):
            self.listeners.emit(events.SeatsChanged())
        elif (old.draw, old.takeback, old.claims) != (roster.draw, roster.takeback, roster.claims):
            self.listeners.emit(events.OfferChanged())

    def _set_deleted(self) -> None:
        self.is_deleted = True
        self.listeners.emit(events.TableDeleted())

    def _announce_match(self) -> None:
        # A practice match starts from a reviewed position, so its earlier steps are not animated.
        end = len(self.timeline.frames)
        opening, *plies = self.timeline.plies() if self.settings.is_scored else [range(end, end)]
        self.listeners.emit(events.MatchStarted(opening))
        for ply in plies:
            self._announce_ply(ply)

    def _announce_ply(self, ply: range) -> None:
        if self.result and ply.stop == len(self.timeline.frames):
            self.listeners.emit(events.MatchEnded(ply, self.result))
        else:
            self.listeners.emit(events.Moved(ply))


def transaction(
    work: Callable[Concatenate[Table, P], Awaitable[T]],
) -> Callable[Concatenate[Table, P], Coroutine[Any, Any, T]]:
    """Runs a function inside `Table.transact`, and to its end even if the caller is cancelled.

    Otherwise a caller that hangs up could leave a change in the store but not in memory.
    """

    @wraps(work)
    async def run(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def attempt() -> T | GamechestError:
            try:
                return await table.transact(lambda: work(table, *args, **kwargs))
            except GamechestError as refusal:
                return refusal  # raised here, asyncio would log it if the caller has gone

        answer = await asyncio.shield(attempt())
        if isinstance(answer, GamechestError):
            raise answer
        return answer

    return run
