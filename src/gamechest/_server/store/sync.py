"""Keeping this server's tables in sync with those of other servers on the same PostgreSQL."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial

from gamechest._core.errors import GamechestError
from gamechest._server.store import postgres, presence
from gamechest._server.store.sql_store import SqlStore
from gamechest._server.store.step_reader import Known, StepReader
from gamechest._tables.interfaces import Conflict, Workers
from gamechest._tables.registry import Registry
from gamechest._tables.table import Table, transaction, unknown_table

_HEARTBEAT_SECONDS = 10
_RETRY_SECONDS = 1


class SyncedRegistry(Registry):
    def __init__(self, store: SqlStore, workers: Workers, idle_seconds: float) -> None:
        super().__init__(store, workers, idle_seconds)
        self._sql = store
        self._steps = StepReader(store)
        self._server_id = secrets.token_hex(8)
        self._to_read: dict[str, int | None] = {}
        """For each table, the `at` to reach, or None to read its roster and presence as well."""
        self._to_publish: set[str] = set()
        self._tasks.start("heartbeat", self._heartbeat)
        soon = asyncio.get_running_loop().call_soon_threadsafe
        self._listener = postgres.Listener(
            store.engine,
            lambda table_id, at: soon(self._on_notify, table_id, at),
            lambda: soon(self._on_reconnect),
        )
        self._listener.start()

    async def find(self, table_id: str) -> Table:
        table = await super().find(table_id)
        # The caller may have heard from another server a moment ago, ahead of its notification.
        with suppress(GamechestError):
            await transaction(self._read)(table, None)
        if table.is_deleted:
            raise unknown_table()
        return table

    async def close(self) -> None:
        await super().close()
        self._listener.close()

    def _add(self, table: Table) -> Table:
        super()._add(table)
        table.presence.on_local_change = partial(self._publish_soon, table)
        return table

    def _remove(self, table: Table) -> None:
        super()._remove(table)
        table.presence.on_local_change = None
        if not table.is_deleted and table.presence.local_state():
            self._publish_soon(table)

    def _on_notify(self, table_id: str, at: int | None) -> None:
        table = self._tables.get(table_id)
        if table and (at is None or at > table.at):
            self._to_read[table_id] = None if self._to_read.get(table_id, at) is None else at
            self._tasks.start(("read", table_id), partial(self._read_pending, table))

    def _on_reconnect(self) -> None:
        for table in self._tables.values():
            self._on_notify(table.id, None)
            if table.presence.keys:
                self._publish_soon(table)

    async def _read_pending(self, table: Table) -> None:
        while table.id in self._to_read:
            try:
                await transaction(self._read)(table, self._to_read.pop(table.id))
            except GamechestError as error:
                if error.code == "no_database":
                    self._to_read[table.id] = None
                    await asyncio.sleep(_RETRY_SECONDS)

    async def _read(self, table: Table, at: int | None) -> None:
        if at is not None and at > table.at:
            known = Known(table.id, table.at, table.roster.version)
            if steps := await self._steps.steps_after(known):
                table.add_stored(steps)
        if at is None or at > table.at:
            await table.catch_up()
        if at is None:
            query = partial(presence.of_others, server=self._server_id, table_id=table.id)
            table.presence.set_remote(await self._sql.read(query))

    def _publish_soon(self, table: Table) -> None:
        self._to_publish.add(table.id)
        self._tasks.start(("publish", table.id), partial(self._publish, table))

    async def _publish(self, table: Table) -> None:
        while table.id in self._to_publish:
            self._to_publish.remove(table.id)
            is_loaded = table.presence.on_local_change is not None
            state = table.presence.local_state() if is_loaded else None
            row = {"server": self._server_id, "table_id": table.id, "news": state}
            try:
                await self._sql.write(partial(presence.publish, row=row))
            except GamechestError:
                self._to_publish.add(table.id)
                await asyncio.sleep(_RETRY_SECONDS)
            except Conflict:  # the table has been deleted
                self._to_publish.discard(table.id)

    async def _heartbeat(self) -> None:
        while True:
            with suppress(GamechestError):
                await self._sql.write(partial(presence.heartbeat, server=self._server_id))
            await asyncio.sleep(_HEARTBEAT_SECONDS)
