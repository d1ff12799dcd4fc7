"""Tables as rows: what is written at each change, and how a table is read back."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, Engine, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from gamechest._core.errors import GamechestError
from gamechest._core.rules import Json
from gamechest._server.store import schema
from gamechest._server.store.writer import Write, Writer

_log = logging.getLogger(__name__)


class Overtaken(Exception):
    """Another server on the same database changed this table first."""


@dataclass(frozen=True)
class MatchRecord:
    """A table's current match. `header` and `steps` are the lines of a saved game."""

    table_id: str
    host_key: str
    number: int
    at: int
    """The table's `at` when the match began. Its steps follow on from there."""
    header: Json
    seats: list[Json]
    steps: list[Json]


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)

    async def add_match(self, match: MatchRecord) -> None:
        """Begin a match, and with the first one its table."""

        def write(connection: Connection) -> None:
            if match.number == 1:
                table = {"id": match.table_id, "host_key": match.host_key, "created": _now()}
                connection.execute(insert(schema.tables), table)
            row = {column.name: getattr(match, column.name) for column in schema.matches.columns}
            connection.execute(insert(schema.matches), row)
            _insert_steps(connection, match.table_id, match.at, match.steps)

        await self._commit(write)

    async def add_steps(self, table_id: str, after: int, steps: Sequence[Json]) -> None:
        await self._commit(lambda connection: _insert_steps(connection, table_id, after, steps))

    async def reseat(self, table_id: str, number: int, old: list[Json], new: list[Json]) -> None:
        match = (schema.matches.c.table_id == table_id) & (schema.matches.c.number == number)

        def write(connection: Connection) -> None:
            if connection.scalar(select(schema.matches.c.seats).where(match)) != old:
                raise Overtaken
            connection.execute(update(schema.matches).where(match).values(seats=new))

        await self._commit(write)

    async def current_match(self, table_id: str) -> MatchRecord | None:
        try:
            return await asyncio.to_thread(self._read, table_id)
        except (DBAPIError, ValueError) as error:
            message = f"This table cannot be read: {getattr(error, 'orig', error)}."
            raise GamechestError("damaged_table", message) from None

    async def close(self) -> None:
        await self._writer.finish()
        self._engine.dispose()

    def _read(self, table_id: str) -> MatchRecord | None:
        matches, steps = schema.matches, schema.steps
        latest = (
            select(matches, schema.tables.c.host_key)
            .join(schema.tables)
            .where(matches.c.table_id == table_id)
            .order_by(matches.c.number.desc())
            .limit(1)
        )
        with self._engine.connect() as connection:
            match = connection.execute(latest).mappings().first()
            if match is None:
                return None
            its_steps = (steps.c.table_id == table_id) & (steps.c.at > match["at"])
            lines = connection.scalars(select(steps.c.step).where(its_steps).order_by(steps.c.at))
            return MatchRecord(**match, steps=list(lines))

    async def _commit(self, write: Write) -> None:
        try:
            await self._writer.commit(write)
        except IntegrityError:
            raise Overtaken from None
        except DBAPIError as error:
            _log.error("Cannot write to the database: %s", error.orig)
            message = f"That could not be saved ({error.orig}), so nothing was changed."
            raise GamechestError("not_saved", message) from None


def _insert_steps(connection: Connection, table_id: str, after: int, steps: Sequence[Json]) -> None:
    rows = [
        {"table_id": table_id, "at": at, "step": step, "made": _now()}
        for at, step in enumerate(steps, start=after + 1)
    ]
    if rows:
        connection.execute(insert(schema.steps), rows)


def _now() -> datetime:
    return datetime.now(UTC)
