"""Ratings from results whose true strengths are known."""

import math
from itertools import combinations
from random import Random

import pytest

from gamechest._tournament.elo import AVERAGE, ratings
from gamechest._tournament.standings import Result, crosstable


def won(winner, loser, games):
    return [Result((winner, loser), (1.0, 0.0))] * games


def simulated(strengths, games, drawishness, rng):
    for one, other in [*combinations(range(len(strengths)), 2)] * games:
        expected = 1 / (1 + 10 ** ((strengths[other] - strengths[one]) / 400))
        draw, luck = drawishness * 4 * expected * (1 - expected), rng.random()
        points = 1.0 if luck < expected - draw / 2 else 0.5 if luck < expected + draw / 2 else 0.0
        yield Result((one, other), (points, 1 - points))


def test_three_points_in_four_is_191_elo():
    better, worse = ratings(2, won(0, 1, 3000) + won(1, 0, 1000))
    assert better.rating - worse.rating == pytest.approx(400 * math.log10(3), abs=0.1)
    assert better.rating + worse.rating == pytest.approx(2 * AVERAGE)


@pytest.mark.parametrize("games", [0, 2, 10_000])
def test_perfect_scores_are_finite_and_in_order(games):
    results = [it for pair in combinations(range(4), 2) for it in won(*pair, games)]
    rated = ratings(4, results)
    assert all(-10_000 < it.low < it.rating < it.high < 10_000 for it in rated)
    middles = [round(it.rating) for it in rated]
    assert middles == sorted(middles, reverse=True)
    assert len(set(middles)) == (4 if games else 1)


def test_a_game_that_both_forfeit_scores_nothing():
    results = [*won(0, 1, 2), Result((1, 0), (0.0, 0.0)), Result((1, 0), (0.5, 0.5))]
    assert crosstable(2, results) == [[0, 2.5], [0.5, 0]]
    with_it, without = (ratings(2, it)[0].rating for it in (results, results[:2] + results[3:]))
    assert with_it == pytest.approx(without)


@pytest.mark.parametrize(
    ("players", "games", "drawishness"), [(3, 20, 0), (6, 20, 0.4), (20, 2, 0.1)]
)
def test_intervals_cover_the_true_strengths_95_times_in_100(players, games, drawishness, long):
    rng, covered = Random(1), []
    for _ in range((20_000 if long else 2000) // players):
        strengths = [rng.gauss(0, 150) for _ in range(players)]
        shift = AVERAGE - sum(strengths) / players
        rated = ratings(players, [*simulated(strengths, games, drawishness, rng)])
        covered += [
            it.low < true + shift < it.high for it, true in zip(rated, strengths, strict=True)
        ]
    assert 0.93 < sum(covered) / len(covered) < 0.97
