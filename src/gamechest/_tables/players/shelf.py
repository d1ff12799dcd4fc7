"""A table as a card on the shelf: who is awaited, and for what. It holds nothing of the board."""

from collections.abc import Collection
from typing import NamedTuple, Self

from gamechest._core.types import Json
from gamechest._tables import draws, takebacks
from gamechest._tables.roster import Roster
from gamechest._tables.table import Table


class TableStatus(NamedTuple):
    """It holds until the table's `at` or its roster's version changes."""

    table_id: str
    at: int
    game: str
    match_number: int
    roster: Roster
    turn: int | None
    offers: dict[str, list[int]]
    """For each kind of offer that is open, the seats in favour."""

    @classmethod
    def of(cls, table: Table) -> Self:
        timeline = table.timeline
        offers = {"draw": draws.in_favour(table), "takeback": takebacks.in_favour(table)}
        return cls(
            table.id,
            table.at,
            timeline.setup.game.id,
            table.match_number,
            table.match_roster,
            timeline.turn,
            {kind: seats for kind, seats in offers.items() if seats},
        )

    def card(self, people: Collection[int], is_host: bool) -> Json:
        """For a device that holds these people. `client/types.js` has the keys."""
        roster = self.roster
        you = [number for number, seat in enumerate(roster.seats) if seat.person in people]
        waiting = [
            {"kind": kind, "by": seats[0]}
            for kind, seats in self.offers.items()
            if not set(you) <= set(seats)
        ]
        if roster.claims and (is_host or roster.host_person in people):
            waiting.append({"kind": "claim"})
        return {
            "table": self.table_id,
            "game": self.game,
            "match": self.match_number,
            "seats": roster.seats_json(is_page=True),
            "you": you,
            "turn": self.turn,
            "offer": next(iter(waiting), None),
        }
