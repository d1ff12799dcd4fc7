"""Level 1 goes by whim, level 2 counts its pay cards, and level 3 plays imagined deals out."""

import math
import time
from collections.abc import Iterator
from statistics import fmean

from gamechest._core.game import Thought
from gamechest._core.seen import Seen, world
from gamechest._games.michigan_rummy.cards import PLACE
from gamechest._games.michigan_rummy.deduction import Deduction
from gamechest._games.michigan_rummy.playout import Playout, bits
from gamechest._games.michigan_rummy.poker import best_five
from gamechest._games.michigan_rummy.rules import MichiganRummy

LEVELS = 3

_WORLDS_FOR_A_SWAP = 150
_WORLDS_FOR_A_LEAD = 50
_SWING_OF_A_DEAL = 16
"""About how far one deal moves the gap between two players."""
_OPENING_SHARE = 0.6
"""How much of its worth is bid for the extra hand while someone could still bid more."""


def choose(seen: Seen, thought: Thought) -> str:
    if thought.level == 1:
        return thought.rng.choice(seen.moves[:3] if seen.view["phase"] == "bid" else seen.moves)
    rules, _ = world(seen, thought.rng)
    if seen.view["phase"] == "lead":
        return _own_longest(seen) if thought.level == 2 else Foresight(rules, seen, thought).lead()
    if thought.level == 2:
        gain = _gain_in_pay_cards(rules, seen)
    else:
        gain = Foresight(rules, seen, thought).gain_from_swapping()
    if seen.view["phase"] == "bid":
        return _bid(seen, gain)
    if gain > 0:
        return "swap"
    # A lone bidder would get the hand for 1, whatever it was worth.
    return "sell" if "sell" in seen.moves and seen.players > 2 else "keep"


def _bid(seen: Seen, gain: float) -> str:
    # The price counts twice over: the buyer loses it, and one of the rivals gains it.
    worth = min(gain * (seen.players - 1) / seen.players, seen.view["points"][seen.seat])
    least = seen.view["bid"] + 1
    if worth < least:
        return "pass"
    is_last = (seen.seat + 1) % seen.players == seen.view["dealer"]
    return f"bid {least if is_last else max(least, int(worth * _OPENING_SHARE))}"


def _own_longest(seen: Seen) -> str:
    return max(seen.moves, key=lambda lead: sum(c[-1] == lead[-1] for c in seen.view["hand"]))


def _gain_in_pay_cards(rules: MichiganRummy, seen: Seen) -> float:
    """The chips that the extra hand is likely to hold the cards for, less those that ours does."""
    hand, chips = set(seen.view["hand"]), seen.view["spaces"]
    return float(
        sum(
            chips[space]
            * (hand.isdisjoint(cards) / seen.players ** len(cards) - (hand >= {*cards}))
            for cards, space in rules.pay_cards.items()
        )
    )


class Foresight:
    """Tries each choice in the same imagined deals."""

    def __init__(self, rules: MichiganRummy, seen: Seen, thought: Thought) -> None:
        self._rules, self._seen, self._thought = rules, seen, thought
        self._deduction = Deduction(seen.view, rules.first_colour)
        self._playout = Playout(rules, self._deduction.public)

    def lead(self) -> str:
        merits = dict.fromkeys(self._seen.moves, 0.0)
        for *hands, _dead in self._worlds(_WORLDS_FOR_A_LEAD):
            held = [bits(hand) for hand in hands]
            for card in merits:
                merits[card] += self._merit(
                    self._playout.points(held, self._thought.rng, 1 << PLACE[card])
                )
        return max(merits, key=merits.__getitem__)

    def gain_from_swapping(self) -> float:
        seat, gains = self._seen.seat, []
        for *hands, extra in self._worlds(_WORLDS_FOR_A_SWAP):
            swapped = [*hands[:seat], extra, *hands[seat + 1 :]]
            gains.append(self._merit_of_deal(swapped) - self._merit_of_deal(hands))
        return fmean(gains)

    def _worlds(self, count: int) -> Iterator[list[list[str]]]:
        deadline = self._thought.deadline
        for _ in range(count):
            yield self._deduction.hands(self._thought.rng)
            if deadline is not None and time.monotonic() > deadline:
                return

    def _merit_of_deal(self, hands: list[list[str]]) -> float:
        points = self._playout.points([bits(hand) for hand in hands], self._thought.rng)
        if self._rules.options.pot == "poker":
            strengths = [best_five(tuple(hand)).strength for hand in hands]
            points[strengths.index(max(strengths))] += self._seen.view["spaces"]["pot"]
        return self._merit(points)

    def _merit(self, points: list[int]) -> float:
        """The lead over the average rival, in points. Near the end, a big one is no better than a
        safe one, so it levels off, except in a sale, where it is set against a price.
        """
        view, mine = self._seen.view, points[self._seen.seat]
        gaps = [mine - theirs for seat, theirs in enumerate(points) if seat != self._seen.seat]
        if view["phase"] == "bid":
            return fmean(gaps)
        reach = _SWING_OF_A_DEAL * math.sqrt(view["deals"] - view["deal"] + 0.2)
        return fmean([reach * math.atan(gap / reach) for gap in gaps])
