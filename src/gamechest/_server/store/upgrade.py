"""Opening the database: making a new one, or backing up and migrating an older one."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError

from gamechest._core.errors import GamechestError, printable
from gamechest._server.store import postgres, schema
from gamechest._server.store.backup import back_up_file
from gamechest._server.store.engine import CHOOSE_ANOTHER, Location, cause_of, describe, engine_for


def open_database(location: Location, uses_wal: bool = True) -> Engine:
    """An engine on an up-to-date database that has been shown to be writable.

    Without a write-ahead log, an SQLite file holds all of each commit by itself.
    """
    engine, name = engine_for(location), describe(location)
    try:
        with ExitStack() as until_committed, engine.begin() as connection:
            postgres.lock_for_upgrade(connection)
            revision = _revision(connection, name)
            if revision is None:
                schema.create(connection)
            elif revision != schema.REVISION:
                print(f"Upgrading {name} for this version of Gamechest.", file=sys.stderr)
                if isinstance(location, Path):
                    until_committed.enter_context(_backed_up(location, revision))
                migrate(connection)
        if isinstance(location, Path) and uses_wal:
            with closing(engine.raw_connection()) as raw:
                raw.cursor().execute("PRAGMA journal_mode=WAL")
    except (DBAPIError, sqlite3.Error, GamechestError) as error:
        engine.dispose()
        if isinstance(error, GamechestError):
            raise
        message = f"Cannot keep games in {name}: {cause_of(error)}. {CHOOSE_ANOTHER}"
        raise GamechestError("bad_database", message) from None
    return engine


def migrate(connection: Connection, revision: str = "head") -> None:
    from alembic import command, config  # slow to load

    settings = config.Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(settings, revision)


def _revision(connection: Connection, name: str) -> str | None:
    """None for an empty database. Raises for one that this release must not touch."""
    if not (present := set(inspect(connection).get_table_names())):
        return None
    if not {"alembic_version", "steps"} <= present:
        message = f"{name} is a database, but not one of Gamechest's. {CHOOSE_ANOTHER}"
        raise GamechestError("bad_database", message)
    revision = str(connection.scalar(text("SELECT version_num FROM alembic_version")))
    if revision not in [str(known) for known in range(1, int(schema.REVISION) + 1)]:
        message = f"{name} was last used by a newer Gamechest. Upgrade Gamechest to open it."
        raise GamechestError("newer_database", message)
    return revision


@contextmanager
def _backed_up(path: Path, revision: str) -> Iterator[None]:
    suffixes = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (path.with_name(f"{path.name}.revision-{revision}{s}.backup") for s in suffixes)
    backup = next(name for name in names if not os.path.lexists(name))
    back_up_file(path, backup)
    print(f"A copy from before the upgrade is in {printable(backup)}", file=sys.stderr)
    try:
        yield
    except DBAPIError:
        # The upgrade was rolled back. A service that keeps retrying must not fill the disk.
        backup.unlink()
        raise
