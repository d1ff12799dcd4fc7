"""Group commit: one writer commits all that is waiting, so many moves share each disk sync."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Engine, bindparam, insert, select

from gamechest._core.types import Json
from gamechest._server.store import postgres
from gamechest._server.store.players import listings
from gamechest._server.store.schema import results, tables

_ROWS_AT_ONCE = 250

# A result names who sat where. If another server has changed the roster since, the subquery gives
# NULL for a primary key, and the write fails as a conflict.
_INSERT_RESULT = insert(results).values(
    table_id=select(tables.c.id)
    .where(tables.c.id == bindparam("id"), tables.c.version == bindparam("roster_version"))
    .scalar_subquery()
)


class Steps(NamedTuple):
    table_id: str
    after: int
    lines: Sequence[Json]
    result: Json | None = None
    """From `rows.result_values`, if these steps end the match."""


Write = Steps | Callable[[Connection], object]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: list[tuple[Write, asyncio.Future[Any]]] = []
        self._task: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1)

    def commit(self, write: Write) -> asyncio.Future[Any]:
        """Gives what the write returns, once all of it is on disk. Otherwise none of it is."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            answers = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._commit_all, [write for write, _ in batch]
            )
            for (_, done), answer in zip(batch, answers, strict=True):
                if done.cancelled():
                    continue
                if isinstance(answer, Exception):
                    done.set_exception(answer)
                else:
                    done.set_result(answer)

    def _commit_all(self, writes: list[Write]) -> list[object]:
        """For each write, what it returned or raised."""
        is_connected = False
        try:
            with self._engine.begin() as connection:
                is_connected = True
                insert_steps(connection, [write for write in writes if isinstance(write, Steps)])
                return [None if isinstance(w, Steps) else w(connection) for w in writes]
        except Exception as error:
            if len(writes) == 1 or not is_connected:
                return [error] * len(writes)
            # One table's failure must not cost the others their moves.
            half = len(writes) // 2
            return self._commit_all(writes[:half]) + self._commit_all(writes[half:])


def insert_steps(connection: Connection, batch: Sequence[Steps]) -> None:
    """Many rows a statement, since this thread has to wait for the GIL after each one."""
    # Sorted, so that two servers' batches cannot each hold a row that the other is waiting for.
    rows = sorted(
        (table_id, at, orjson.dumps(line).decode())
        for table_id, after, lines, _result in batch
        for at, line in enumerate(lines, start=after + 1)
    )
    is_postgres = connection.dialect.name == "postgresql"
    mark = "%s" if is_postgres else "?"
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        values = ",".join([f"({mark},{mark},{mark},CURRENT_TIMESTAMP)"] * len(some))
        connection.exec_driver_sql(
            f"INSERT INTO steps (table_id, at, step, made) VALUES {values}",
            tuple(value for row in some for value in row),
        )
    if ended := [steps.result for steps in batch if steps.result]:
        connection.execute(_INSERT_RESULT, ended)
        listings.list_new_results(connection, ended)
    if rows and is_postgres:
        postgres.notify_steps(connection, {table_id: at for table_id, at, _ in rows})
