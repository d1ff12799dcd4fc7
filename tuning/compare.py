"""Plays the working tree's bot against a commit's until the difference is clear.

Each random opening is played from both sides. A sequential probability ratio test stops the match
once it can tell "better by the margin" from "worse by the margin", wrong one time in twenty.
"""

import argparse
import io
import json
import math
import os
import statistics
import subprocess
import sys
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import gamechest
from benchmarks.strategy.results import elo, points_of, score
from tuning.openings import opened

ROOT = Path(__file__).resolve().parents[1]
_BOUND = math.log(0.95 / 0.05)
_FEWEST_PAIRS = 10
"""Before this, the variance is too rough for the test."""


class Player:
    def __init__(
        self, process: subprocess.Popen[str], level: int | None, think: float | None
    ) -> None:
        self._process, self._settings, self._told = process, {"level": level, "think": think}, 0

    def start(self, game: str, luck: int, seed: int) -> None:
        self._told = 0
        self._send(self._settings | {"game": game, "luck": luck, "seed": seed})

    def choose(self, match: gamechest.Match) -> str:
        history = match.history
        self._send([move for _, move in history[self._told :]])
        self._told = len(history)
        return self._process.stdout.readline().strip() or sys.exit("A bot failed, as shown above.")

    def _send(self, message: object) -> None:
        print(json.dumps(message), file=self._process.stdin, flush=True)


@contextmanager
def player(source: Path, level: int | None, think: float | None) -> Iterator[Player]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("player.py"))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    environment = os.environ | {"PYTHONPATH": str(source)}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        yield Player(process, level, think)


@contextmanager
def source_of(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(archive.stderr.decode(errors="replace").strip())
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
        yield Path(folder, "src")


def pair_of_games(
    game: str, ours: Player, theirs: Player, seed: int, plies: int
) -> Iterator[float]:
    for seat, players in enumerate([(ours, theirs), (theirs, ours)]):
        match = opened(game, seed, plies)
        for number, each in enumerate(players):
            each.start(game, seed, 2 * seed + number)
        while match.turn is not None:
            match.play(players[match.turn].choose(match))
        yield points_of(match, seat)


def log_likelihood_ratio(pairs: Sequence[float], margin: float) -> float:
    """For better against worse by `margin` Elo, taking a pair's mean score to be normal."""
    edge = 1 / (1 + 10 ** (-margin / 400)) - 0.5
    variance = max(statistics.pvariance(pairs), 0.01)
    return 2 * edge * (sum(pairs) - len(pairs) / 2) / variance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "game", choices=[id for id, each in gamechest.games().items() if 2 in each.players]
    )
    parser.add_argument("--against", default="HEAD", metavar="COMMIT")
    parser.add_argument("--think", type=float, default=0.01, help="seconds a move; 0 for no limit")
    parser.add_argument(
        "--levels",
        nargs=2,
        type=int,
        default=[None, None],
        help="ours, and the commit's; the top if left out",
    )
    parser.add_argument("--margin", type=float, default=5, help="in Elo")
    parser.add_argument("--games", type=int, default=20_000, help="the most to play")
    parser.add_argument("--plies", type=int, default=4, help="random moves in an opening")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    think, points, pairs, verdict = asked.think or None, [], [], "Not clear yet"
    with (
        source_of(asked.against) as source,
        player(ROOT / "src", asked.levels[0], think) as ours,
        player(source, asked.levels[1], think) as theirs,
    ):
        for seed in range(asked.seed, asked.seed + max(1, asked.games // 2)):
            points += pair_of_games(asked.game, ours, theirs, seed, asked.plies)
            pairs.append(statistics.fmean(points[-2:]))
            ratio = log_likelihood_ratio(pairs, asked.margin)
            if len(pairs) >= _FEWEST_PAIRS and abs(ratio) >= _BOUND:
                verdict = "Better" if ratio > 0 else "Worse"
                break
            if len(pairs) % 10 == 0:
                print(f"{score(points)}, ratio {ratio:+.2f} of ±{_BOUND:.2f}", flush=True)
    print(f"{verdict}: {elo(points):+.0f} Elo against {asked.against}, {score(points)}")


if __name__ == "__main__":
    main()
