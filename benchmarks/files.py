"""Time and memory to read files of 1,000 and 10,000 games, beside python-chess's reader.

    .venv/bin/python -m benchmarks.files

The games are seeded random ones of 80 single moves at most, bare and with a clock's comment after
each move. Both readers check every move, and are asked for each game's tags, moves and result. Ours
also keeps each position, and makes a chess move's events only when asked, as in the rows that say
so. Each reading has a process of its own, and the quickest of --rounds is shown.
"""

import argparse
import importlib
import io
import itertools
import multiprocessing
import resource
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import gamechest

DIFFERENT_GAMES = 100
SUFFIXES = {"chess": "pgn", "checkers": "pdn"}
Game = tuple[Mapping[str, str], Sequence[object], object]
"""Its tags, moves and result."""
Reader = Callable[[Path], Iterator[Game]]


class Reading(NamedTuple):
    seconds: float
    lengths: Counter[int]
    """How many games had each number of moves."""
    megabytes: float


def random_games(game: str, folder: Path) -> list[str]:
    texts, path = [], folder / f"one.{SUFFIXES[game]}"
    for seed in range(DIFFERENT_GAMES):
        match, rng = gamechest.Match(game), Random(seed)
        while match.turn is not None and len(match.history) < 80:
            match.play(rng.choice(match.moves()))
        match.save(path)
        texts.append(path.read_text("utf-8"))
    return texts


def with_clocks(text: str) -> str:
    import chess.pgn

    game, rng = chess.pgn.read_game(io.StringIO(text)), Random(text)
    for node in game.mainline():
        node.set_clock(rng.randrange(600))
    return f"{game}\n\n"


def ours(path: Path) -> Iterator[Game]:
    for entry in gamechest.read_games(path):
        if not entry.problem:
            yield entry.tags, entry.match.history, entry.match.outcome


def ours_with_events(path: Path) -> Iterator[Game]:
    for entry in gamechest.read_games(path):
        if not entry.problem and entry.match.seen(0):
            yield entry.tags, entry.match.history, entry.match.outcome


def python_chess(path: Path) -> Iterator[Game]:
    import chess.pgn

    with path.open(encoding="utf-8", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            if not game.errors:
                yield game.headers, list(game.mainline_moves()), game.headers["Result"]


def measured(reader: Reader, path: Path) -> Reading:
    for game in SUFFIXES:
        gamechest.Match(game)  # so that neither reader is timed while it imports
    importlib.import_module("chess.pgn")
    began = time.process_time()
    lengths = Counter(len(moves) for _tags, moves, _result in reader(path))
    seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Reading(seconds, lengths, peak / (1e6 if sys.platform == "darwin" else 1e3))


def compare(title: str, path: Path, rounds: int, games: int | None = None) -> None:
    readers = {"Gamechest": ours}
    if path.suffix != ".pdn":
        readers = {"python-chess": python_chess, **readers, "with events": ours_with_events}
    # Forked from a small server, so that no reader's peak includes this process's.
    with multiprocessing.get_context("forkserver").Pool(1, maxtasksperchild=1) as pool:
        runs = [
            [pool.apply(measured, (reader, path)) for reader in readers.values()]
            for _ in range(rounds)
        ]
    best = [min(each, key=lambda run: run.seconds) for each in zip(*runs, strict=True)]
    print(title)
    for name, (seconds, lengths, megabytes) in zip(readers, best, strict=True):
        count = lengths.total()
        assert lengths == best[0].lengths, f"{name} read other games than its peer"
        assert count == (games or count), f"{name} read {count} good games of {games}"
        to_peer = f"{seconds / best[0].seconds:.2f}x" if len(readers) > 1 else ""
        print(
            f"  {name:16}{count:7}{seconds:9.2f}{1000 * seconds / count:11.2f}"
            f"{to_peer:>9}{megabytes:9.0f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="*", default=[1000, 10_000])
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--files", type=Path, nargs="+", default=[], help="your own, as well")
    asked = parser.parse_args()
    print(f"{'':18}{'games':>7}{'seconds':>9}{'ms a game':>11}{'to peer':>9}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as scratch:
        pgn, pdn = Path(scratch, "games.pgn"), Path(scratch, "games.pdn")
        bare = random_games("chess", Path(scratch))
        kinds = {
            "PGN": (pgn, bare),
            "PGN with clocks": (pgn, list(map(with_clocks, bare))),
            "PDN": (pdn, random_games("checkers", Path(scratch))),
        }
        for size, (title, (path, texts)) in itertools.product(asked.games, kinds.items()):
            path.write_text("".join(itertools.islice(itertools.cycle(texts), size)), "utf-8")
            compare(title, path, asked.rounds, size)
    for path in asked.files:
        compare(path.name, path, asked.rounds)


if __name__ == "__main__":
    main()
