"""Seconds from making a table to the top bot's first move, when nothing has been compiled yet.

    .venv/bin/python -m benchmarks.first_reply

The peer is the same on a later run, with the kernel in its cache.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import gamechest
from gamechest._core.game import all_games
from tests.support.server import Server
from tests.support.sockets import eventually

LOAD = "import gamechest._core.game as g, sys; g.find_game(sys.argv[1]).kernel.load()"


def seconds_to_reply(game: str, folder: Path, env: dict[str, str]) -> float:
    with Server(folder, env=env) as server:
        began = time.perf_counter()
        options = {"first": "a"} if game == "mancala" else None
        table, key = server.create(
            game, [{"bot": gamechest.games()[game].levels}, {"name": "Ann"}], options
        )
        eventually(lambda: server.snapshot(table, key)["at"])
        return time.perf_counter() - began


def main() -> None:
    searched = [game.id for game in all_games() if game.analyse]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=searched, default=searched)
    print("The first reply of the top level (target: within 10 s on a first run)")
    for game in parser.parse_args().games:
        with tempfile.TemporaryDirectory() as scratch:
            env = os.environ | {"NUMBA_CACHE_DIR": scratch}
            first = seconds_to_reply(game, Path(scratch), env)
            subprocess.run([sys.executable, "-c", LOAD, game], env=env, check=True)
            later = seconds_to_reply(game, Path(scratch), env)
        print(f"  {game:18} first {first:4.1f} s  later {later:4.1f} s  {first / later:4.1f}x")


if __name__ == "__main__":
    main()
