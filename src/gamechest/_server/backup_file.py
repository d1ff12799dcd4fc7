"""The pocket edition's backup: JSON Lines of a header, and then one table a line.

docs/formats.md describes it. It holds no keys, and whoever restores it is given new ones.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.names import Badge, Name
from gamechest._tables.roster import MAX_PEOPLE

FORMAT = 1

_Id = Annotated[str, Field(pattern="^[0-9a-f]{24}$")]
_Count = Annotated[int, Field(ge=0, le=10**9)]
_Time = Annotated[float, Field(ge=0, le=10**11)]
"""In seconds since 1970."""


class Player(BaseModel):
    id: _Id
    name: Name
    badge: Badge


class Header(BaseModel):
    backup: int = FORMAT
    tables: _Count
    """How many lines follow, so that a file that was cut short is known for one."""
    players: Annotated[list[Player], Field(max_length=limits.PLAYERS_ON_A_DEVICE)]


class Seat(BaseModel):
    person: _Count | None = None
    bot: _Count | None = None
    owner: _Count | None = None


class SeatResult(Seat):
    name: Name
    hints: _Count | None = None
    takebacks: _Count
    changed_hands: bool = False


class Result(BaseModel):
    """The outcome is not in it, since the steps give that."""

    ended: _Time
    counts: bool
    seats: list[SeatResult]
    players: dict[_Id, list[_Count]]
    """The seats that count for each."""


class Settings(BaseModel):
    seconds: Annotated[int, Field(ge=1, le=limits.CLOCK_SECONDS)] | None = None
    increment: Annotated[int, Field(ge=0, le=limits.INCREMENT_SECONDS)] = 0
    hints: bool | None = None
    is_scored: bool = True


class Match(BaseModel):
    started: _Time
    settings: Settings
    seats: list[Seat]
    header: Json
    steps: list[Json]
    """With `header`, the lines of a saved game."""
    result: Result | None = None


class Person(BaseModel):
    name: Name
    player: _Id | None = None


class Handover(BaseModel):
    seat: _Count
    before: Name | None = None
    after: Name | None = None
    kind: Literal["given", "returned", "device"]


class Table(BaseModel):
    id: _Id
    is_shelved: bool
    people: Annotated[dict[_Count, Person], Field(max_length=MAX_PEOPLE)]
    next_person: _Count
    hints: list[list[_Count]] | None = None
    handovers: Annotated[list[Handover], Field(max_length=limits.LIST_ITEMS)] = []
    """These two are of the last match."""
    matches: Annotated[list[Match], Field(min_length=1)]
