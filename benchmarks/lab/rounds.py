"""Taking turns with a peer, and comparing the results."""

import statistics
from collections.abc import Callable, Sequence


def in_turns(measures: Sequence[Callable[[], float]], rounds: int) -> list[tuple[float, ...]]:
    """Each measure's results, taken round by round so that all meet the same weather."""
    return list(zip(*([measure() for measure in measures] for _ in range(rounds)), strict=True))


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    return f"{statistics.median(ratios):.3g} ({min(ratios):.3g}–{max(ratios):.3g})"


def median(rates: Sequence[float]) -> str:
    return f"{statistics.median(rates):,.0f}"
