"""Routes for practice. It is a player's, or on a device with no players the device's own."""

import time
from functools import partial
from random import Random

from fastapi import APIRouter

from gamechest._core.errors import GamechestError
from gamechest._core.game import Game, find_game
from gamechest._core.types import Json
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import Device, ServicesDep
from gamechest._server.services import Services
from gamechest._server.store.players import members, past_games, puzzles, registry
from gamechest._tables.players import practice
from gamechest._tables.records import replay_match

router = APIRouter(prefix="/_page/practice", include_in_schema=False)


class _Next(schemas.Request):
    game: schemas.Text
    player: schemas.Id | None = None
    besides: schemas.Id | None = None
    """The position on show, so that the next can be found meanwhile."""


class _Try(schemas.Request):
    move: schemas.Text | None = None
    """None gives up."""


@router.post("")
async def next_position(body: _Next, device: Device, services: ServicesDep) -> Json:
    """With none due, it looks through one game. If that has none either, the page asks again."""
    game, owner, store = find_game(body.game), body.player or device, services.store
    if game.analyse is None:
        raise GamechestError("not_found", f"{game.title} has no practice.")
    if body.player:
        await store.read(lambda db: registry.require(db, device, owner))
    next_due = partial(puzzles.next_due, owner=owner, game=game.id, besides=body.besides)
    if (due := await store.read(next_due)) is None:
        await _find_more(services, owner, game)
        due = await store.read(next_due)
    if due is None:
        return {"position": None}
    source = "again" if due.schedule.due else "own" if due.is_own else "bots"
    task = await services.workers.in_thread(partial(practice.task_json, due.puzzle))
    return {"position": task | {"id": due.id, "source": source}}


@router.post("/{id}")
async def attempt(id: schemas.Id, body: _Try, device: Device, services: ServicesDep) -> Json:
    services.workers.require_room()
    stored = await services.store.read(
        lambda db: puzzles.load(db, members.owners_of(db, device), id)
    )
    answer = await practice.answer(
        services.workers, find_game(stored.game), stored.puzzle, body.move
    )
    schedule = stored.schedule.after_try(answer["verdict"] == "right", time.time())
    if schedule != stored.schedule:
        await services.store.write(lambda db: puzzles.reschedule(db, stored, schedule))
    return answer


async def _find_more(services: Services, owner: str, game: Game) -> None:
    store, workers, link = services.store, services.workers, None
    workers.require_room()
    if unread := await store.read(lambda db: puzzles.unpractised(db, owner, game.id)):
        link, seats = unread
        match = await store.read(lambda db: past_games.load(db, unread[0]))
        try:
            timeline = (await workers.in_thread(lambda: replay_match(match.header, match.steps)))[0]
        except GamechestError:  # a damaged game must not stand in the way of the others
            found = []
        else:
            found = await practice.from_own_game(workers, timeline, seats)
    else:
        solved = await store.read(lambda db: puzzles.solved_from_bots(db, owner, game.id))
        found = await practice.from_bots(workers, game, solved, Random())
    store.quota.spend_on_rows([puzzle.model_dump() for puzzle in found])
    await store.write(lambda db: puzzles.add(db, owner, game.id, found, link))
