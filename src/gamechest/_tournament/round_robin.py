"""Everyone meets everyone once: by Berger's rotation, bent for those who come and go."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from gamechest._tournament import colours
from gamechest._tournament.colours import Preference, Strength
from gamechest._tournament.matching import Pair, cheapest
from gamechest._tournament.rounds import Pairing, Round, cards


def unmet(players: Sequence[int], rounds: Sequence[Round]) -> list[Pair]:
    met = {frozenset(pairing.players) for each in rounds for pairing in each.pairings}
    return [pair for pair in combinations(sorted(players), 2) if frozenset(pair) not in met]


def rounds_left(players: Sequence[int], rounds: Sequence[Round]) -> int:
    """At least. It is exact unless someone has come, gone or sat out."""
    if not (pairs := unmet(players, rounds)):
        return 0
    left = _games_left(pairs)
    return max(*left.values(), math.ceil(len(pairs) / (len(left) // 2)))


def next_round(players: Sequence[int], rounds: Sequence[Round]) -> Round | None:
    """None if they have all met. Whoever is left over rests, and gets no point for it."""
    pairs, places = unmet(players, rounds), {it: n for n, it in enumerate(sorted(players))}
    left = _games_left(pairs)
    wanted = {it: colours.preference(card) for it, card in cards(players, rounds).items()}

    def costs(one: int, other: int) -> tuple[int, int]:
        is_due = _is_due(places[one], places[other], len(players), len(rounds))
        return 2 * len(players) - left[one] - left[other], int(not is_due)

    def seated(one: int, other: int) -> Pairing:
        seat = _seat(wanted[one], wanted[other], (places[one] + places[other] + 1) % 2)
        return Pairing((other, one) if seat else (one, other))

    matched = cheapest({pair: costs(*pair) for pair in pairs})
    return Round(tuple(seated(*pair) for pair in matched)) if matched else None


def _games_left(pairs: Sequence[Pair]) -> Counter[int]:
    return Counter(player for pair in pairs for player in pair)


def _is_due(lower: int, higher: int, players: int, number: int) -> bool:
    """With an even number, the last player meets whoever would otherwise rest."""
    circle = players - 1 + players % 2
    return (lower + (lower if higher == circle else higher) - number) % circle == 0


def _seat(one: Preference, other: Preference, scheduled: int) -> int:
    """The rotation balances the seats by itself, until someone misses her turn in it."""
    if Strength.ABSOLUTE in (one.strength, other.strength):
        return colours.seat_of_higher(one, other, scheduled)
    return scheduled
