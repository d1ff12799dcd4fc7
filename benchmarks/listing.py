"""How long `gamechest tables --json` takes on many finished tables, as a ratio to none.

.venv/bin/python -m benchmarks.listing
"""

import argparse
import json
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.server import Server


def fill(folder: Path, tables: int) -> Path:
    """Plays one real game of Mancala at a server, and then copies its rows."""
    folder.mkdir()
    with Server(folder) as server:
        if tables:
            table, key = server.create("mancala", [{"name": "Ann"}, {"name": "Bo"}])
            now, rng = server.snapshot(table, key), random.Random(1)
            while now["moves"]:
                now = server.move(table, key, now["at"], rng.choice(now["moves"])).json()
    with closing(sqlite3.connect(server.database)) as db, db:
        for name in ("tables", "matches", "steps", "results"):
            for _id, *rest in db.execute(f"SELECT * FROM {name}").fetchall():
                ids = (f"{number:024x}" for number in range(1, tables))
                # A result's last column is its link, which is unique too.
                copies = ((id, *rest[:-1], id if name == "results" else rest[-1]) for id in ids)
                db.executemany(f"INSERT INTO {name} VALUES (?{',?' * len(rest)})", copies)
    return server.database


def seconds_to_list(database: Path, tables: int) -> float:
    command = [sys.executable, "-m", "gamechest", "tables", "--json", "--db", database]
    start = time.perf_counter()
    printed = subprocess.run(command, check=True, capture_output=True).stdout
    seconds = time.perf_counter() - start
    if sum(bool(table["outcome"]) for table in json.loads(printed)) != tables:
        raise SystemExit("Not every table was listed with its outcome.")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        databases = {count: fill(Path(scratch, str(count)), count) for count in (0, asked.tables)}
        rounds = [
            [seconds_to_list(database, count) for count, database in databases.items()]
            for _ in range(asked.rounds)
        ]
    none, many = map(statistics.median, zip(*rounds, strict=True))
    print(f"No tables: {none:.2f} s. {asked.tables:,}: {many:.2f} s, {many / none:.1f} times.")


if __name__ == "__main__":
    main()
