"""The database as the event loop uses it: reads on threads, and writes through one writer."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from gamechest._core.errors import GamechestError
from gamechest._server.store import postgres
from gamechest._server.store.database import at_one_moment, cause_of
from gamechest._server.store.records import Overtaken
from gamechest._server.store.writer import Write, Writer

_log = logging.getLogger(__name__)

Result = TypeVar("Result")


class Store:
    def __init__(self, engine: Engine) -> None:
        self.is_shared = postgres.is_shared(engine)
        self._engine = engine
        self._writer = Writer(engine)
        self._listener: postgres.Listener | None = None
        self._last_failure = ""

    def listen(self, heard: Callable[[str, int | None], None], missed: Callable[[], None]) -> None:
        """Hear of other servers' changes: a table, and its new `at` if that is what changed."""
        if self.is_shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = postgres.Listener(
                self._engine, lambda table, at: soon(heard, table, at), lambda: soon(missed)
            )
            self._listener.start()

    async def read(self, query: Callable[[Connection], Result]) -> Result:
        def reading() -> Result:
            with at_one_moment(self._engine) as connection:
                return query(connection)

        try:
            return await asyncio.to_thread(reading)
        except (SQLAlchemyError, ValueError) as error:
            if self.is_shared and isinstance(error, SQLAlchemyError):
                message = "The database is not answering. Try again in a moment."
                raise GamechestError("no_database", message) from None
            message = f"This table cannot be read: {cause_of(error)}."
            raise GamechestError("damaged_table", message) from None

    async def write(self, write: Write) -> None:
        try:
            await self._writer.commit(write)
        except IntegrityError:
            raise Overtaken from None
        except SQLAlchemyError as error:
            cause = cause_of(error)
            if cause != self._last_failure:
                _log.error("Cannot write to the database: %s", cause)
            self._last_failure = cause
            # A connection that breaks in mid-commit does not say which way the commit went.
            message = (
                "The database did not confirm that. Send it again: it counts once."
                if self.is_shared
                else f"That could not be saved ({cause}), so nothing was changed."
            )
            raise GamechestError("not_saved", message) from None
        self._last_failure = ""

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
        await self._writer.finish()
        self._engine.dispose()
