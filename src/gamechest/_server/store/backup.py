"""A copy of the database as it stood at one moment, made while servers go on writing."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, insert, select
from sqlalchemy.exc import SQLAlchemyError

from gamechest._core.errors import GamechestError
from gamechest._server.store import schema
from gamechest._server.store.database import Place, at_one_moment, cause_of, open_database


def back_up(source: Place, target: Path) -> int:
    """Writes an SQLite file, whole or not at all, and says how many tables it holds."""
    if target.exists():
        raise GamechestError("file_exists", f"{target} is already there. Choose a new name.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".gamechest-") as folder:
            draft = Path(folder) / "copy.db"
            if isinstance(source, Path):
                _copy_pages(source, draft)
            else:
                _copy_rows(source, draft)
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode=DELETE")
                (count,) = copy.execute("SELECT count(*) FROM tables").fetchone()
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.rename(target)
    except (OSError, sqlite3.Error, SQLAlchemyError) as error:
        cause = error.strerror if isinstance(error, OSError) else cause_of(error)
        raise GamechestError("no_backup", f"Cannot back up to {target}: {cause}.") from None
    return int(count)


def _copy_pages(source: Path, draft: Path) -> None:
    """This upgrades nothing, so it is also the way to keep a copy before an upgrade."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
        live.backup(copy)


def _copy_rows(source: URL, draft: Path) -> None:
    live, copy = open_database(source), open_database(draft)
    try:
        with at_one_moment(live) as reading, copy.begin() as writing:
            reading.exec_driver_sql("SET TIME ZONE 'UTC'")
            for table in (schema.tables, schema.matches, schema.steps):
                rows = reading.execute(select(table).execution_options(yield_per=5000))
                for some in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in some])
    finally:
        live.dispose()
        copy.dispose()
