"""A finished match as Past games shows it. It never names its table, which would give a seat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gamechest._core.types import Json, outcome_json
from gamechest._tables.results import Result, SeatResult


class Player(NamedTuple):
    id: str
    name: str
    badge: str


class PastGame(NamedTuple):
    link: str
    """The random id by which it is opened and shared."""
    result: Result
    players: Mapping[int, Player]
    """By seat, those who are not guests or bots."""
    own_seats: Sequence[int]
    """Those of the reader's players and guests."""

    def seats_json(self) -> list[Json]:
        """As in a snapshot. A player goes by today's name."""
        seats = [_seat_json(each) for each in self.result.seats]
        for number, player in self.players.items():
            if "bot" in seats[number]:
                seats[number]["_for"] = player.name
            elif self.result.seats[number].seat.owner is None:
                seats[number] = {"name": player.name, "badge": player.badge}
        return seats

    def as_json(self) -> Json:
        return {
            "link": self.link,
            "game": self.result.game,
            "ended": self.result.ended.isoformat(),
            "seats": self.seats_json(),
            "you": sorted(self.own_seats),
            "outcome": outcome_json(self.result.outcome),
            "counts": self.result.counts,
        }


def _seat_json(each: SeatResult) -> Json:
    seat = each.seat
    if seat.bot is not None:
        return {"bot": seat.bot} | ({"_engine": seat.engine} if seat.engine else {})
    # A seat from revision 1 may have a name but no person.
    return {"open": True} if seat.is_open and each.name == "Open seat" else {"name": each.name}
