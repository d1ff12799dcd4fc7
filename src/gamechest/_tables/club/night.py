"""A club night as it is stored. docs/formats.md describes it."""

from typing import Any, Literal

from pydantic import BaseModel

from gamechest._core.errors import GamechestError

MAX_ENTRANTS = 100
MAX_ROUNDS = MAX_ENTRANTS - 1
HOST = -1
"""Stands for the host where an entrant's number could be."""

System = Literal["swiss", "round-robin"]


class Entrant(BaseModel):
    name: str = ""
    badge: str | None = None
    bot: int | None = None
    sits_out: int | None = None
    """The number of a round, from 1."""
    has_left: bool = False


class Board(BaseModel):
    table: str
    players: tuple[int, int]
    shared_by: int | None = None
    """The entrant, or the host, whose device holds both seats."""


class Round(BaseModel):
    boards: list[Board]
    bye: int | None = None


class Night(BaseModel):
    title: str
    game: str
    options: dict[str, Any]
    seconds: int | None
    increment: int
    is_on_screens: bool
    """False if people play each other on real boards, even those who have a device."""
    system: System
    most_rounds: int
    entrants: dict[int, Entrant] = {}
    """By the order of entry, which is the seeding."""
    next_entrant: int = 0
    rounds: list[Round] = []

    @property
    def boards(self) -> list[Board]:
        return [board for each in self.rounds for board in each.boards]

    def require_entrant(self, number: int) -> Entrant:
        if number not in self.entrants:
            raise GamechestError("unknown_entrant", "That player is not in this club night.")
        return self.entrants[number]

    def require_board(self, table: str) -> Board:
        for board in self.boards:
            if board.table == table:
                return board
        raise GamechestError("unknown_board", "That board is not part of this club night.")

    def bot_number(self, entrant: int) -> int:
        """From 1, among the bots of its level."""
        level = self.entrants[entrant].bot
        return sum(it.bot == level for number, it in self.entrants.items() if number <= entrant)


def unknown_club() -> GamechestError:
    return GamechestError("unknown_club", "There is no such club night here.")
