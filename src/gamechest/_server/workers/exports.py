"""A table's match as the text of a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from gamechest._core import i18n
from gamechest._core.formats import game_file
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json, Outcome
from gamechest._server.workers.player_names import name_of_seat
from gamechest._tables import rulings
from gamechest._tables.records import replay_match
from gamechest._tables.roster import saved_name


class Finished(NamedTuple):
    header: Json
    steps: Sequence[Json]
    seats: Sequence[Json]
    started: datetime
    outcome: Outcome
    tags: Mapping[str, str] = {}


def text_of(
    timeline: Timeline,
    seats: Sequence[Json],
    started: datetime,
    outcome: Outcome | None,
    suffix: str,
    language: str,
) -> str:
    """`outcome` is the stored one, which a club night's host may have given."""
    ruled = outcome if outcome and rulings.is_ruled(outcome) else None
    timeline, name = rulings.as_ruled(timeline, ruled) if ruled else timeline, f"game.{suffix}"
    timeline = timeline.fork()
    setup = replace(timeline.setup, names=tuple(map(saved_name, seats)))
    if game_file.is_notation(name, setup.game):
        with i18n.use_language(language):
            names = tuple(name_of_seat(seats, seat) for seat in range(len(seats)))
        # In the server's time zone, which at home is the players' own.
        tags = {**setup.tags, "Date": f"{started.astimezone():%Y.%m.%d}"}
        if ruled:
            tags["Termination"] = "adjudication"
            timeline.frames = [*timeline.frames[:-1], timeline.frames[-1]._replace(outcome=ruled)]
        setup = replace(setup, names=names, tags=tags)
    timeline.setup = setup
    return game_file.write(timeline, name)


def text_of_all(matches: Sequence[Finished], suffix: str, language: str) -> str:
    texts = []
    for header, steps, seats, started, outcome, tags in matches:
        timeline = replay_match(header, steps).timeline
        timeline.setup = replace(timeline.setup, tags={**timeline.setup.tags, **tags})
        texts.append(text_of(timeline, seats, started, outcome, suffix, language))
    return "".join(texts)
