"""What each level notices, and how hard it looks."""

from typing import NamedTuple


class Habit(NamedTuple):
    """A level that plans in plain Python."""

    depth: int
    """How many of its own moves the bot plans, as if nobody else moved."""
    width: int
    """How many plans it carries from one move to the next."""
    sight: float = 0
    """If set, the chance of noticing each move that gains ground. This lets a child win."""


class Effort(NamedTuple):
    """A level that searches in the kernel."""

    nodes: int
    """The positions that it looks at against a single rival."""
    depth: int
    """How many of its own moves it plans among several."""
    width: int
    """How many plans it carries from one move to the next, there and on the run home."""
    blur: float = 0.08
    """The most steps by which it misjudges a move. A little makes its games differ by seed."""
    sight: float = 1
    """The chance of noticing each move."""


LEVELS: tuple[Habit | Effort, ...] = (
    Habit(1, 1, sight=0.14),
    Habit(1, 1, sight=0.23),
    Habit(1, 1, sight=0.45),
    Habit(2, 6, sight=0.46),
    Effort(200, 2, 4, blur=2, sight=0.38),
    Effort(400, 3, 12, blur=1, sight=0.6),
    Effort(3000, 4, 60),
    Effort(600_000, 6, 1500),
)
STAND_IN = Habit(3, 40)
"""For the higher levels while the kernel is being compiled."""
UNSTICKING = Habit(3, 20)
"""For a bot that has no move that gains ground, as when its last marble must go round another."""
APPRAISER = Effort(25_000, 4, 150, blur=0)
