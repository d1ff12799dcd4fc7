"""No move is ever lost: not to a kill, a crashed bot, a full disk or a second server."""

import os
import signal
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import httpx
import pytest

import gamechest
from tests.support.server import Server
from tests.support.sockets import eventually

ANN, BO = {"name": "Ann"}, {"name": "Bo"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds workers through /proc")


def test_every_acknowledged_move_outlives_a_kill_and_none_is_doubled(own_server, long):
    server, rng = own_server, Random(1)
    tables = dict(server.create("chicken-cha-cha", [ANN, BO, ANN, BO]) for _ in range(4))
    acknowledged = {table: {} for table in tables}

    def keep_playing(table):
        with suppress(httpx.HTTPError, RuntimeError):  # the kill ends the connection
            now = server.snapshot(table, tables[table])
            while now["moves"]:
                at, move = now["at"], rng.choice(now["moves"])
                now = server.move(table, tables[table], at, move).json()
                acknowledged[table][at] = move

    for _ in range(50 if long else 2):
        players = [threading.Thread(target=keep_playing, args=[table]) for table in tables]
        before = sum(map(len, acknowledged.values()))
        for player in players:
            player.start()
        eventually(lambda before=before: sum(map(len, acknowledged.values())) > before)
        time.sleep(rng.random() * 0.1)
        server.process.kill()
        for player in players:
            player.join()
        server.kill()
        server.start()
        for table, moves in acknowledged.items():
            stored = dict(enumerate((move for _, move in server.stored_match(table).history), 1))
            assert moves.items() <= stored.items()
            assert server.snapshot(table)["at"] == len(stored) + 1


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


def workers_of(server):
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    children = [pid for thread in threads for pid in (thread / "children").read_text().split()]
    return [int(pid) for pid in children if b"spawn_main" in command_line(pid)]


def command_line(pid):
    """Empty once the process has ended."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""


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
    workers = workers_of(own_server)
    with ThreadPoolExecutor() as threads:
        for pid in workers:
            os.kill(pid, signal.SIGSTOP)
        try:
            pull = threads.submit(own_server.move, tray, tray_key, 1, "take 1")
            assert wait([pull], timeout=0.5).not_done
            assert own_server.move(other, other_key, 0, "1").is_success
            assert own_server.snapshot(tray)["at"] == 1
        finally:
            for pid in workers:
                os.kill(pid, signal.SIGCONT)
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


def test_a_second_server_on_the_same_file_cannot_overwrite_a_move(own_server):
    table, key = own_server.create("mancala", [ANN, BO], {"first": "a"})
    with Server(own_server.folder) as second:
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
