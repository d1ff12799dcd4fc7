"""One writer that commits all that is waiting, so that many moves share each wait for the disk."""

import asyncio
from collections.abc import Callable

from sqlalchemy import Connection, Engine

Write = Callable[[Connection], object]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> None:
        """Returns once the write is on disk, whole, or raises and leaves none of it."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        await asyncio.shield(done)

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await asyncio.to_thread(self._commit_all, [write for write, _ in batch])
            for (_, done), error in zip(batch, errors, strict=True):
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(None)

    def _commit_all(self, writes: list[Write]) -> list[Exception | None]:
        try:
            with self._engine.begin() as connection:
                for write in writes:
                    write(connection)
        except Exception as error:
            if len(writes) == 1:
                return [error]
            # One table's failure must not cost the others their moves.
            return [self._commit_all([write])[0] for write in writes]
        return [None] * len(writes)
