"""Routes for a device's players. Nothing here answers for a player whom it does not hold."""

from contextlib import suppress

from fastapi import APIRouter

from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.names import Badge, Name
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import Device, ServicesDep
from gamechest._server.store.players import members, registry, summaries
from gamechest._server.store.players.summaries import Summed
from gamechest._tables import seating
from gamechest._tables.players.past_games import Player
from gamechest._tables.players.summary import GameRecord, HeadToHead

router = APIRouter(prefix="/_page/players", include_in_schema=False)


class _Looks(schemas.Request):
    name: Name
    badge: Badge


class _Double(schemas.Request):
    double: schemas.Id


@router.get("")
async def list_players(device: Device, services: ServicesDep) -> Json:
    return {"players": [_brief(each) for each in await services.devices.summaries(device)]}


@router.post("")
async def create(body: _Looks, device: Device, services: ServicesDep) -> Json:
    services.store.quota.spend_on_rows([body.model_dump(), {"device": device}])
    player = await services.store.write(
        lambda db: registry.create(db, device, body.name, body.badge)
    )
    return {"id": player.id}


@router.get("/{id}")
async def get_player(id: schemas.Id, device: Device, services: ServicesDep) -> Json:
    if not (found := await services.devices.summaries(device, id)):
        raise registry.unknown_player()
    player, summary = found[0].player, found[0].summary
    now = await services.store.read(lambda db: summaries.rivals_now(db, summary))
    return player._asdict() | {
        "games": {game: _record_json(game, record) for game, record in summary.games.items()},
        "rivals": [
            _rival_json(each, now.get(each.player or "")) for each in summary.rivals.values()
        ],
    }


@router.post("/{id}")
async def change(id: schemas.Id, body: _Looks, device: Device, services: ServicesDep) -> Json:
    """Her name changes at the tables on her shelf too."""
    player, store = Player(id, body.name, body.badge), services.store
    await store.write(lambda db: registry.change(db, device, player))
    for shelved in await store.read(lambda db: members.shelved(db, [id], limits.TABLES_ON_A_SHELF)):
        with suppress(GamechestError):
            table = await services.tables.find(shelved.table_id)
            for person in shelved.people:
                await seating.rename(table, person, player.name)
    return {}


@router.post("/{id}/merge")
async def merge(id: schemas.Id, body: _Double, device: Device, services: ServicesDep) -> Json:
    await services.store.write(lambda db: registry.merge(db, device, id, body.double))
    return {}


@router.post("/{id}/remove")
async def remove(id: schemas.Id, device: Device, services: ServicesDep) -> Json:
    """Answers with the tables whose keys the browser should forget."""
    left = await services.store.write(lambda db: registry.remove_from_device(db, device, id))
    return {"tables": left}


@router.post("/{id}/delete")
async def delete(id: schemas.Id, device: Device, services: ServicesDep) -> Json:
    left = await services.store.write(lambda db: registry.delete_player(db, device, id))
    await services.tables.refresh(left)
    return {"tables": left}


def _brief(summed: Summed) -> Json:
    games = {
        game: {"stars": record.stars, "level": record.even_level(find_game(game))}
        for game, record in summed.summary.games.items()
    }
    return summed.player._asdict() | {"games": games}


def _record_json(game: str, record: GameRecord) -> Json:
    return record.model_dump(include={"played", "won", "stars"}) | {
        "level": record.even_level(find_game(game)),
        "ratings": [
            [round(each.time), each.games, round(each.rating.mu)] for each in record.history
        ],
    }


def _rival_json(score: HeadToHead, player: Player | None) -> Json:
    """Never with a rival's id."""
    looks = {"name": player.name, "badge": player.badge} if player else {}
    return score.model_dump(exclude={"player"}) | looks
