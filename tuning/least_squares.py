"""Fits weights to targets by Gauss-Newton steps. The evaluation is a black box."""

from collections.abc import Callable

import numpy as np

from tuning.self_play import share_of

Evaluate = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""Each row's score, by a flat array of weights."""

_CHUNK = 100_000
"""The rows whose slopes are in memory at once."""
_ALIKE = 25
"""About how many positions of a game say the same thing, and so count as one."""


def error(
    evaluate: Evaluate, weights: np.ndarray, rows: np.ndarray, targets: np.ndarray, scale: float
) -> float:
    return float(np.mean((share_of(evaluate(rows, weights), scale) - targets) ** 2))


def improved(
    evaluate: Evaluate,
    weights: np.ndarray,
    rows: np.ndarray,
    targets: np.ndarray,
    scale: float,
    step: float,
) -> np.ndarray:
    """One step, damped so that a weight which the games say little about stays where it is."""
    nudges = np.rint(np.maximum(step, np.abs(weights) / 8))
    curvature, gradient = np.zeros((len(weights),) * 2), np.zeros(len(weights))
    for start in range(0, len(rows), _CHUNK):
        chunk = slice(start, start + _CHUNK)
        scores = evaluate(rows[chunk], weights)
        shares = share_of(scores, scale)
        slopes = np.empty((len(weights), len(scores)), np.float32)
        for slope, nudge in zip(slopes, np.diag(nudges), strict=True):
            slope[:] = (
                (evaluate(rows[chunk], weights + nudge) - scores) * shares * (1 - shares) / scale
            )
        curvature += slopes @ slopes.T
        gradient += slopes @ (targets[chunk] - shares).astype(np.float32)
    damping = _ALIKE * error(evaluate, weights, rows, targets, scale) * np.eye(len(weights))
    return np.rint(weights + nudges * np.linalg.solve(curvature + damping, gradient))
