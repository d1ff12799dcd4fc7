"""The deck. A card is its rank and its suit's initial, as in `10H` or `QS`."""

from collections.abc import Iterable

Cards = tuple[str, ...]

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "SHCD"
"""The colours alternate, so that a sorted hand is easy to read."""
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
PLACE = {card: place for place, card in enumerate(DECK)}
OTHER_COLOUR = {"black": "red", "red": "black"}


def rank_of(card: str) -> int:
    """From 2 for a two to 14 for an ace."""
    return PLACE[card] % len(RANKS) + 2


def suit_of(card: str) -> str:
    return card[-1]


def colour_of(card: str) -> str:
    return "red" if suit_of(card) in "HD" else "black"


def above(card: str) -> str | None:
    """The next card up in the suit. There is none above an ace."""
    return None if card[0] == "A" else DECK[PLACE[card] + 1]


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=PLACE.__getitem__))
