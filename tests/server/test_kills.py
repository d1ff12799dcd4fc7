"""Every acknowledged move is there after a kill under load, and none twice."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from random import Random

import pytest
from websockets.exceptions import WebSocketException

from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.sockets import eventually, live
from tests.support.tables import ANN, BO

TABLES = 8


class Crowd:
    """A player on each server for each table, so that with two servers every move is a race."""

    def __init__(self, *servers):
        self.servers = servers
        # With only three tiles ever flipped this game never ends, and no chance follows a move.
        self.keys = dict(servers[0].create("chicken-cha-cha", [ANN, BO] * 2) for _ in range(TABLES))
        self.shown = []
        """Each move that any device was told of: its server, table, `at` and tile."""
        self._is_done = False

    @contextmanager
    def playing(self):
        seats = [(server, table) for server in self.servers for table in self.keys]
        threads = [threading.Thread(target=self._play, args=seat) for seat in seats]
        for thread in threads:
            thread.start()
        try:
            yield self
        finally:
            self._is_done = True
            for thread in threads:
                thread.join()
        self._check()

    def pause_for_moves(self, rng):
        """Returns at a random moment, once every server is taking moves."""
        before = len(self.shown)
        eventually(lambda: {server for server, *_ in self.shown[before:]} == set(self.servers))
        time.sleep(rng.random() * 0.15)

    def _play(self, server, table):
        rng = Random(table + server.url)
        while not self._is_done:
            lost = suppress(OSError, EOFError, WebSocketException)
            with lost, live(server, table, self.keys[table]) as socket:
                while not self._is_done:
                    now = json.loads(socket.raw.recv(timeout=5))
                    if now.get("code") not in (None, "stale"):
                        break
                    for event in now.get("events", ()):
                        if event["kind"] == "flip":
                            self.shown.append((server, table, now["at"], str(event["tile"])))
                    if now.get("moves"):
                        socket.send(at=now["at"], move=rng.choice(now["moves"][:3]))
            time.sleep(0.1)

    def _check(self):
        for table in self.keys:
            history = self.servers[0].stored_match(table).history
            stored = set(enumerate((move for _, move in history), start=2))
            shown = {(at, tile) for _, where, at, tile in self.shown if where == table}
            assert shown
            assert shown <= stored
            for server in self.servers:
                assert server.snapshot(table)["at"] >= len(stored) + 1
                assert server.snapshot(table)["at"] <= len(server.stored_match(table).history) + 1
        assert "Traceback" not in self.servers[0].log.read_text()


@pytest.mark.slow
def test_a_lone_server_is_killed(tmp_path, database, long):
    rng = Random(1)
    with Server(tmp_path, database=database) as server, Crowd(server).playing() as crowd:
        for _ in range(50 if long else 2):
            crowd.pause_for_moves(rng)
            server.kill()
            server.start()
        crowd.pause_for_moves(rng)


def test_one_of_two_servers_on_postgres_is_killed(postgres, tmp_path, long):
    rng, database = Random(2), postgres.new_database()
    with (
        Server(tmp_path, database=database) as one,
        Server(tmp_path, database=database) as other,
        Crowd(one, other).playing() as crowd,
    ):
        for _ in range(50 if long else 1):
            crowd.pause_for_moves(rng)
            victim = rng.choice([one, other])
            victim.kill()
            before = len(crowd.shown)
            eventually(lambda before=before: len(crowd.shown) > before + 2 * TABLES)
            victim.start()
        crowd.pause_for_moves(rng)


@pytest.mark.long
def test_postgres_crashes_under_two_servers(postgres, tmp_path, long):
    rng = Random(3)
    with Postgres() as own:
        database = own.new_database()
        with (
            Server(tmp_path, database=database) as one,
            Server(tmp_path, database=database) as other,
            Crowd(one, other).playing() as crowd,
        ):
            for _ in range(50 if long else 1):
                crowd.pause_for_moves(rng)
                own.crash()
                own.start()
            crowd.pause_for_moves(rng)
