"""Keeping this server's tables level with those of other servers on the same PostgreSQL."""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from gamechest._core.errors import GamechestError
from gamechest._server.chores import Chores
from gamechest._server.store import presence
from gamechest._server.store.records import Overtaken
from gamechest._server.store.store import Store
from gamechest._server.table import Table

_VOUCH_SECONDS = 10
_RETRY_SECONDS = 1


class OtherServers:
    def __init__(self, store: Store, tables: Mapping[str, Table]) -> None:
        self._name = secrets.token_hex(8)
        self._store = store
        self._tables = tables
        self._chores = Chores()
        self._unread: dict[str, int | None] = {}
        """For each table, the `at` to reach, or None to read all of it again."""
        self._unpublished: set[str] = set()
        self._chores.start("vouch", self._vouch)
        store.listen(self._heard, self._missed)

    def introduce(self, table: Table) -> None:
        table.room.publish = partial(self._publish_soon, table)

    def withdraw(self, table: Table) -> None:
        table.room.publish = None
        if not table.is_deleted and table.room.news():
            self._publish_soon(table)

    async def consult(self, table: Table) -> None:
        """Before a request, since its sender may have heard from another server a moment ago."""
        with suppress(GamechestError):
            await self._read(table, None)

    async def close(self) -> None:
        await self._chores.close()

    def _heard(self, table_id: str, at: int | None) -> None:
        table = self._tables.get(table_id)
        if table and (at is None or at > table.at):
            self._unread[table_id] = None if self._unread.get(table_id, at) is None else at
            self._chores.start(("read", table_id), partial(self._read_up, table))

    def _missed(self) -> None:
        for table in self._tables.values():
            self._heard(table.id, None)
            if table.room.keys:
                self._publish_soon(table)

    async def _read_up(self, table: Table) -> None:
        while table.id in self._unread:
            try:
                await self._read(table, self._unread.pop(table.id))
            except GamechestError as error:
                if error.code == "no_database":
                    self._unread[table.id] = None
                    await asyncio.sleep(_RETRY_SECONDS)

    async def _read(self, table: Table, at: int | None) -> None:
        async def hear() -> None:
            read = partial(presence.of_others, server=self._name, table_id=table.id)
            table.room.hear(await self._store.read(read))

        await table.refresh(at)
        if at is None:
            await table.alone(hear)

    def _publish_soon(self, table: Table) -> None:
        self._unpublished.add(table.id)
        self._chores.start(("publish", table.id), partial(self._publish, table))

    async def _publish(self, table: Table) -> None:
        while table.id in self._unpublished:
            self._unpublished.remove(table.id)
            news = table.room.news() if table.room.publish else None
            row = partial(presence.publish, server=self._name, table_id=table.id, at=table.at)
            try:
                await self._store.write(partial(row, news=news))
            except GamechestError:
                self._unpublished.add(table.id)
                await asyncio.sleep(_RETRY_SECONDS)
            except Overtaken:  # the table has been deleted
                self._unpublished.discard(table.id)

    async def _vouch(self) -> None:
        while True:
            with suppress(GamechestError):
                await self._store.write(partial(presence.keep_alive, server=self._name))
            await asyncio.sleep(_VOUCH_SECONDS)
