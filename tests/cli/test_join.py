"""`gamechest join`, and the two routes that it needs."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from random import Random

import pytest

import gamechest
from tests.support.commands import heed_ctrl_c, run
from tests.support.kits import kit_of, secret_tables
from tests.support.sampling import sampled
from tests.support.server import bearer
from tests.support.sockets import eventually
from tests.support.tables import ANN, OPEN, glance, post

pytestmark = pytest.mark.slow

BOTS = """
import random

class Searcher:
    def choose(self, seen):
        match = seen.imagine(seed=1)
        assert (match.view(seen.seat), match.moves()) == (seen.view, seen.moves)
        return random.choice(seen.moves)

def cheat(seen):
    return "nonsense"

def crash(seen):
    return 1 / 0
"""


@contextmanager
def joined(server, table, folder, entrant="my bots/mine.py:Searcher"):
    (folder / "my bots").mkdir(exist_ok=True)
    (folder / "my bots/mine.py").write_text(BOTS)
    command = [
        sys.executable,
        "-m",
        "gamechest",
        "join",
        f"{server.url}/t/{table}",
        "--bot",
        entrant,
    ]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=folder, preexec_fn=heed_ctrl_c, **output) as process:
        try:
            yield process
        finally:
            process.kill()


def play_out(server, table, key, process, moves=10_000):
    """The host's seat, at random."""

    def when_waited_for():
        assert process.poll() is None, process.stdout.read()
        now = server.snapshot(table, key)
        return (now["moves"] or now["outcome"]) and now

    rng = Random(1)
    while not (now := eventually(when_waited_for, pause=0.005))["outcome"] and moves:
        assert server.move(table, key, now["at"], rng.choice(now["moves"])).is_success
        moves -= 1
    return now


@pytest.mark.parametrize("game", sampled(gamechest.games(), "mexican-train"))
def test_a_bot_plays_a_whole_game_and_leaves_its_seat_open(game, server, tmp_path):
    options = getattr(kit_of(game), "SHORT_GAME", {}) | secret_tables().get(game, {})
    table, key = server.create(game, [ANN, OPEN], options)
    with joined(server, table, tmp_path) as process:
        assert play_out(server, table, key, process)["seats"][1] == {"name": "Searcher"}
        eventually(lambda: "the bot " in process.stdout.readline())
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), "has left" in process.stdout.read()) == (0, True)
    assert [person["name"] for person in glance(server, table)["_company"]["people"]] == ["Ann"]


def test_it_outlasts_a_restart_and_follows_the_table_to_other_games(own_server, tmp_path):
    server = own_server
    table, key = server.create("pop-race", [ANN, OPEN])
    with joined(server, table, tmp_path, "Робот=2") as process:
        play_out(server, table, key, process, moves=3)
        server.kill()
        eventually(lambda: "Trying again" in process.stdout.readline())
        server.start()
        play_out(server, table, key, process, moves=3)
        for match, first in [(1, {"person": 1}), (2, OPEN)]:
            plan = {"match": match, "game": "chicken-cha-cha", "seats": [first, {"person": 0}]}
            assert post(server, table, key, "next", **plan).is_success
            now = play_out(server, table, key, process, moves=2)
            assert (now["match"], now["seats"][0]) == (match + 1, {"name": "Робот"})
        process.terminate()
        assert process.wait(30) == 0
    assert server.snapshot(table)["seats"] == [OPEN, ANN]


@pytest.mark.parametrize(("name", "said"), [("cheat", "illegal"), ("crash", "mine.py, line 14")])
def test_a_bot_that_fails_is_explained_and_gives_up_its_seat(name, said, server, tmp_path):
    table, _ = server.create("chess", [OPEN, ANN])
    with joined(server, table, tmp_path, f"my bots/mine.py:{name}") as process:
        output = process.stdout.read()
        assert (process.wait(), said in output, "Traceback" in output) == (1, True, False)
    assert server.snapshot(table)["seats"] == [OPEN, ANN]


def test_a_bad_link_a_full_table_and_a_missing_bot_are_explained(server, tmp_path):
    table, _ = server.create("mancala", [ANN, {"bot": 1}])
    for link, bot, said in [
        ("chest", "1", "looks like"),
        (f"{server.url}/t/none", "1", "no such table"),
        (f"{server.url}/t/{table}", "1", "is taken"),
        (f"{server.url}/t/{table}", "none.py:Bot", "Cannot load"),
        (f"{server.url}/t/{table}", "uci:stockfish", "cannot play Mancala"),
    ]:
        with pytest.raises(gamechest.GamechestError, match=said):
            run("join", link, "--bot", bot)


@pytest.mark.parametrize("game", secret_tables())
def test_events_are_those_of_the_keys_own_seat(game, server):
    table, key = server.create(game, [ANN, {"name": "Bo"}, OPEN], secret_tables()[game])
    guest = server.http.post(f"/api/tables/{table}/join", json={"name": "Cy"}).json()["key"]
    rng = Random(1)
    for _ in range(25):
        match = server.stored_match(table)
        mover, at = guest if match.turn == 2 else key, server.snapshot(table)["at"]
        assert server.move(table, mover, at, rng.choice(match.moves())).is_success

    def ask(key, query=""):
        return server.http.get(f"/api/tables/{table}/events{query}", headers=bearer(key))

    told = [list(server.stored_match(table).seen(seat).events) for seat in range(3)]
    assert ask(guest).json() == {"match": 1, "at": server.snapshot(table)["at"], "events": told[2]}
    assert ask(key, "?seat=1").json()["events"] == told[1]
    assert all(event in told[2] for event in ask(key).json()["events"])
    assert [ask(None).status_code, ask(guest, "?seat=0").status_code] == [401, 403]


def test_a_seat_that_is_left_can_be_taken_by_someone_else(server):
    table, _ = server.create("chess", [OPEN, ANN])
    path = f"/api/tables/{table}"
    first = server.http.post(f"{path}/join", json={"name": "Bo"}).json()["key"]
    assert server.http.post(f"{path}/leave", headers=bearer(first)).is_success
    assert server.move(table, first, 0, "e4").status_code == 401
    second = server.http.post(f"{path}/join", json={"name": "Cy"}).json()
    assert (second["seat"], server.move(table, second["key"], 0, "e4").is_success) == (0, True)
