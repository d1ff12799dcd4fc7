"""The plainest store and workers that `_tables` can run on, and a table to test with."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from functools import wraps

from gamechest._bots.bot import load_kernel
from gamechest._core.errors import GamechestError
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline
from gamechest._tables import moves, seating
from gamechest._tables.interfaces import Conflict
from gamechest._tables.keys import hash_key
from gamechest._tables.records import Settings
from gamechest._tables.registry import Registry
from gamechest._tables.roster import Roster
from gamechest._tables.roster_view import roster_json
from gamechest._tables.snapshots import Viewer

ANN_KEY, BO_KEY, CY_KEY = map(hash_key, ("ann", "bo", "cy"))


class MemoryStore:
    """Holds each table's current match as one `MatchRecord`."""

    def __init__(self):
        self.records = {}
        self.is_full = False

    async def load(self, table_id, known_at=-1):
        if (record := self.records.get(table_id)) is None:
            return None
        after = max(known_at, record.after)
        results = [result for result in record.results if result.at > known_at]
        steps = record.steps[after - record.after :]
        return replace(record, after=after, steps=steps, results=results)

    async def add_match(self, record):
        if record.number > 1:
            old = await self._current(record.table_id, record.after - 1, record.roster.version - 1)
            record = replace(record, results=[*old.results, *record.results])
        self.records[record.table_id] = record

    async def add_steps(self, table_id, after, steps):
        old = await self._current(table_id, at=after)
        self.records[table_id] = replace(old, steps=[*old.steps, *steps], clock_spent=0)

    async def end_match(self, table_id, steps, result, roster_version):
        old = await self._current(table_id, result.at - len(steps), roster_version)
        steps, results = [*old.steps, *steps], [*old.results, result]
        self.records[table_id] = replace(old, steps=steps, results=results)

    async def save_roster(self, table_id, match_number, roster):
        old = await self._current(table_id, version=roster.version - 1)
        self.records[table_id] = replace(old, roster=roster)

    async def save_clock(self, table_id, at, spent):
        self.records[table_id] = replace(await self._current(table_id), clock_spent=spent)

    async def delete(self, table_id):
        del self.records[table_id]

    async def _current(self, table_id, at=None, version=None):
        await asyncio.sleep(0)  # as a real store does, so that races can happen
        if self.is_full:
            raise GamechestError("not_saved", "The store is full.")
        record = self.records.get(table_id)
        if not record or at not in (None, record.after + len(record.steps)):
            raise Conflict
        if version not in (None, record.roster.version):
            raise Conflict
        return record


class InlineWorkers:
    """Runs each job at once, and without kernels."""

    def warm_up(self, game, has_bots):
        pass

    def background(self, is_watched):
        return nullcontext()

    async def in_thread(self, job):
        return job()

    async def search(self, job):
        return job(lambda game: False)

    async def simulate(self, job):
        return job()


class KernelWorkers(InlineWorkers):
    async def search(self, job):
        return job(load_kernel)


def registry_on(store, idle_seconds=300):
    return Registry(store, InlineWorkers(), idle_seconds)


async def new_table(game="chess", seats=None, options=None, **settings):
    """Ann hosts. Unless `seats` says otherwise, Bo has joined her from his own device."""
    wanted = seats or [{"name": "Ann"}, {"open": True}]
    setup = set_up(game, len(wanted), options)
    roster = seating.with_seats(Roster(ANN_KEY), setup.game, wanted, ANN_KEY)
    table = await registry_on(MemoryStore()).create(Timeline(setup), roster, Settings(**settings))
    if not seats:
        await seating.join(table, "Bo", BO_KEY)
    return table


async def reloaded(table):
    """The same table, as another server or a restarted one has it."""
    return await registry_on(table.store).find(table.id)


async def play(table, *texts):
    """Each move is made by whoever has the turn."""
    for text in texts:
        mover = table.roster.people[table.roster.seats[table.timeline.turn].person]
        await moves.play(table, mover.key, table.at, text, lambda frames: None)


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110  (any condition, so there is no event to wait for)
            await asyncio.sleep(0.001)


def scores(table):
    """Wins and games, by name."""
    told = roster_json(table, Viewer())
    rows = [*told["people"], told["bots"] | {"name": "bots"}]
    return {row["name"]: (row["wins"], row["games"]) for row in rows if row["games"]}


def in_event_loop(test):
    """Runs an async test on a thread of its own, since Playwright may hold this one's loop."""

    @wraps(test)
    def run(*args, **kwargs):
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, test(*args, **kwargs)).result()

    return run
