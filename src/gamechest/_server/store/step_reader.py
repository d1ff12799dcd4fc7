"""Reading other servers' moves: one query serves all the tables that are waiting."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from gamechest._core.errors import GamechestError
from gamechest._core.types import Json
from gamechest._server.store.sql_store import SqlStore

# A new match changes the roster's version too.
_ONLY_STEPS = """
SELECT known.*, steps.step
FROM unnest(%s::text[], %s::integer[], %s::integer[]) AS known (id, at, version)
JOIN tables ON tables.id = known.id AND tables.version = known.version
JOIN steps ON steps.table_id = known.id AND steps.at > known.at
WHERE tables.clock_at <= known.at
AND NOT EXISTS (SELECT FROM results WHERE table_id = known.id AND results.at > known.at)
ORDER BY steps.at
"""


class Known(NamedTuple):
    table_id: str
    at: int
    roster_version: int


class StepReader:
    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self._waiting: dict[Known, asyncio.Future[list[Json]]] = {}
        self._task: asyncio.Task[None] | None = None

    def steps_after(self, known: Known) -> asyncio.Future[list[Json]]:
        """None are given if anything else is new, such as a result, or if they cannot be read."""
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return self._waiting.setdefault(known, asyncio.get_running_loop().create_future())

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            try:
                found = await self._store.read(partial(_only_steps, wanted=list(batch)))
            except GamechestError:
                found = {}
            for known, done in batch.items():
                if not done.cancelled():
                    done.set_result(found.get(known, []))


def _only_steps(db: Connection, wanted: Sequence[Known]) -> dict[Known, list[Json]]:
    columns = tuple(list(column) for column in zip(*wanted, strict=True))
    found: dict[Known, list[Json]] = {}
    for *known, step in db.exec_driver_sql(_ONLY_STEPS, columns).all():
        found.setdefault(Known(*known), []).append(step)
    return found
