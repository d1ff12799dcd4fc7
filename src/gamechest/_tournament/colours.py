"""Who takes which seat, by FIDE's rules for colours. Seat 0 is White."""

from enum import IntEnum
from typing import NamedTuple

from gamechest._tournament.rounds import Card


class Strength(IntEnum):
    NONE = 0
    MILD = 1
    """She has had each seat equally often, and would alternate."""
    STRONG = 2
    """She has had the other seat once more."""
    ABSOLUTE = 3
    """The other seat would be her third in a row, or put it three ahead."""


class Preference(NamedTuple):
    seat: int | None
    strength: Strength
    history: tuple[int, ...]


def preference(card: Card) -> Preference:
    played = (it for it in card if it.kind in ("game", "unfinished"))
    seats = tuple(it.seat for it in played if it.seat is not None)
    if not seats:
        return Preference(None, Strength.NONE, seats)
    lead, last = seats.count(0) - seats.count(1), seats[-1]
    if abs(lead) > 1:
        return Preference(int(lead > 0), Strength.ABSOLUTE, seats)
    if seats[-2:] == (last, last):
        return Preference(1 - last, Strength.ABSOLUTE, seats)
    if lead:
        return Preference(int(lead > 0), Strength.STRONG, seats)
    return Preference(1 - last, Strength.MILD, seats)


def denied(one: Preference, other: Preference) -> Strength:
    """The preference that cannot be met if these two play."""
    return min(one.strength, other.strength) if one.seat == other.seat else Strength.NONE


def seat_of_higher(higher: Preference, lower: Preference, otherwise: int) -> int:
    """For the higher ranked of a pair. `otherwise` is for when neither has played."""
    if lower.seat is None:
        return otherwise if higher.seat is None else higher.seat
    if higher.seat != lower.seat or lower.strength > higher.strength:
        return 1 - lower.seat
    if higher.strength == lower.strength:
        # The other way round from the last time that their seats differed.
        for own, theirs in zip(higher.history[::-1], lower.history[::-1], strict=False):
            if own != theirs:
                return theirs
    return lower.seat
