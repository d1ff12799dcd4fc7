"""The tables in memory: read from the store when asked for, and let go when idle."""

import asyncio
import re
import secrets
import time
from contextlib import suppress
from functools import partial

from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Timeline
from gamechest._server import clocks, garbage, limits
from gamechest._server.bot_turns import BotTurns
from gamechest._server.chance import Chance
from gamechest._server.chores import Chores
from gamechest._server.company import Company
from gamechest._server.matches import Settings, opening_record
from gamechest._server.other_servers import OtherServers
from gamechest._server.store import codes, records
from gamechest._server.store.records import MatchRecord
from gamechest._server.store.store import Store
from gamechest._server.table import Table, unknown_table

_ID = re.compile(r"[0-9a-f]{24}")


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.bots = BotTurns()
        self.allowances = limits.Allowances()
        self.sockets = 0
        self._chance = Chance()
        self._chores = Chores()
        self._open: dict[str, Table] = {}
        self._loading = asyncio.Lock()
        self._others = OtherServers(store, self._open) if store.is_shared else None
        self._chores.start("tidy", self._tidy)
        self._chores.start("garbage", garbage.keep_sweeping)

    async def create(
        self, client: str, so_far: Timeline, company: Company, settings: Settings
    ) -> Table:
        if any(seat.bot is not None for seat in company.seats):
            self.bots.require_room()
        self.allowances.new_tables.spend(client)
        so_far.extend(await self._chance.after(so_far, []))
        record = opening_record(secrets.token_hex(12), so_far, company, settings)
        await self.store.write(lambda db: records.add_match(db, record))
        return self._keep(record, so_far)

    async def find(self, table_id: str) -> Table:
        if table_id not in self._open and _ID.fullmatch(table_id):
            async with self._loading:
                read = partial(records.current_match, table_id=table_id)
                if table_id not in self._open and (record := await self.store.read(read)):
                    self._keep(record)
        if table := self._open.get(table_id):
            table.room.used = time.monotonic()
            if self._others:
                await self._others.consult(table)
        if table is None or table.is_deleted:
            raise unknown_table()
        return table

    async def close(self) -> None:
        await self._chores.close()
        if self._others:
            await self._others.close()
        self.bots.close()
        self._chance.close()
        await self.store.close()

    def _keep(self, record: MatchRecord, fresh: Timeline | None = None) -> Table:
        table = self._open[record.table_id] = Table(self.store, self._chance, record, fresh)
        table.listeners.add(partial(self._attend, table))
        if self._others:
            self._others.introduce(table)
        self._attend(table, None)
        return table

    def _attend(self, table: Table, frames: range | None) -> None:
        """Does what the server owes a table after a change."""
        if table.is_deleted:
            self._let_go(table)
            return
        if not frames or frames.start == 0:
            self._chance.expect(table.timeline)
            self.bots.expect(table)
        if self.bots.is_due(table):
            self._chores.start(("bots", table.id), partial(self.bots.play, table))
        if clocks.running(table) is not None:
            self._chores.start(("clock", table.id), partial(clocks.keep_time, table))

    def _let_go(self, table: Table) -> None:
        self._open.pop(table.id, None)
        self._chores.stop(("bots", table.id))
        self._chores.stop(("clock", table.id))
        # Its listeners point back at it, and would leave it to the slow collection of cycles.
        table.listeners.clear()
        if self._others:
            self._others.withdraw(table)

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 5)
            long_ago = time.monotonic() - limits.IDLE_SECONDS
            for table in list(self._open.values()):
                is_busy = table.room.keys or table.is_changing or clocks.running(table) is not None
                if table.room.used < long_ago and not is_busy:
                    self._let_go(table)
            self.allowances.forget_the_quiet()
            with suppress(GamechestError):
                await self.store.write(codes.forget_expired)
