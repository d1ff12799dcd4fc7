"""Intervals, and the one form in which every part prints."""

import statistics
from collections.abc import Sequence

from gamechest import Match

Z = statistics.NormalDist().inv_cdf(0.975)


def report(what: str, measured: str, target: str = "", note: str = "") -> None:
    aim = f"target {target}" if target else ""
    print(f"  {what:30}{measured:36}{aim:20}{note}".rstrip(), flush=True)


def points_of(match: Match, seat: int) -> float:
    """A point for a win, shared in a draw."""
    ranks = match.outcome.ranks
    return (ranks[seat] == 1) / ranks.count(1)


def score(points: Sequence[float]) -> str:
    """The share of the points with Wilson's 95% interval, which keeps a width at 100%."""
    games, share = len(points), statistics.fmean(points)
    prior = Z**2 / games
    middle = (share + prior / 2) / (1 + prior)
    margin = Z * ((share * (1 - share) + prior / 4) / games) ** 0.5 / (1 + prior)
    won, lost = points.count(1), points.count(0)
    interval = f"{abs(middle - margin):.0%}–{middle + margin:.0%}"
    return f"{share:.1%} ({interval}) +{won} ={games - won - lost} -{lost}"
