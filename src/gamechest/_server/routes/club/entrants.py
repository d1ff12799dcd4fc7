"""Who is in a club night, and on which devices."""

from fastapi import APIRouter
from sqlalchemy import Connection

from gamechest._core.types import Json
from gamechest._server.names import Name
from gamechest._server.routes import schemas
from gamechest._server.routes.club.dependencies import PREFIX, NightDep
from gamechest._server.routes.dependencies import Device, ServicesDep
from gamechest._server.store import clubs, codes
from gamechest._server.store.players import registry
from gamechest._tables.club import entries
from gamechest._tables.club.night import HOST
from gamechest._tables.club.state import Club

router = APIRouter(prefix=PREFIX + "/{id}", include_in_schema=False)


class _Join(schemas.Request):
    player: schemas.Id


class _Names(schemas.Request):
    names: schemas.Few[Name]


class _Bot(schemas.Request):
    level: schemas.Number


class _Entrant(schemas.Request):
    entrant: schemas.Number


class _Rename(_Entrant):
    name: Name


class _Status(_Entrant):
    status: entries.Status


@router.post("/join")
async def join(body: _Join, night: NightDep, device: Device, services: ServicesDep) -> Json:
    """A player who has entered already, on whatever device, is the same entrant."""

    def enter(db: Connection, club: Club) -> int:
        registry.require(db, device, body.player)
        if (entrant := clubs.entrant_of(db, club.id, body.player)) is None:
            (player,) = (it for it in registry.held_by(db, device) if it.id == body.player)
            entrant = entries.join(club, player.name, player.badge)
            clubs.hold(db, club.id, entrant, player.id, is_player=True)
        clubs.hold(db, club.id, entrant, device)
        return entrant

    services.store.quota.spend_on_rows([body.model_dump(), {"device": device}])
    return {"entrant": await night.change(enter)}


@router.post("/people")
async def add_people(body: _Names, night: NightDep, device: Device, services: ServicesDep) -> Json:
    """They have no device. A name of one of the host's players enters that player."""

    def add(db: Connection, club: Club) -> list[int]:
        club.require_host()
        known = {each.name.casefold(): each for each in registry.held_by(db, device)}
        added = []
        for name in body.names:
            player = known.get(name.casefold())
            if player and clubs.entrant_of(db, club.id, player.id) is None:
                added.append(entries.add_person(club, player.name, player.badge))
                clubs.hold(db, club.id, added[-1], player.id, is_player=True)
            else:
                added.append(entries.add_person(club, name, None))
        return added

    services.store.quota.spend_on_rows([{"name": name} for name in body.names])
    return {"entrants": await night.change(add)}


@router.post("/bots")
async def add_bot(body: _Bot, night: NightDep) -> Json:
    return {"entrant": await night.change(lambda _, club: entries.add_bot(club, body.level))}


@router.post("/rename")
async def rename(body: _Rename, night: NightDep) -> Json:
    await night.rename(body.entrant, body.name)
    return {}


@router.post("/status")
async def set_status(body: _Status, night: NightDep) -> Json:
    await night.change(lambda _, club: entries.set_status(club, body.entrant, body.status))
    return {}


@router.post("/pass")
async def issue_pass(body: _Entrant, night: NightDep) -> Json:
    """For another device to hold an entrant too, or to be the host's too."""

    def issue(db: Connection, club: Club) -> str:
        if body.entrant not in club.own:
            club.require_host()
        if body.entrant != HOST:
            club.night.require_entrant(body.entrant)
        return codes.issue_pass(db, [], places=[codes.ClubPlace(club.id, body.entrant)])

    return {"code": await night.change(issue)}
