"""Intervals, and the one form in which every part prints."""

import math
from collections.abc import Sequence

from gamechest import Match
from gamechest._lab.stats import share


def report(what: str, measured: str, target: str = "", note: str = "") -> None:
    aim = f"target {target}" if target else ""
    print(f"  {what:30}{measured:36}{aim:20}{note}".rstrip(), flush=True)


def points_of(match: Match, seat: int) -> float:
    """A point for a win, shared in a draw."""
    ranks = match.outcome.ranks
    return (ranks[seat] == 1) / ranks.count(1)


def elo(points: Sequence[float]) -> float:
    """The difference in rating that the points suggest. One more draw keeps it finite."""
    return 400 * math.log10((sum(points) + 0.5) / (len(points) - sum(points) + 0.5))


def score(points: Sequence[float]) -> str:
    """The share of the points with Wilson's 95% interval, which keeps a width at 100%."""
    games, won, lost = len(points), points.count(1), points.count(0)
    figures = "{value:.1%} ({low:.0%}–{high:.0%})".format(**share(sum(points), games))
    return f"{figures} +{won} ={games - won - lost} -{lost}"
