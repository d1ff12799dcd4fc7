"""Elo ratings that are fitted to all games at once, so their order does not matter.

The model is Bradley and Terry's, with a draw as half a win.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gamechest._tournament.standings import Result, crosstable

AVERAGE = 1500
_ELO = 400 / math.log(10)
"""Points of rating to one of log odds."""
_Z = 1.96
_IMAGINED_DRAWS = 0.5
"""Each player's, against an average one. They keep a perfect score's rating finite."""


class Rating(NamedTuple):
    """With its 95% interval, as a distance from the average of these players."""

    rating: float
    low: float
    high: float


def ratings(players: int, results: Sequence[Result]) -> list[Rating]:
    import numpy as np  # slow to load, and `import gamechest` comes through here

    # The imagined opponent is the last, and stays at 0.
    points = np.pad(np.array(crosstable(players, results)), (0, 1))
    points[:-1, -1] = points[-1, :-1] = _IMAGINED_DRAWS / 2
    games, strengths = points + points.T, np.zeros(players + 1)
    for _ in range(200):  # Newton's method
        expected = 1 / (1 + np.exp(strengths - strengths[:, None]))
        variances = games * expected * expected.T
        information = (np.diag(variances.sum(axis=1)) - variances)[:-1, :-1]
        step = np.linalg.solve(information, (points - games * expected).sum(axis=1)[:-1])
        strengths[:-1] += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    # Draws make scores vary less than wins and losses would. The 1s keep a few from proving it.
    found, modelled = 1.0, 1.0
    for pair, (own, theirs) in results:
        found += (own + theirs) * (own - expected[pair]) ** 2
        modelled += (own + theirs) * expected[pair] * (1 - expected[pair])
    dispersion = min(1, found / modelled * len(results) / max(1, len(results) - players) or 1)
    centring = np.eye(players) - 1 / players
    covariance = dispersion * centring @ np.linalg.inv(information) @ centring
    middles = AVERAGE + _ELO * centring @ strengths[:-1]
    margins = _Z * _ELO * np.sqrt(covariance.diagonal())
    return [
        Rating(middle, middle - margin, middle + margin)
        for middle, margin in zip(middles.tolist(), margins.tolist(), strict=True)
    ]
