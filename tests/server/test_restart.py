"""No move is ever lost: not to a restart, a crashed bot, a full disk or a second server."""

import os
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest

import gamechest
from tests.support.server import Server
from tests.support.sockets import eventually
from tests.support.tables import glance, play, post
from tests.support.workers import command_line, frozen, linux_only, workers_of

ANN, BO = {"name": "Ann"}, {"name": "Bo"}


def test_a_bot_whose_turn_it_was_moves_after_a_restart(own_server):
    match = gamechest.Match("mancala", options={"first": "a"})
    match.play("1")
    table, key = own_server.plant(match, [ANN, {"bot": 3}])
    own_server.kill()
    own_server.start()
    assert eventually(lambda: own_server.snapshot(table, key)["moves"])
    assert own_server.stored_match(table).history[1][0] == 1


def test_seats_and_keys_outlive_a_kill(own_server):
    table, _ = own_server.create("mancala", [ANN, {"open": True}], {"first": "b"})
    bo = own_server.http.post(f"/api/tables/{table}/join", json=BO).json()["key"]
    before = own_server.snapshot(table, bo)
    own_server.kill()
    own_server.start()
    assert own_server.snapshot(table, bo) == before
    assert own_server.move(table, bo, 0, "7").status_code == 200


@pytest.mark.long
@linux_only
def test_a_crashed_bot_is_replaced_and_none_outlives_the_server(own_server):
    table, key = own_server.create("mancala", [ANN, {"bot": 2}], {"first": "b"})
    now = eventually(lambda: (s := own_server.snapshot(table, key))["moves"] and s)
    crashed = workers_of(own_server)
    assert crashed
    for pid in crashed:
        os.kill(pid, signal.SIGKILL)
    while now["moves"]:
        now = own_server.move(table, key, now["at"], now["moves"][0]).json()
    assert eventually(lambda: own_server.snapshot(table, key)["moves"])
    workers = workers_of(own_server)
    assert set(workers) - set(crashed)
    own_server.kill()
    assert eventually(lambda: not any(map(command_line, workers)))


@linux_only
def test_a_simulation_that_is_stuck_holds_up_no_other_table(own_server):
    tray, tray_key = own_server.create("tension-bar", [ANN, BO])
    other, other_key = own_server.create("mancala", [ANN, BO], {"first": "a"})
    with ThreadPoolExecutor() as threads, frozen(workers_of(own_server)):
        pull = threads.submit(own_server.move, tray, tray_key, 1, "take 1")
        assert wait([pull], timeout=0.5).not_done
        assert own_server.move(other, other_key, 0, "1").is_success
        assert own_server.snapshot(tray)["at"] == 1
    assert pull.result().json()["at"] == 3


def test_a_move_that_cannot_be_written_is_refused_whole(own_server):
    table, key = own_server.create("snakes-and-ladders", [ANN, BO])
    before = own_server.snapshot(table, key)
    with closing(sqlite3.connect(own_server.database, isolation_level=None)) as db:
        # The roll is written, and then writing its number fails.
        db.execute(
            "CREATE TRIGGER fault AFTER INSERT ON steps WHEN new.at = 2 BEGIN SELECT json('{'); END"
        )
        answer = own_server.move(table, key, 0, "roll")
        assert (answer.status_code, answer.json()["code"]) == (503, "not_saved")
        assert own_server.snapshot(table, key) == before
        assert db.execute("SELECT count(*) FROM steps").fetchone() == (0,)
        db.execute("DROP TRIGGER fault")
    assert own_server.move(table, key, 0, "roll").status_code == 200


@linux_only
def test_on_a_full_disk_a_move_is_refused_and_goes_through_once_there_is_room(own_server):
    import resource

    table, key = own_server.create("snakes-and-ladders", [ANN, BO])
    before, pid = own_server.snapshot(table, key), own_server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    room = Path(f"{own_server.database}-wal").stat().st_size + 100
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (room, usual[1]))
    assert own_server.move(table, key, 0, "roll").json()["code"] == "not_saved"
    assert own_server.snapshot(table, key) == before
    assert own_server.stored_match(table).history == ()
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    assert own_server.move(table, key, 0, "roll").json()["at"] == 2


def past_the_lock(server):
    """A second server on the same file, as one from a release with no lock would be."""
    (server.folder / "games.db.lock").unlink()
    return Server(server.folder)


def test_a_second_server_on_the_same_file_cannot_overwrite_a_move(own_server):
    table, key = own_server.create("mancala", [ANN, BO], {"first": "a"})
    with past_the_lock(own_server) as second:
        assert second.move(table, key, 0, "1").status_code == 200
    late = own_server.move(table, key, 0, "2")
    assert (late.status_code, late.json()["snapshot"]["at"]) == (409, 1)
    assert own_server.stored_match(table).history == ((0, "1"),)


def test_a_damaged_table_says_so_and_costs_no_other(own_server):
    (damaged, _), (sound, _) = (
        own_server.plant(gamechest.Match("mancala"), [ANN, BO]) for _ in "ab"
    )
    with closing(sqlite3.connect(own_server.database)) as db, db:
        db.execute("""UPDATE steps SET step = '{"by": 9}' WHERE table_id = ?""", [damaged])
    assert own_server.snapshot(damaged)["code"] == "damaged_table"
    assert own_server.snapshot(sound)["at"] == 1


def test_a_last_move_and_its_result_are_written_together_or_not_at_all(own_server):
    table, key = own_server.create("chess", [ANN, BO])
    play(own_server, table, (key, "f3"), (key, "e5"), (key, "g4"))
    with closing(sqlite3.connect(own_server.database, isolation_level=None)) as db:
        db.execute("CREATE TRIGGER fault AFTER INSERT ON results BEGIN SELECT json('{'); END")
        assert own_server.move(table, key, 3, "Qh4#").json()["code"] == "not_saved"
        assert own_server.stored_match(table).outcome is None
        db.execute("DROP TRIGGER fault")
    assert own_server.move(table, key, 3, "Qh4#").is_success
    own_server.kill()
    own_server.start()
    assert [each["wins"] for each in glance(own_server, table)["_company"]["people"]] == [0, 1]


def test_a_result_names_whoever_another_server_had_just_seated(own_server):
    table, key = own_server.create("chess", [ANN, {"open": True}])
    with past_the_lock(own_server) as second:
        second.http.post(f"/api/tables/{table}/join", json=BO)
    assert post(own_server, table, key, "resign", match=1, seat=0).is_success
    assert [each["wins"] for each in glance(own_server, table)["_company"]["people"]] == [0, 1]
