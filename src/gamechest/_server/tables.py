"""The tables in memory, each read from the store when first asked for."""

import asyncio
import re
import secrets
from collections.abc import Sequence

from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Timeline
from gamechest._server.bot_turns import BotTurns
from gamechest._server.chance import Chance
from gamechest._server.seats import Seat
from gamechest._server.store.store import MatchRecord, Store
from gamechest._server.table import Table, opening_record

_ID = re.compile(r"[0-9a-f]{24}")


class Tables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._bots = BotTurns()
        self._chance = Chance()
        self._open: dict[str, Table] = {}
        self._loading = asyncio.Lock()

    async def create(self, so_far: Timeline, seats: Sequence[Seat], host_key: str) -> Table:
        so_far.extend(await self._chance.after(so_far, []))
        record = opening_record(secrets.token_hex(12), host_key, 1, 0, so_far, seats)
        await self._store.add_match(record)
        return self._keep(record, so_far)

    async def find(self, table_id: str) -> Table:
        if table_id not in self._open and _ID.fullmatch(table_id):
            async with self._loading:
                if table_id not in self._open and (
                    row := await self._store.current_match(table_id)
                ):
                    self._keep(row)
        if table_id not in self._open:
            raise GamechestError("unknown_table", "There is no such table here.")
        return self._open[table_id]

    async def close(self) -> None:
        await self._bots.close()
        self._chance.close()
        await self._store.close()

    def _keep(self, record: MatchRecord, fresh: Timeline | None = None) -> Table:
        table = self._open[record.table_id] = Table(self._store, self._chance, record, fresh)
        self._chance.expect(table.timeline)
        self._bots.attend(table)
        return table
