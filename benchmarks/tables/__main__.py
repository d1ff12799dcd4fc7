"""Moves per second, latency and memory at many Mancala tables, beside boardgame.io.

    .venv/bin/python -m benchmarks.tables

It needs Node. Gamechest commits every move to a database in --folder; the peer keeps its in memory.
With --postgres it commits to a PostgreSQL that is started for the run, in the temporary folder.
With --servers 2 as well, two servers share it, and half of the tables have a seat on each.

The server's full garbage collection comes every five minutes. This run meets it:

    .venv/bin/python -m benchmarks.tables --tables 1000 --rounds 0 --seconds 600
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.support.postgres import Postgres, postgres_programs
from tests.support.server import Server

HERE = Path(__file__).parent
KINDS = ("gamechest", "boardgame.io")
Figures = dict[str, float]


class Place(NamedTuple):
    """Where Gamechest keeps its games, and how many servers share them."""

    folder: str
    postgres: Postgres | None
    servers: int


@contextmanager
def running(kind: str, place: Place, tables: int) -> Iterator[list[Server]]:
    """Fresh servers that have played a few tables, so that their compilers and caches are warm."""
    with ExitStack() as stack:

        def started(*command: str, **settings: object) -> Server:
            scratch = tempfile.TemporaryDirectory(dir=place.folder, prefix=".benchmark-")
            folder = Path(stack.enter_context(scratch)).absolute()
            return stack.enter_context(Server(folder, command, **settings))

        if kind == "gamechest":
            command = sys.executable, str(HERE / "timed_server.py"), "serve"
            database = place.postgres and place.postgres.new_database()
            servers = [started(*command, database=database) for _ in range(place.servers)]
        else:
            env = os.environ | {"NODE_ENV": "production"}
            servers = [started("node", str(HERE / "peer.js"), env=env)]
        load(kind, servers, tables=min(tables, 50), moves=40, gap_ms=0)
        yield servers


def load(kind: str, servers: list[Server], tables: int, moves: int, gap_ms: int) -> Figures:
    urls = [server.url for server in servers]
    command = ["node", HERE / "load.js", kind, str(tables), str(moves), str(gap_ms), *urls]
    processes, pipe = [psutil.Process(server.process.pid) for server in servers], subprocess.PIPE
    stored = stored_moves(servers[0]) if kind == "gamechest" else None
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as client:

        def answer() -> str:
            if not (line := client.stdout.readline()):
                raise SystemExit(f"The load on {kind} failed. {servers[0].log.read_text()[-2000:]}")
            return line

        answer()  # everyone is seated
        cpu, logged = cpu_seconds(processes), [len(each.log.read_text()) for each in servers]
        figures = json.loads(answer())
        figures["cpu"] = cpu_seconds(processes) - cpu
        figures |= pauses(
            "".join(s.log.read_text()[n:] for s, n in zip(servers, logged, strict=True))
        )
        family = [each for one in processes for each in (one, *one.children(recursive=True))]
        figures["megabytes"] = sum(each.memory_info().rss for each in family) / 1e6
    if stored is not None and stored_moves(servers[0]) - stored != figures["moves"]:
        raise SystemExit("Not every acknowledged move is on disk.")
    return figures


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def pauses(log: str) -> Figures:
    """From what `timed_server.py` wrote."""
    full = [float(ms) for ms in re.findall(r"^pause 2 (\S+)", log, re.MULTILINE)]
    young = [float(ms) for ms in re.findall(r"^pause [01] (\S+)", log, re.MULTILINE)]
    return {"collections": len(full), "full": max(full, default=0), "young": max(young, default=0)}


def stored_moves(server: Server) -> int:
    """Each match after a table's first has a row among the steps too."""
    rows = "SELECT (SELECT count(*) FROM steps) - (SELECT count(*) FROM matches WHERE number > 1)"
    with server.connected() as db:
        return db(rows).fetchone()[0]


def flat_out(tables: int, rounds: int, place: Place) -> None:
    runs: dict[str, list[Figures]] = {kind: [] for kind in KINDS}
    for _ in range(rounds):
        for kind in KINDS:
            with running(kind, place, tables) as servers:
                runs[kind].append(load(kind, servers, tables, moves=30, gap_ms=0))
    print(f"{tables} tables, each moving as soon as it can; median of {rounds} (target: 2x)")
    rates = {kind: [run["moves"] / run["seconds"] for run in runs[kind]] for kind in KINDS}
    for kind, each in rates.items():
        rate, peer = statistics.median(each), statistics.median(rates["boardgame.io"])
        cpu = statistics.median(run["cpu"] / run["moves"] * 1e6 for run in runs[kind])
        print(
            f"  {kind:13} {rate:6.0f} moves/s ({min(each):.0f} to {max(each):.0f})"
            f"  {rate / peer:4.2f}x  {cpu:4.0f} µs of CPU a move"
        )


def paced(tables: int, seconds: int, place: Place) -> None:
    print(f"{tables} tables, a move a second each, {seconds} s (targets: p99 50 ms, 300 MB)")
    for kind in KINDS:
        with running(kind, place, tables) as servers:
            run = load(kind, servers, tables, moves=seconds, gap_ms=1000)
        print(
            f"  {kind:13} {run['moves'] / run['seconds']:6.0f} moves/s  p50 {run['p50']:6.1f} ms"
            f"  p99 {run['p99']:6.1f} ms  worst {run['worst']:6.1f} ms  {run['megabytes']:4.0f} MB"
            f"  {run['cpu'] / run['moves'] * 1e6:4.0f} µs of CPU a move"
        )
        if kind == "gamechest":
            full = f"{run['collections']} full, the longest {run['full']:.0f} ms"
            met = full if run["collections"] else "no full one was met"
            print(f"    garbage collections: {met}; the longest other {run['young']:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--folder", default=".", help="on a real disk, which /tmp may not be")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    parser.add_argument("--servers", type=int, choices=(1, 2), default=1)
    asked = parser.parse_args()
    if asked.servers > 1 and not asked.postgres:
        parser.error("Two servers need --postgres.")
    if not (HERE / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund", "--silent"], cwd=HERE, check=True)
    if asked.postgres and not postgres_programs():
        raise SystemExit("PostgreSQL is not installed.")
    with Postgres() if asked.postgres else nullcontext() as postgres:
        place = Place(asked.folder, postgres, asked.servers)
        shared = ". Half of the tables have a seat on each" if asked.servers > 1 else ""
        servers = "two servers" if shared else "one server"
        print(f"Gamechest on {'PostgreSQL' if postgres else 'SQLite'}, with {servers}{shared}.")
        if asked.rounds:
            flat_out(max(asked.tables), asked.rounds, place)
        for tables in asked.tables:
            paced(tables, asked.seconds, place)


if __name__ == "__main__":
    main()
