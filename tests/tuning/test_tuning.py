"""The tools in `tuning/`, in a small size."""

import shutil
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from gamechest._core.game import all_games, find_game
from tuning import compare, fit, least_squares, self_play
from tuning.games import GAMES, tuner_of
from tuning.weights_file import WeightsFile


def test_every_game_with_a_compiled_search_has_a_tuner():
    assert set(GAMES) == {game.id for game in all_games() if game.kernel and game.choose}


def test_known_weights_are_found_again_and_an_unused_one_stays_put():
    rng, truth = np.random.default_rng(1), np.array([100.0, -40, 0])
    rows = rng.integers(-3, 4, (20_000, 3)) * [1, 1, 0]
    targets = rng.random(len(rows)) < self_play.share_of(rows @ truth, 200)
    weights = np.array([70.0, 0, 55])
    for _ in range(3):
        weights = least_squares.improved(np.matmul, weights, rows, targets, 200, 30)
    assert weights == pytest.approx([100, -40, 55], abs=4)


@pytest.mark.parametrize("game", GAMES)
def test_the_weights_are_as_the_fit_writes_them(game, tmp_path):
    shipped = find_game(game).folder / "weights.json"
    file = WeightsFile(copy := shutil.copy(shipped, tmp_path / "weights.json"))
    file.write(file.flat)
    assert copy.read_text("utf-8") == shipped.read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_weights_foretell_self_play_better_than_their_negatives(game):
    tuner, file = tuner_of(game), WeightsFile(find_game(game).folder / "weights.json")
    rows, targets = self_play.play(game, range(10**6, 10**6 + 4))
    shipped, negated = (
        np.mean(
            (self_play.share_of(tuner.evaluate(rows, file.named(flat)), tuner.scale) - targets) ** 2
        )
        for flat in (file.flat, -file.flat)
    )
    assert shipped < negated


@pytest.mark.slow
def test_a_fit_mends_spoilt_weights(tmp_path):
    shipped = find_game("mancala").folder / "weights.json"
    file = WeightsFile(copy := shutil.copy(shipped, tmp_path / "weights.json"))
    good = file.flat
    file.write(np.zeros_like(good))
    fit.fit("mancala", file, *self_play.play("mancala", range(60)))
    assert np.corrcoef(WeightsFile(copy).flat, good)[0, 1] > 0.1


def test_the_sequential_test_tells_better_from_worse():
    def verdict(share, rng):
        pairs = []
        while len(pairs) < 10 or abs(ratio := compare.log_likelihood_ratio(pairs, 30)) < 2.94:
            pairs.append(sum(rng.random() < share for _ in range(2)) / 2)
        return ratio > 0

    for share, fewest, most in [(0.543, 90, 100), (0.457, 0, 10)]:  # 30 Elo either way
        assert fewest <= sum(verdict(share, Random(seed)) for seed in range(100)) <= most


@pytest.mark.slow
def test_a_stronger_level_is_found_better_than_the_last_commit(request):
    root = request.config.rootpath
    if not (root / ".git").exists():
        pytest.skip("needs a git clone")
    command = [
        "-m",
        "tuning.compare",
        "chicken-cha-cha",
        "--levels",
        "5",
        "1",
        "--margin",
        "50",
        "--games",
        "60",
    ]
    printed = subprocess.check_output([sys.executable, *command], cwd=root, text=True)
    assert printed.splitlines()[-1].startswith("Better: +")
