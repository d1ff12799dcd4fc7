"""A table's match as the text of a file."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from gamechest._core import i18n
from gamechest._core.formats import game_file
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._server.workers.player_names import name_of_seat
from gamechest._tables.records import replay_match
from gamechest._tables.roster import saved_name


class Finished(NamedTuple):
    header: Json
    steps: Sequence[Json]
    seats: Sequence[Json]
    started: datetime


def text_of(
    timeline: Timeline, seats: Sequence[Json], started: datetime, suffix: str, language: str
) -> str:
    timeline, name = timeline.fork(), f"game.{suffix}"
    setup = replace(timeline.setup, names=tuple(map(saved_name, seats)))
    if game_file.is_notation(name, setup.game):
        with i18n.use_language(language):
            names = tuple(name_of_seat(seats, seat) for seat in range(len(seats)))
        # In the server's time zone, which at home is the players' own.
        date = f"{started.astimezone():%Y.%m.%d}"
        setup = replace(setup, names=names, tags={**setup.tags, "Date": date})
    timeline.setup = setup
    return game_file.write(timeline, name)


def text_of_all(matches: Sequence[Finished], suffix: str, language: str) -> str:
    return "".join(
        text_of(replay_match(header, steps).timeline, seats, started, suffix, language)
        for header, steps, seats, started in matches
    )
