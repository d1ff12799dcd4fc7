"""What a running server holds, wired together: its store, workers, tables and rate limits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from gamechest._core.errors import GamechestError
from gamechest._server import gc_tuning, limits
from gamechest._server.devices import Devices
from gamechest._server.limits import RateLimit
from gamechest._server.store import codes
from gamechest._server.store.sql_store import SqlStore
from gamechest._server.store.sync import SyncedRegistry
from gamechest._tables.background_tasks import BackgroundTasks
from gamechest._tables.interfaces import Workers
from gamechest._tables.keys import hash_key, new_key, new_table_id
from gamechest._tables.registry import Registry

T = TypeVar("T")


class LimitedWorkers(Workers, Protocol):
    def require_room(self) -> None:
        """Refuse new work from a client who has too much waiting."""

    def close(self) -> None: ...


class Pool(Protocol):
    async def run(self, job: Callable[..., T], *args: object) -> T: ...

    def close(self) -> None: ...


class Services:
    def __init__(self, store: SqlStore, workers: LimitedWorkers, uploads: Pool) -> None:
        self.store = store
        self.workers = workers
        self.uploads = uploads
        registry = SyncedRegistry if self.store.is_shared else Registry
        self.tables = registry(self.store, self.workers, limits.IDLE_SECONDS)
        self.devices = Devices(self.store, self.tables)
        self.open_sockets = 0
        too_many_tables = f"One address may start {limits.NEW_TABLES_AN_HOUR:,} tables an hour."
        self.new_tables = RateLimit(limits.NEW_TABLES_AN_HOUR, 3600, too_many_tables)
        self.guesses = RateLimit(limits.WRONG_CODES_A_MINUTE, 60, "That is too many wrong codes.")
        self.reactions = RateLimit(limits.REACTIONS_A_MINUTE, 60, "That is a lot of reactions.")
        self.claims = RateLimit(limits.CLAIMS_A_MINUTE, 60, "That is a lot of asking.")
        self._tasks = BackgroundTasks()
        self._tasks.start("expire", self._expire)
        self._tasks.start("gc", gc_tuning.collect_periodically)

    def new_id_and_key(self) -> tuple[str, str]:
        """For a table and its host."""
        return new_table_id(), new_key()

    def restored_id_and_key(self, device_key: str, source: str) -> tuple[str, str]:
        """For an id in a backup. They are one device's own, so no file can name another's table."""
        return hash_key(f"id {device_key} {source}")[:24], hash_key(f"key {device_key} {source}")[
            :32
        ]

    async def close(self) -> None:
        await self._tasks.close()
        await self.tables.close()
        self.workers.close()
        self.uploads.close()
        await self.store.close()

    async def _expire(self) -> None:
        while True:
            await asyncio.sleep(limits.IDLE_SECONDS / 5)
            quota = self.store.quota
            requests = self.new_tables, self.guesses, self.reactions, self.claims
            for limit in (*requests, quota.new_bytes, quota.steps):
                limit.forget_full_buckets()
            with suppress(GamechestError):
                await self.store.write(codes.delete_expired)
