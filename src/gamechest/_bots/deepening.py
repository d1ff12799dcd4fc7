"""Iterative deepening, and stopping a search on time."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class SearchStopped(Exception):
    """A search ran out of nodes or time. The best move that it has found so far stands."""


@contextmanager
def stopped_at(stop: Any, deadline: float | None) -> Iterator[None]:
    """A kernel cannot read the clock, so it polls `stop[0]`, which a timer sets at the deadline.

    A Python search reads the clock itself, and passes None.
    """
    if stop is None or deadline is None:
        yield
        return
    timer = threading.Timer(max(0, deadline - time.monotonic()), stop.__setitem__, (0, 1))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


def deepen(
    search_root: Callable[[int], bool], depths: range, stop: Any, deadline: float | None
) -> bool:
    """Call `search_root` at each depth until it returns True, and say whether it did."""
    with stopped_at(stop, deadline):
        try:
            return any(search_root(depth) for depth in depths)
        except SearchStopped:
            return False
