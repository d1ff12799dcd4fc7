"""Time and memory to read files of 1,000 and 10,000 games.

    .venv/bin/python -m benchmarks.files

The games are seeded random ones of 80 single moves at most. The peer is python-chess's own reader,
which builds a tree of moves and no positions. Each reading has a process of its own.
"""

import argparse
import itertools
import multiprocessing
import resource
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import gamechest

DIFFERENT_GAMES = 100
SUFFIXES = {"chess": "pgn", "checkers": "pdn"}


def random_games(game: str, folder: Path) -> list[str]:
    texts, path = [], folder / f"one.{SUFFIXES[game]}"
    for seed in range(DIFFERENT_GAMES):
        match, rng = gamechest.Match(game), Random(seed)
        while match.turn is not None and len(match.history) < 80:
            match.play(rng.choice(match.moves()))
        match.save(path)
        texts.append(path.read_text("utf-8"))
    return texts


def ours(path: Path) -> int:
    return sum(entry.problem is None for entry in gamechest.read_games(path))


def python_chess(path: Path) -> int:
    import chess.pgn

    with path.open(encoding="utf-8") as file:
        return sum(not game.errors for game in iter(lambda: chess.pgn.read_game(file), None))


def measured(reader, path: Path) -> tuple[int, float, float]:
    """The games read, the CPU seconds, and the process's peak megabytes."""
    began = time.process_time()
    count = reader(path)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return count, time.process_time() - began, peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1000, 10_000])
    sizes = parser.parse_args().games
    # Forked from a small server, so that no reader's peak includes this process's.
    processes = multiprocessing.get_context("forkserver")
    print(f"{'':18}{'games':>7}{'seconds':>9}{'ms a game':>11}{'to peer':>9}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as scratch, processes.Pool(1, maxtasksperchild=1) as pool:
        texts = {game: random_games(game, Path(scratch)) for game in SUFFIXES}
        for size in sizes:
            paths = {game: Path(scratch, f"many.{suffix}") for game, suffix in SUFFIXES.items()}
            for game, path in paths.items():
                path.write_text("".join(itertools.islice(itertools.cycle(texts[game]), size)))
            runs = [("python-chess, PGN", python_chess, "chess"), ("PGN", ours, "chess")]
            peer = None
            for name, reader, game in [*runs, ("PDN", ours, "checkers")]:
                count, seconds, peak = pool.apply(measured, (reader, paths[game]))
                assert count == size, f"{name} read {count} good games of {size}"
                peer = peer or seconds
                print(
                    f"{name:18}{size:7}{seconds:9.1f}{1000 * seconds / size:11.2f}"
                    f"{seconds / peer:8.1f}x{peak:9.0f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
