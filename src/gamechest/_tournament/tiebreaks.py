"""Standings with Buchholz and Sonneborn-Berger, by FIDE's regulations (C.07) of March 2026."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from gamechest._tournament.rounds import Card, Outing, Round, cards, score


class Standing(NamedTuple):
    player: int
    rank: int
    """From 1. Those who are level in everything share one."""
    points: float
    buchholz: float | None
    """None in a round robin, where it could break no tie."""
    sonneborn_berger: float
    card: Card
    worths: list[float | None]
    """For each round, the score that its opponent counts as. None if the round is left out."""


def standings(players: Sequence[int], rounds: Sequence[Round], is_swiss: bool) -> list[Standing]:
    """The best first."""
    history = cards(players, rounds)
    scores = {it: _adjusted(card) if is_swiss else score(card) for it, card in history.items()}
    rows = [_standing(player, card, scores, is_swiss) for player, card in history.items()]
    rows.sort(key=_merit, reverse=True)
    merits = [_merit(row) for row in rows]
    return [row._replace(rank=merits.index(_merit(row)) + 1) for row in rows]


def _merit(row: Standing) -> tuple[float, float, float]:
    return row.points, row.buchholz or 0, row.sonneborn_berger


def _standing(player: int, card: Card, scores: Mapping[int, float], is_swiss: bool) -> Standing:
    worths = [_worth(outing, card, scores, is_swiss) for outing in card]
    buchholz = sum(worth or 0 for worth in worths) if is_swiss else None
    weighted = sum(it.points * (worth or 0) for it, worth in zip(card, worths, strict=True))
    return Standing(player, 0, score(card), buchholz, weighted, card, worths)


def _worth(outing: Outing, card: Card, scores: Mapping[int, float], is_swiss: bool) -> float | None:
    if outing.kind == "unfinished":
        return None
    theirs = None if outing.opponent is None else scores[outing.opponent]
    if outing.kind == "game" or not is_swiss:
        return theirs
    # Article 16.4: an unplayed round is a game against a dummy with her own score, up to a limit.
    return min(score(card), len(card) / 2 if theirs is None else theirs)


def _adjusted(card: Card) -> float:
    """Article 16.3: to her opponents, the rounds after a player has gone count as draws."""
    gone = takewhile(lambda outing: outing.is_unplayed_by_choice, reversed(card))
    return score(card) + sum(0.5 - it.points for it in gone if it.kind != "forfeit")
