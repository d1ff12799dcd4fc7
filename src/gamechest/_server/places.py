"""What a set-up asks for, and how that becomes a company in its seats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from gamechest._bots.bot import checked_level
from gamechest._core.errors import GamechestError, quoted
from gamechest._core.game import Game
from gamechest._server import messages
from gamechest._server.company import Company, Seat
from gamechest._server.matches import Settings


class Place(messages.Seat):
    """The page's seat, which may also be a `person` at the table, or another `engine`."""

    person: int | None = None
    engine: str | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.name, self.bot, self.open, self.person].count(None) != 3:
            raise ValueError("a seat is a name, a person, a bot or open")
        return self


class Clock(messages.Request):
    seconds: Annotated[int, Field(ge=1, le=3 * 60 * 60)]
    increment: Annotated[int, Field(ge=0, le=180)]


class Plan(messages.Request):
    game: str
    options: dict[str, Any] | None = None
    seats: list[Place]
    clock: Clock | None = None
    hints: bool | None = None

    def settings(self, game: Game) -> Settings:
        if self.clock is None:
            return Settings(hints=self.hints)
        if "clock" not in game.tools:
            raise GamechestError("no_clocks", f"{game.title} is played without clocks.")
        return Settings(self.clock.seconds, self.clock.increment, self.hints)


def seated(company: Company, game: Game, wanted: Sequence[messages.Seat], key: str) -> Company:
    """Anyone named afresh shares the device of the `key`."""
    seats = []
    for each in wanted:
        place = each if isinstance(each, Place) else Place.model_construct(**dict(each))
        if place.name is not None:
            company, person = company.with_person(place.name, key)
            seats.append(Seat(person))
        elif place.person is not None:
            company.person(place.person)
            seats.append(Seat(place.person))
        elif place.bot is not None:
            seats.append(Seat(bot=checked_level(game, place.bot), engine=_engine(game, place)))
        else:
            seats.append(Seat())
    return replace(company, seats=seats)


def _engine(game: Game, place: Place) -> str | None:
    if place.engine not in (None, *(each.name for each in game.engines if each.is_installed())):
        raise GamechestError("bad_level", f"No engine {quoted(place.engine)} is installed here.")
    return place.engine
