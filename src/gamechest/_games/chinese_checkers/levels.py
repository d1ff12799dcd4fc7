"""Each level's search limits and deliberate mistakes."""

import math
from random import Random
from typing import NamedTuple

from gamechest._games.chinese_checkers import star


def notices(move: tuple[int, int], notice_rate: float, rng: Random) -> bool:
    """Whether a move is seen. The rate is for each hop's length, so long chains are missed most."""
    start, end = move
    return rng.random() < math.pow(notice_rate, max(1, star.distance(start, end) / 2))


class PythonLevel(NamedTuple):
    """A level that uses beam search in Python."""

    depth: int
    """How many of its own moves the bot plans, as if nobody else moved."""
    width: int
    """The beam's width."""
    notice_rate: float = 0
    """If set, it weighs only the moves that gain ground and that it `notices`."""


class KernelLevel(NamedTuple):
    """A level that searches in the kernel."""

    nodes: int
    """The node limit of alpha-beta, against a single rival."""
    depth: int
    """The depth of beam search, against several."""
    width: int
    """The width of beam search, against several and in the endgame."""
    noise: float = 0.08
    """The most steps of random error in a move's score. A little makes games differ by seed."""
    notice_rate: float = 1
    opening_noise: float = 0
    """The least noise in the first moves. A level that overlooks little needs it to vary at all."""


LEVELS: tuple[PythonLevel | KernelLevel, ...] = (
    PythonLevel(1, 1, notice_rate=0.28),
    PythonLevel(1, 1, notice_rate=0.38),
    PythonLevel(1, 1, notice_rate=0.57),
    PythonLevel(1, 1, notice_rate=0.9),
    PythonLevel(2, 6, notice_rate=0.65),
    PythonLevel(3, 8, notice_rate=0.69),
    KernelLevel(1000, 3, 12, noise=0.5, notice_rate=0.65),
    KernelLevel(2000, 3, 25, noise=0.4, notice_rate=0.735),
    KernelLevel(5000, 4, 50, noise=0.3, notice_rate=0.84),
    KernelLevel(10_000, 4, 100, noise=0.25, notice_rate=0.95),
    KernelLevel(25_000, 5, 200, noise=0.2, notice_rate=0.98, opening_noise=1.2),
    KernelLevel(250_000, 6, 1200, opening_noise=1.2),
)
FORMER_LEVELS = (1, 2, 3, 5, 6, 7, 10, 12)
PYTHON_FALLBACK = PythonLevel(3, 40)
"""For the higher levels where the kernel cannot be used."""
WHEN_STUCK = PythonLevel(3, 20)
"""For a bot that has no move that gains ground, as when its last marble must go round another."""
