"""A real `gamechest serve` in its own process, on a free port and a database of its own."""

import json
import re
import secrets
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from gamechest._core.formats import saves
from gamechest._core.match import match_of, timeline_of
from gamechest._tables.keys import hash_key

SERVE = (sys.executable, "-m", "gamechest", "serve")


def with_limits(**limits):
    """The command for a server whose limits are low enough to reach."""
    modules = "from gamechest._server import limits; from gamechest._tables import stand_ins"
    change = f"{modules}; vars(limits).update({limits!r}); vars(stand_ins).update({limits!r})"
    run = "from gamechest._cli import main; main()"
    return sys.executable, "-c", f"{change}; {run}", "serve"


def as_client(number):
    """What a proxy on the same computer says of the address that a request came from."""
    return {"X-Forwarded-For": f"192.0.2.{number}"}


class Server:
    def __init__(self, folder, command=SERVE, env=None, database=None):
        self.folder = folder
        self.database = database or folder / "games.db"
        self.log = folder / "server.log"
        self.port = 0
        self._command = command
        self._env = env

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Start, or start again on the same port."""
        flags = ["--port", str(self.port), "--db", str(self.database), "--no-browser"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *flags],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=self.folder,
                env=self._env,
            )
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)

    def stop(self):
        self.process.terminate()
        self._ended()

    def kill(self):
        self.process.kill()
        self._ended()

    def _ended(self):
        self.process.wait(30)
        self.process.stdout.close()
        self.http.close()

    def socket(self, path):
        return connect(self.url.replace("http", "ws") + path, proxy=None)

    def create(self, game, seats, options=None):
        """A new table's id and key."""
        body = {"game": game, "seats": seats, "options": options}
        answer = self.http.post("/api/tables", json=body)
        assert answer.status_code == 201, answer.text
        return answer.json()["id"], answer.json()["key"]

    def snapshot(self, table, key=None):
        return self.http.get(f"/api/tables/{table}", headers=bearer(key)).json()

    def move(self, table, key, at, move):
        body = {"at": at, "move": move}
        return self.http.post(f"/api/tables/{table}/moves", json=body, headers=bearer(key))

    def plant(self, match, seats):
        """A table that has got as far as `match`, for starting a test from a chosen position.

        The key that comes back holds each named seat that has no `key` of its own.
        """
        timeline, table, key = timeline_of(match), secrets.token_hex(12), secrets.token_hex()
        stored = [
            s | {"key": hash_key(s.get("key", key))} if "name" in s else s if "bot" in s else {}
            for s in seats
        ]
        header, now = saves.header_json(timeline.setup), "2026-01-01 00:00:00"
        # In the form of the first release, which has no list of people.
        with self.connected() as db:
            db(
                "INSERT INTO tables (id, host_key, created) VALUES (?, ?, ?)",
                table,
                hash_key(key),
                now,
            )
            row = (table, json.dumps(header), json.dumps(stored))
            db("INSERT INTO matches VALUES (?, 1, 0, ?, ?, NULL)", *row)
            for at, frame in enumerate(timeline.frames, start=1):
                step = json.dumps(saves.step_json(frame.step))
                db("INSERT INTO steps VALUES (?, ?, ?, ?)", table, at, step, now)
        return table, key

    def stored_match(self, table):
        """The table's current match, read from the disk."""
        latest = "SELECT CAST(header AS TEXT), at FROM matches WHERE table_id = ? ORDER BY number"
        steps = "SELECT CAST(step AS TEXT) FROM steps WHERE table_id = ? AND at > ? ORDER BY at"
        with self.connected() as db:
            header, at = db(latest, table).fetchall()[-1]
            lines = [header, *(step for (step,) in db(steps, table, at))]
        return match_of(saves.read("\n".join(lines)))

    @contextmanager
    def connected(self):
        """A function that runs SQL on the server's database, whichever kind that is."""
        if isinstance(self.database, Path):
            with closing(sqlite3.connect(self.database)) as db, db:
                yield lambda sql, *values: db.execute(sql, values)
        else:
            import psycopg

            with psycopg.connect(self.database) as db:
                yield lambda sql, *values: db.execute(sql.replace("?", "%s"), values)


def bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {}
