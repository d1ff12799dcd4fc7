"""Upgrading a database of revision 2, which kept scores as counters and stored no results.

The dump was made by that release, and holds untidy evenings. Beside it is what each device was
shown. Neither is ever regenerated.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select, text

from gamechest import GamechestError
from gamechest._core.game import find_game
from gamechest._server.store import schema
from gamechest._server.store.engine import engine_for, locate
from gamechest._server.store.upgrade import migrate, open_database
from tests.support.commands import run
from tests.support.players import Browser
from tests.support.sampling import sampled
from tests.support.server import Server
from tests.support.tables import glance, post

DUMP = Path(__file__).with_name("released") / "evenings/revision_2.sql"
TABLES = {each["what"]: each for each in json.loads(DUMP.with_suffix(".json").read_text("utf-8"))}
EVENING = TABLES["an evening"]["id"]


@pytest.fixture
def old_file(tmp_path):
    change(tmp_path / "games.db", DUMP.read_text("utf-8"))
    return tmp_path / "games.db"


@pytest.fixture(params=["sqlite", "postgres"])
def old_database(request, old_file):
    if request.param == "sqlite":
        return old_file
    url = request.getfixturevalue("postgres").new_database()
    engine = engine_for(locate(url))
    with engine.begin() as db, closing(sqlite3.connect(old_file)) as source:
        migrate(db, "2")
        for name in ("tables", "matches", "steps"):
            for row in source.execute(f"SELECT * FROM {name}"):
                db.exec_driver_sql(
                    f"INSERT INTO {name} VALUES ({','.join(['%s'] * len(row))})", row
                )
    engine.dispose()
    return url


def change(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def dumped(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def results_of(database, table):
    engine = open_database(locate(str(database)))
    with engine.connect() as db:
        query = select(schema.results).filter_by(table_id=table).order_by("number")
        found = db.execute(query).all()
    engine.dispose()
    return found


def assert_shows_the_same(server, table):
    for key, before in table["shows"].items():
        now = glance(server, table["id"], key)
        # Later releases may add keys.
        now["_company"] = {field: now["_company"][field] for field in before["_company"]}
        assert {field: now[field] for field in before} == before


@pytest.mark.slow
def test_every_device_is_shown_the_same_snapshot_and_scoreboard(tmp_path, old_database):
    with Server(tmp_path, database=old_database) as server:
        for table in TABLES.values():
            assert_shows_the_same(server, table)
        with server.connected() as db:
            rosters = db("SELECT CAST(company AS TEXT) FROM tables WHERE company IS NOT NULL")
            assert [json.loads(each)["unrecorded"] for (each,) in rosters] == [{}] * 4


def test_finished_matches_get_results_with_their_takebacks_and_unknown_hints(old_database):
    results = results_of(old_database, EVENING)
    assert [(each.number, each.outcome["reason"], each.counts) for each in results] == [
        (1, "checkmate", True),
        (2, "agreement", True),
        (3, "resignation", False),
        (5, "resignation", True),
    ]
    assert results[0].seats == [
        {"person": 0, "name": "Ann", "hints": None, "takebacks": 1},
        {"person": 1, "name": "Bo", "hints": None, "takebacks": 0},
    ]


@pytest.mark.slow
def test_a_match_under_way_ends_with_unknown_hints_and_the_next_has_them_counted(old_file):
    table = TABLES["a seat given after the end"]
    ann = next(iter(table["shows"]))
    with Server(old_file.parent) as server:
        for match in (2, 3):
            assert post(server, table["id"], ann, "resign", match=match, seat=0).is_success
            post(server, table["id"], ann, "again", match=match)
    assert [each.seats[0]["hints"] for each in results_of(old_file, table["id"])] == [None, None, 0]


@pytest.mark.slow
def test_an_old_browsers_games_appear_and_become_its_players(tmp_path, old_database):
    with Server(tmp_path, database=old_database) as server:
        browser = Browser(server)
        browser.post(
            "device/keys",
            keys=[{"table": EVENING, "key": next(iter(TABLES["an evening"]["shows"]))}],
        )
        record = browser.page_of(browser.player("Ann"))
        assert sum(each["played"] for each in record["games"].values()) == 3
        assert [browser.ask(f"past/{it['link']}/line").status_code for it in browser.past()] == [
            200
        ] * 4


def test_the_file_is_backed_up_first_and_only_once_and_progress_is_shown(old_file, capsys):
    before, taken = dumped(old_file), old_file.with_name("games.db.revision-2.backup")
    taken.write_text("An earlier backup")
    for _launch in range(2):
        open_database(old_file).dispose()
    (backup,) = set(old_file.parent.glob("*.backup")) - {taken}
    assert (dumped(backup), taken.read_text()) == (before, "An earlier backup")
    printed = capsys.readouterr()
    assert printed.out == ""
    assert str(backup) in printed.err
    assert "5 of 5 tables" in printed.err


def test_an_upgrade_that_fails_changes_nothing(old_file):
    change(old_file, "CREATE TRIGGER fault AFTER UPDATE ON tables BEGIN SELECT json('{'); END")
    before = dumped(old_file)
    with pytest.raises(GamechestError, match="malformed JSON"):
        open_database(old_file)
    assert dumped(old_file) == before
    assert list(old_file.parent.iterdir()) == [old_file]


DAMAGE = [
    """UPDATE steps SET step = '{"by": 0, "move": "e2e9"}' WHERE at = 1""",
    """UPDATE steps SET step = '{"by": 0, "mo' WHERE at = 1""",
    """UPDATE steps SET step = CAST(x'ff00' AS TEXT) WHERE at = 1""",
    """UPDATE matches SET header = '[]' WHERE number = 1""",
    """UPDATE matches SET seats = '[' WHERE number = 1""",
]


@pytest.mark.parametrize("damage", sampled(DAMAGE, DAMAGE[0], DAMAGE[-1]))
@pytest.mark.slow
def test_a_damaged_match_is_named_and_passed_and_its_score_is_kept(old_file, damage):
    change(old_file, f"{damage} AND table_id = '{EVENING}'")
    with Server(old_file.parent) as server:
        assert_shows_the_same(server, TABLES["an evening"])
    assert f"Match 1 at table {EVENING} is damaged" in server.log.read_text()
    assert [each.number for each in results_of(old_file, EVENING)] == [2, 3, 5]


def test_the_listing_gives_outcomes_and_marks_a_table_that_cannot_be_opened(old_file):
    broken = [TABLES[what]["id"] for what in ("an id used twice", "revision 1, played on")]
    change(old_file, f"UPDATE tables SET company = '{{' WHERE id = '{broken[0]}'")
    change(old_file, f"UPDATE steps SET step = '{{}}' WHERE table_id = '{broken[1]}'")
    listed = {each["id"]: each for each in json.loads(run("tables", "--db", old_file, "--json"))}
    assert [listed.pop(table)["state"] for table in broken] == ["damaged"] * 2
    for table in (each for each in TABLES.values() if each["id"] in listed):
        assert listed[table["id"]]["outcome"] == next(iter(table["shows"].values()))["outcome"]
    assert sorted(each["state"] for each in listed.values()) == ["finished", "finished", "playing"]


@pytest.mark.slow
def test_a_stored_bot_gets_the_level_nearest_in_strength(tmp_path, database):
    """A database of revision 3 is made by taking from a new one what has been added since."""
    ann, stored = {"name": "Ann"}, {"chess": 8, "checkers": 7, "pop-race": 3}
    with Server(tmp_path, database=database) as server:
        tables = {game: server.create(game, [ann, {"bot": n}]) for game, n in stored.items()}
        assert post(server, *tables["chess"], "resign", match=1, seat=0).is_success
    engine = engine_for(locate(str(database)))
    with engine.begin() as db:
        of_clubs = ("superseded", "club_codes", "club_members", "clubs")
        of_players = ("player_codes", "puzzles", "listings", "members", "device_players", "players")
        for name in (*of_clubs, *of_players):
            db.execute(text(f"DROP TABLE {name}"))
        db.execute(text("DROP INDEX ix_results_link"))
        db.execute(text("ALTER TABLE results DROP COLUMN link"))
        db.execute(text("UPDATE alembic_version SET version_num = '3'"))
    engine.dispose()
    moved = {"chess": 12, "checkers": find_game("checkers").former_levels[6], "pop-race": 3}
    assert moved["checkers"] != stored["checkers"]
    for _launch in range(2):
        with Server(tmp_path, database=database) as server:
            for game, (table, key) in tables.items():
                assert server.snapshot(table, key)["seats"] == [ann, {"bot": moved[game]}]
    (result,) = results_of(database, tables["chess"][0])
    assert (result.seats[1]["bot"], result.seats[1]["name"]) == (12, "Bot, level 12")
