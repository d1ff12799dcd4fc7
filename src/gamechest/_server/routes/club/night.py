"""Making a club night, following it, and taking its results away."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field
from sqlalchemy import Connection

from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.setup import set_up
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.clients import current_client
from gamechest._server.names import Name
from gamechest._server.routes import schemas
from gamechest._server.routes.assets import json_response
from gamechest._server.routes.club.dependencies import PREFIX, NightDep
from gamechest._server.routes.dependencies import Device, Language, ServicesDep
from gamechest._server.store import clubs, codes
from gamechest._server.store.players import past_games
from gamechest._server.workers import club_exports, exports
from gamechest._tables.club import schedule
from gamechest._tables.club.night import MAX_ROUNDS, Night, System
from gamechest._tables.club.view import card_json, club_json
from gamechest._tables.keys import new_table_id

router = APIRouter(prefix=PREFIX, include_in_schema=False)


class _Plan(schemas.Request):
    system: System
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """At most."""


class _NewNight(schemas.Terms, _Plan):
    title: Name | None = None
    is_on_screens: bool = True


@router.post("")
async def create(body: _NewNight, device: Device, services: ServicesDep) -> Json:
    setup, club_id = set_up(body.game, 2, body.options), new_table_id()
    settings = body.settings(setup.game)
    night = Night(
        title=body.title or "",
        game=setup.game.id,
        options=setup.rules.options.model_dump(),
        seconds=settings.seconds,
        increment=settings.increment,
        is_on_screens=body.is_on_screens,
        system=body.system,
        most_rounds=body.rounds or MAX_ROUNDS,
    )
    services.new_tables.spend(current_client.get())
    services.store.quota.spend_on_rows([night.model_dump(), {"device": device}])
    await services.store.write(lambda db: clubs.create(db, club_id, night, device))
    return {"id": club_id}


@router.get("")
async def list_own(device: Device, services: ServicesDep) -> Json:
    own = partial(
        clubs.of_device, device=device, most=limits.CLUB_NIGHTS_LISTED, is_for_shelf=False
    )
    return {"clubs": [card_json(each) for each in await services.store.read(own)]}


@router.get("/{id}")
async def get_night(request: Request, night: NightDep, services: ServicesDep) -> Response:
    await night.wake_bots()
    return await services.workers.in_thread(lambda: json_response(request, club_json(night.club)))


@router.post("/{id}/code")
async def short_code(night: NightDep) -> Json:
    return {"code": await night.change(lambda db, club: codes.club_code(db, club.id))}


@router.post("/{id}/plan")
async def plan(body: _Plan, night: NightDep) -> Json:
    await night.change(lambda _, club: schedule.plan(club, body.system, body.rounds))
    return {}


@router.post("/{id}/put-away")
async def put_away(id: schemas.Id, device: Device, services: ServicesDep) -> Json:
    await services.store.write(lambda db: clubs.put_away(db, id, device))
    return {}


@router.post("/{id}/delete")
async def delete(night: NightDep) -> Json:
    await night.delete()
    return {}


@router.get("/{id}/standings")
async def download_standings(night: NightDep, language: Language, services: ServicesDep) -> Json:
    write = partial(club_exports.standings_csv, night.club, language)
    return {"text": await services.workers.in_thread(write)}


@router.get("/{id}/games")
async def download_games(
    number: schemas.Count, night: NightDep, language: Language, services: ServicesDep
) -> Json:
    """One round's part of a file of them all."""
    club, game = night.club, find_game(night.club.night.game)
    if game.notation is None:
        raise GamechestError("wrong_format", f"A file can hold only one game of {game.title}.")

    def load(db: Connection) -> list[exports.Finished]:
        played = club_exports.games_of_round(club, number, language)
        found = [(past_games.load(db, link), seats, tags) for link, seats, tags in played]
        return [
            exports.Finished(it.header, it.steps, seats, it.started, it.past.result.outcome, tags)
            for it, seats, tags in found
        ]

    matches = await services.store.read(load)
    text = await services.uploads.run(exports.text_of_all, matches, game.notation.name, language)
    return {"text": text}
