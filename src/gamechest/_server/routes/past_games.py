"""Routes for finished matches. A device lists its own, and whoever has a link can open that one."""

from functools import lru_cache, partial
from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import (
    CreateTable,
    Device,
    Language,
    OptionalDevice,
    ServicesDep,
)
from gamechest._server.store.players import members, past_games, registry
from gamechest._server.store.players.past_games import Cursor, StoredMatch
from gamechest._server.workers import exports
from gamechest._tables.history import history
from gamechest._tables.records import Settings, replay_match
from gamechest._tables.review import Progress, next_job, people_among

router = APIRouter(prefix="/_page/past", include_in_schema=False)

_LISTED_AT_ONCE, _EXPORTED_AT_ONCE = 20, 50


class _Filter(BaseModel):
    game: schemas.Id | None = None
    player: schemas.Id | None = None
    ended: Annotated[float, Field(ge=0, le=limits.LARGEST_NUMBER)] | None = None
    link: schemas.Id | None = None
    """With `ended`, the last game of the page before."""

    def page(self, db: Connection, device: str, size: int) -> tuple[list[str], Cursor | None]:
        if self.player:
            registry.require(db, device, self.player)
        owners = [self.player] if self.player else members.owners_of(db, device)
        before = None if self.ended is None else (self.ended, self.link or "")
        return past_games.page(db, owners, self.game, before, size)


class _Review(schemas.Request):
    progress: Progress


class _PlayOn(schemas.Request):
    moves: schemas.Count
    seats: schemas.Few[schemas.PageSeat]


async def _match(link: schemas.Id, device: OptionalDevice, services: ServicesDep) -> StoredMatch:
    def load(db: Connection) -> StoredMatch:
        return past_games.load(db, link, members.owners_of(db, device) if device else ())

    return await services.store.read(load)


_Match = Annotated[StoredMatch, Depends(_match)]


async def _timeline(match: _Match, services: ServicesDep) -> Timeline:
    stored = orjson.dumps([match.header, match.steps])
    return (await services.workers.in_thread(partial(_replayed, stored))).fork()


_Timeline = Annotated[Timeline, Depends(_timeline)]


@lru_cache(maxsize=4)
def _replayed(stored: bytes) -> Timeline:
    """A review asks for the same match many times over."""
    return replay_match(*orjson.loads(stored)).timeline


@router.get("")
async def list_games(
    wanted: Annotated[_Filter, Query()], device: Device, services: ServicesDep
) -> Json:
    def listed(db: Connection) -> Json:
        links, cursor = wanted.page(db, device, _LISTED_AT_ONCE)
        games = past_games.by_links(db, links, members.owners_of(db, device))
        return {"games": [game.as_json() for game in games], "next": _cursor_json(cursor)}

    return await services.store.read(listed)


@router.get("/download")
async def download_many(
    wanted: Annotated[_Filter, Query()], device: Device, language: Language, services: ServicesDep
) -> Json:
    """One part of a file of all the listed games."""
    game = find_game(wanted.game)
    if game.notation is None:
        raise GamechestError("wrong_format", f"A file can hold only one game of {game.title}.")

    def load(db: Connection) -> tuple[list[StoredMatch], Cursor | None]:
        links, cursor = wanted.page(db, device, _EXPORTED_AT_ONCE)
        return [past_games.load(db, link) for link in links], cursor

    found, cursor = await services.store.read(load)
    matches = [
        exports.Finished(
            it.header, it.steps, it.past.seats_json(), it.started, it.past.result.outcome
        )
        for it in found
    ]
    text = await services.uploads.run(exports.text_of_all, matches, game.notation.name, language)
    return {"text": text, "count": len(matches), "next": _cursor_json(cursor)}


@router.get("/{link}")
async def get_game(match: _Match, timeline: _Timeline) -> Json:
    """With its last position, for a picture, and its settings, for a rematch."""
    settings, rules = match.settings, timeline.rules
    return match.past.as_json() | {
        "options": rules.options.model_dump(),
        "clock": settings.seconds
        and {"seconds": settings.seconds, "increment": settings.increment},
        "view": rules.view(timeline.state, None),
    }


@router.get("/{link}/line")
async def get_history(timeline: _Timeline, services: ServicesDep) -> Response:
    def written() -> bytes:
        return orjson.dumps({"line": history(timeline)}, option=orjson.OPT_NON_STR_KEYS)

    return Response(await services.workers.in_thread(written), media_type="application/json")


@router.get("/{link}/download")
async def download(
    match: _Match,
    timeline: _Timeline,
    suffix: schemas.Text,
    language: Language,
    services: ServicesDep,
) -> Json:
    seats, outcome = match.past.seats_json(), match.past.result.outcome
    write = partial(exports.text_of, timeline, seats, match.started, outcome, suffix, language)
    return {"text": await services.workers.in_thread(write)}


@router.post("/{link}/review")
async def review(body: _Review, match: _Match, timeline: _Timeline, services: ServicesDep) -> Json:
    services.workers.require_room()
    people = people_among(match.past.seats_json())
    return await services.workers.search(next_job(timeline, people, body.progress))


@router.post("/{link}/play-on")
async def play_on(body: _PlayOn, timeline: _Timeline, create: CreateTable) -> Json:
    """At a new table, so that the match stays as it was."""
    if len(body.seats) != timeline.rules.players:
        raise GamechestError("bad_players", f"This game has {timeline.rules.players} players.")
    return await create(timeline.up_to(body.moves), body.seats, Settings(is_scored=False))


def _cursor_json(cursor: Cursor | None) -> Json | None:
    return cursor and {"ended": cursor[0], "link": cursor[1]}
