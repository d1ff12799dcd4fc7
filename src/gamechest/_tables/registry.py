"""The tables in memory: loaded from the store on demand, and unloaded when idle."""

import asyncio
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Timeline
from gamechest._tables import bot_turns, clocks, events, records
from gamechest._tables.background_tasks import BackgroundTasks
from gamechest._tables.interfaces import Store, Workers
from gamechest._tables.keys import new_table_id
from gamechest._tables.moves import with_chance
from gamechest._tables.records import Settings
from gamechest._tables.roster import Roster
from gamechest._tables.table import Table, unknown_table

_ID = re.compile(r"[0-9a-f]{24}")


class Registry:
    """It also runs the bots and clocks of the tables that are loaded."""

    def __init__(self, store: Store, workers: Workers, idle_seconds: float) -> None:
        self._store = store
        self._workers = workers
        self._tables: dict[str, Table] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks = BackgroundTasks()
        self._tasks.start("unload", partial(self._unload_idle, idle_seconds))

    async def create(
        self, timeline: Timeline, roster: Roster, settings: Settings, table_id: str | None = None
    ) -> Table:
        timeline.extend(await with_chance(self._workers, timeline, []))
        record = records.new_match(table_id or new_table_id(), 1, 0, timeline, roster, settings)
        await self._store.add_match(record)
        return self._add(Table(self._store, self._workers, record, timeline))

    async def find(self, table_id: str) -> Table:
        if table_id not in self._tables and _ID.fullmatch(table_id):
            async with self._loading.setdefault(table_id, asyncio.Lock()):
                if table_id not in self._tables and (record := await self._store.load(table_id)):
                    replay = partial(Table, self._store, self._workers, record)
                    self._add(await self._workers.in_thread(replay))
        if (table := self._tables.get(table_id)) is None:
            raise unknown_table()
        table.presence.last_used = time.monotonic()
        return table

    async def refresh(self, table_ids: Iterable[str]) -> None:
        """After the store has changed or deleted these tables by some other way."""
        for table in filter(None, map(self._tables.get, table_ids)):
            with suppress(GamechestError):
                await table.transact(table.catch_up)

    async def close(self) -> None:
        await self._tasks.close()

    def _add(self, table: Table) -> Table:
        self._tables[table.id] = table
        table.listeners.add(partial(self._on_event, table))
        self._on_event(table, events.SeatsChanged())
        return table

    def _remove(self, table: Table) -> None:
        self._tables.pop(table.id, None)
        self._tasks.stop(("bots", table.id))
        self._tasks.stop(("clock", table.id))
        # Its listeners refer back to it, which would leave it to the slow cycle collector.
        table.listeners.clear()

    def _on_event(self, table: Table, event: events.TableEvent) -> None:
        match event:
            case events.Moved() | events.TakenBack() | events.ClockResumed():
                self._start_turn(table)
            case events.PresenceChanged() if table.clock_paused is not None:
                if any(table.roster.seats_of(key) for key in table.presence.all_keys()):
                    table.resume_clock()
            case events.MatchStarted() | events.SeatsChanged():
                if not table.roster.has_only_bots:
                    self._workers.warm_up(table.timeline.setup.game, table.roster.has_bots)
                self._start_turn(table)
            case events.TableDeleted():
                self._remove(table)

    def _start_turn(self, table: Table) -> None:
        if table.is_bots_turn:
            self._tasks.start(("bots", table.id), partial(bot_turns.play, table))
        if clocks.running(table) is not None:
            self._tasks.start(("clock", table.id), partial(clocks.keep_time, table))

    async def _unload_idle(self, idle_seconds: float) -> None:
        while True:
            await asyncio.sleep(idle_seconds / 5)
            long_ago = time.monotonic() - idle_seconds
            for table in [each for each in self._tables.values() if _is_idle(each, long_ago)]:
                # It waits for the lock, since bots alone are nearly always in mid-move.
                with suppress(GamechestError):
                    await table.transact(partial(self._unload, table, long_ago))

    async def _unload(self, table: Table, long_ago: float) -> None:
        if _is_idle(table, long_ago):
            self._remove(table)


def _is_idle(table: Table, long_ago: float) -> bool:
    # Bots alone would keep a clock with an increment running for ever.
    is_timed = clocks.running(table) is not None and not table.roster.has_only_bots
    return table.presence.last_used < long_ago and not table.presence.keys and not is_timed
