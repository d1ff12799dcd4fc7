"""Remakes a game's `weights.json` from self-play.

Each round plays games with the weights as they stand, then fits them to all positions so far.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from gamechest._core.game import find_game
from tuning import least_squares, self_play
from tuning.games import GAMES, tuner_of
from tuning.weights_file import WeightsFile

_GAMES_A_JOB = 50
_RUN, _HELD_OUT = 200, 10
"""One run of positions in this many is kept out of the fit, to judge it by."""


def played(game: str, seeds: range, workers: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """In new processes, which read the weights afresh."""
    jobs = [seeds[start : start + _GAMES_A_JOB] for start in range(0, len(seeds), _GAMES_A_JOB)]
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        return list(pool.map(partial(self_play.play, game), jobs))


def fit(game: str, file: WeightsFile, rows: np.ndarray, targets: np.ndarray) -> None:
    # Runs of positions are held out, and the same ones in every round.
    tuner, is_held = tuner_of(game), np.arange(len(rows)) // _RUN % _HELD_OUT == 0

    def evaluate(rows: np.ndarray, flat: np.ndarray) -> np.ndarray:
        return tuner.evaluate(rows, file.named(flat))

    fitted = least_squares.improved(
        evaluate, file.flat, rows[~is_held], targets[~is_held], tuner.scale, tuner.step
    )
    before, after = (
        least_squares.error(evaluate, flat, rows[is_held], targets[is_held], tuner.scale)
        for flat in (file.flat, fitted)
    )
    verdict = "written" if after < before else "no better, so not written"
    print(
        f"{len(rows):,} positions: held-out error {before:.6f} to {after:.6f}, {verdict}",
        flush=True,
    )
    if after < before:
        file.write(fitted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=2000, help="in a round")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument(
        "--positions", type=Path, metavar="FILE.npz", help="keeps them between runs"
    )
    asked = parser.parse_args()
    file = WeightsFile(find_game(asked.game).folder / "weights.json")
    parts, seed = [], asked.seed
    if asked.positions and asked.positions.exists():
        with np.load(asked.positions) as kept:
            parts, seed = [(kept["rows"], kept["targets"])], int(kept["seed"])
    for _ in range(asked.rounds):
        parts += played(asked.game, range(seed, seed + asked.games), asked.workers)
        seed += asked.games
        rows, targets = (np.concatenate(column) for column in zip(*parts, strict=True))
        if asked.positions:
            np.savez(asked.positions, rows=rows, targets=targets, seed=seed)
        fit(asked.game, file, rows, targets)


if __name__ == "__main__":
    main()
