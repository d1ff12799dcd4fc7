import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, insert, select

from gamechest import GamechestError
from gamechest._server.store import schema
from gamechest._server.store.engine import locate
from gamechest._server.store.upgrade import migrate, open_database
from gamechest._server.store.writer import Steps, Writer
from tests.support.server import Server
from tests.support.tables import glance

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def engine(database):
    opened = open_database(locate(str(database)))
    yield opened
    opened.dispose()


@pytest.mark.parametrize("is_migrated", [True, False])
def test_the_migrations_build_the_schema_that_a_new_database_has(is_migrated, engine):
    with engine.begin() as connection:
        if is_migrated:
            schema.metadata.drop_all(connection)
            connection.exec_driver_sql("DROP TABLE alembic_version")
            migrate(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_a_commit_waits_for_the_disk(tmp_path):
    engine = open_database(tmp_path / "games.db")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


def test_a_commit_waits_for_the_disk_even_where_postgres_is_set_not_to(postgres):
    engine = open_database(
        locate(f"{postgres.new_database()}?options=-c%20synchronous_commit%3Doff")
    )
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()


def test_servers_that_start_together_make_the_tables_once(postgres):
    place = locate(postgres.new_database())
    with ThreadPoolExecutor(4) as threads:
        engines = list(threads.map(open_database, [place] * 4))
    with engines[0].connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM alembic_version").scalar() == 1
    for engine in engines:
        engine.dispose()


def add_table(name):
    row = {"id": name, "host_key": "", "created": datetime.now(UTC)}
    return lambda db: db.execute(insert(schema.tables), row).close()


async def commit_together(engine, names):
    writer = Writer(engine)
    return await asyncio.gather(
        *(writer.commit(add_table(n)) for n in names), return_exceptions=True
    )


def run(coroutine):
    """On a thread of its own, since Playwright may hold this one's event loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def test_writes_that_wait_together_share_a_commit(engine):
    commits = []
    event.listen(engine, "commit", commits.append)
    assert run(commit_together(engine, "abcde")) == [None] * 5
    assert len(commits) == 1


def test_one_failed_write_does_not_fail_those_beside_it(engine):
    assert [bool(error) for error in run(commit_together(engine, "abac"))] == [
        False,
        False,
        True,
        False,
    ]
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM tables").scalar() == 3


def test_of_two_moves_for_the_same_moment_one_is_stored_whole_and_the_other_not_at_all(engine):
    async def race():
        writer = Writer(engine)
        await writer.commit(add_table("a"))
        rivals = [Steps("a", 0, [{"n": 1}]), Steps("a", 0, [{"n": 2}, {"n": 3}])]
        return await asyncio.gather(*map(writer.commit, rivals), return_exceptions=True)

    assert [bool(error) for error in run(race())] == [False, True]
    with engine.connect() as connection:
        assert list(connection.scalars(select(schema.steps.c.step))) == [{"n": 1}]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE recipes (name)", "not one of Gamechest's"),
        (
            "CREATE TABLE steps (x); CREATE TABLE alembic_version (version_num);"
            "INSERT INTO alembic_version VALUES ('999')",
            "newer Gamechest",
        ),
    ],
)
def test_a_database_that_is_not_ours_to_change_is_left_untouched(tmp_path, script, cause):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    before = path.read_bytes()
    with pytest.raises(GamechestError, match=cause):
        open_database(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_a_database_from_a_release_opens_whole(tmp_path, dump):
    """The dumps, and what their tables showed, are never regenerated."""
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        for table in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")):
            now = server.snapshot(table["id"], table["key"])
            assert {field: now[field] for field in table["shows"]} == table["shows"]
            people = glance(server, table["id"])["_company"]["people"]
            scores = [{key: each[key] for key in ("name", "games", "wins")} for each in people]
            assert scores == table.get("people", scores)
            assert server.move(table["id"], table["key"], now["at"], now["moves"][0]).is_success
