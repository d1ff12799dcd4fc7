"""The server's store, on an SQLite file in memory whose changes go to the browser's storage."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection

from gamechest._core.errors import GamechestError
from gamechest._pocket.host import Host
from gamechest._server.store.sql_store import SqlStore
from gamechest._server.store.upgrade import open_database
from gamechest._server.store.writer import Write

T = TypeVar("T")


class PocketStore(SqlStore):
    def __init__(self, path: Path, host: Host) -> None:
        super().__init__(open_database(path, uses_wal=False))
        self._host = host
        self._saving = asyncio.Lock()
        """Nothing may read or build on a write that could yet be undone."""

    async def read(self, query: Callable[[Connection], T]) -> T:
        async with self._saving:
            return await super().read(query)

    async def write(self, write: Write) -> Any:
        # Shielded, so that a cancelled task leaves no write half way to storage.
        return await asyncio.shield(self._write(write))

    async def _write(self, write: Write) -> Any:
        async with self._saving:
            returned = await super().write(write)
            if await self._host.save():
                return returned
            # SQLite's cache may still hold the pages that were undone.
            self.engine.dispose()
            message = "There is no room to save that, so nothing was changed."
            raise GamechestError("storage_full", message)
