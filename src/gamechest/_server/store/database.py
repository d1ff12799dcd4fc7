"""Finding, opening and upgrading the database."""

import sqlite3
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from gamechest._core.errors import GamechestError, clipped
from gamechest._server.store import postgres
from gamechest._server.store.schema import REVISION, metadata

Place = Path | URL
"""An SQLite file, or a PostgreSQL database."""

_ELSEWHERE = "Choose another place with --db."


def database_place(given: str | None) -> Place:
    if not given:
        return user_data_path("gamechest", appauthor=False) / "gamechest.db"
    scheme, is_url, _ = given.partition("://")
    if is_url and scheme in postgres.SCHEMES:
        return postgres.address(given)
    if is_url and not given.startswith("sqlite:///"):
        # Only the scheme is repeated, since the rest may hold a password.
        message = (
            f"--db takes a file's path, sqlite:/// or postgresql://, not {clipped(scheme)}://."
        )
        raise GamechestError("bad_database", message)
    return Path(given.removeprefix("sqlite:///")).expanduser().absolute()


def described(place: Place) -> str:
    return str(place) if isinstance(place, Path) else postgres.without_secrets(place)


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the statement and its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".")


def existing(place: Place) -> Place:
    """For commands that only read, so that a mistyped path does not become an empty database."""
    if isinstance(place, Path) and not place.is_file():
        raise GamechestError("no_database", f"No games are kept in {place}. {_ELSEWHERE}")
    return place


def open_database(place: Place) -> Engine:
    """An engine on an up-to-date database that has been shown to be writable."""
    engine = _sqlite_engine(place) if isinstance(place, Path) else postgres.engine(place)
    try:
        with engine.begin() as connection:
            postgres.wait_for_other_servers(connection)
            _upgrade(connection, described(place))
        if isinstance(place, Path):
            with engine.raw_connection() as raw:
                raw.cursor().execute("PRAGMA journal_mode=WAL")
    except (DBAPIError, sqlite3.Error, GamechestError) as error:
        engine.dispose()
        if isinstance(error, GamechestError):
            raise
        message = f"Cannot keep games in {described(place)}: {cause_of(error)}. {_ELSEWHERE}"
        raise GamechestError("bad_database", message) from None
    return engine


def at_one_moment(engine: Engine) -> Connection:
    """A connection whose reads all see the same moment, as SQLite's do in any case."""
    connection = engine.connect()
    if postgres.is_shared(engine):
        connection.execution_options(isolation_level="REPEATABLE READ")
    return connection


def _sqlite_engine(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()
    except OSError as error:
        cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror
        message = f"Cannot keep games in {path}: {cause}. {_ELSEWHERE}"
        raise GamechestError("unwritable_database", message) from None
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _configure)
    # Python's driver begins no transaction before DDL, which would let a migration stop half way.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _configure(connection: sqlite3.Connection, _record: Any) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _upgrade(connection: Connection, name: str) -> None:
    present = inspect(connection).get_table_names()
    if present and not {"alembic_version", "steps"} <= set(present):
        message = f"{name} is a database, but not one of Gamechest's. {_ELSEWHERE}"
        raise GamechestError("bad_database", message)
    if not present:
        _create(connection)
    elif connection.scalar(text("SELECT version_num FROM alembic_version")) != REVISION:
        migrate(connection, name)


def _create(connection: Connection) -> None:
    """What the migrations would build, without the time that Alembic takes to load."""
    metadata.create_all(connection)
    connection.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)"))
    connection.execute(text("INSERT INTO alembic_version VALUES (:it)"), {"it": REVISION})


def migrate(connection: Connection, name: str) -> None:
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", folder.replace("%", "%%"))
    try:
        command.upgrade(settings, "head")
    except util.CommandError:
        message = f"{name} was last used by a newer Gamechest. Upgrade Gamechest to open it."
        raise GamechestError("newer_database", message) from None
