"""Each level's search limits and deliberate mistakes."""

from typing import NamedTuple


class PythonLevel(NamedTuple):
    """A level that uses beam search in Python."""

    depth: int
    """How many of its own moves the bot plans, as if nobody else moved."""
    width: int
    """The beam's width."""
    notice_rate: float = 0
    """If set, the chance of noticing each move that gains ground. This lets a child win."""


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
    """The chance of noticing each move."""


LEVELS: tuple[PythonLevel | KernelLevel, ...] = (
    PythonLevel(1, 1, notice_rate=0.14),
    PythonLevel(1, 1, notice_rate=0.23),
    PythonLevel(1, 1, notice_rate=0.45),
    PythonLevel(2, 6, notice_rate=0.46),
    KernelLevel(200, 2, 4, noise=2, notice_rate=0.38),
    KernelLevel(400, 3, 12, noise=1, notice_rate=0.6),
    KernelLevel(3000, 4, 60),
    KernelLevel(600_000, 6, 1500),
)
PYTHON_FALLBACK = PythonLevel(3, 40)
"""For the higher levels while the kernel is being compiled."""
WHEN_STUCK = PythonLevel(3, 20)
"""For a bot that has no move that gains ground, as when its last marble must go round another."""
