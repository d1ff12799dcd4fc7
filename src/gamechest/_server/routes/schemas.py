"""Request and response bodies: those of the public API, and those that the page's routes share."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from gamechest._core.errors import GamechestError
from gamechest._core.game import Game as GameEntry
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.names import Name
from gamechest._tables.records import Settings

Item = TypeVar("Item")


# Every value in a request has a bound. These are wide, so that a mere mistake, such as a level
# of 99, still reaches the check that can say what is allowed.
Text = Annotated[str, Field(max_length=limits.TEXT_LETTERS)]
Number = Annotated[int, Field(ge=-limits.LARGEST_NUMBER, le=limits.LARGEST_NUMBER)]
Count = Annotated[int, Field(ge=0, le=limits.LARGEST_NUMBER)]
Id = Annotated[str, Field(max_length=64, pattern="^[A-Za-z0-9_-]+$")]
"""One that goes into a query. PostgreSQL cannot take every character."""
DEVICE_KEY = "[A-Za-z0-9_-]{32,64}"
DeviceKey = Annotated[str, Field(max_length=64, pattern=f"^{DEVICE_KEY}$")]
Few = Annotated[list[Item], Field(max_length=limits.LIST_ITEMS)]
Options = Annotated[
    dict[Text, Any], Field(max_length=limits.LIST_ITEMS, description="The game's house rules.")
]
"""Each value is bounded by its game's own model."""


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Seat(Request):
    """Exactly one of: a person's `name`, a `bot`'s level, or `open` for someone to join."""

    name: Name | None = None
    bot: Number | None = None
    open: Literal[True] | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.name, self.bot, self.open].count(None) != 2:
            raise ValueError('a seat is one of {"name": …}, {"bot": level} or {"open": true}')
        return self


class PageSeat(Seat):
    """The page may also seat a `person` who is at the table, say which of its `player`s a name is,
    or name an `engine` for a bot."""

    person: Number | None = None
    player: Text | None = None
    engine: Text | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.name, self.bot, self.open, self.person].count(None) != 3:
            raise ValueError("a seat is a name, a person, a bot or open")
        if self.player is not None and self.name is None:
            raise ValueError("a player's seat needs her name")
        return self


def seats_json(seats: Sequence[Seat]) -> list[Json]:
    return [seat.model_dump(exclude_none=True) for seat in seats]


class NewTable(Request):
    game: Text
    options: Options | None = None
    seats: Few[Seat]


class Join(Request):
    name: Name


class Move(Request):
    at: Number = Field(description="The `at` of the snapshot in which the move was chosen.")
    move: Text


class InMatch(Request):
    """For the page's own routes: a request that comes late does nothing to the next game."""

    match: Number


class PersonId(Request):
    person: Number


class Clock(Request):
    seconds: Annotated[int, Field(ge=1, le=limits.CLOCK_SECONDS)]
    increment: Annotated[int, Field(ge=0, le=limits.INCREMENT_SECONDS)]


class Terms(Request):
    """What is to be played, at a table or a club night."""

    game: Text
    options: Options | None = None
    clock: Clock | None = None

    def settings(self, game: GameEntry, hints: bool | None = None) -> Settings:
        if self.clock is None:
            return Settings(hints=hints)
        if "clock" not in game.tools:
            raise GamechestError("no_clocks", f"{game.title} is played without clocks.")
        return Settings(self.clock.seconds, self.clock.increment, hints)


class Created(BaseModel):
    id: str
    key: str = Field(description="The host's key. It holds every named seat.")


class Joined(BaseModel):
    key: str
    seat: int


class Health(BaseModel):
    status: Literal["ok"]


class Game(BaseModel):
    id: str
    title: str
    players: list[int]
    levels: int
    age: int
    minutes: int
    options: dict[str, Any] = Field(description="A JSON Schema of the house rules.")


class Outcome(BaseModel):
    ranks: list[int]
    scores: list[float]
    reason: str


class Snapshot(BaseModel):
    game: str
    options: dict[str, Any]
    match: int = Field(description="Counts the table's games, from 1.")
    at: int = Field(description="Grows with each step and each new match, and never resets.")
    seats: list[Seat]
    you: list[int] = Field(description="The seats that the key holds.")
    turn: int | None
    moves: list[str] = Field(description="Empty unless the key holds the turn.")
    view: dict[str, Any]
    outcome: Outcome | None


class Change(Snapshot):
    events: list[dict[str, Any]]


class Events(BaseModel):
    match: int
    at: int
    events: list[dict[str, Any]]


class Error(BaseModel):
    code: str
    message: str
    facts: dict[str, Any] | None = Field(None, description="What an illegal move's message names.")
    snapshot: Snapshot | None = Field(None, description="The table now, when `at` was stale.")
