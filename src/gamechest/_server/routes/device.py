"""Routes for a device's shelf, and for the table keys that its browser has kept."""

from fastapi import APIRouter

from gamechest._core.types import Json
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import Device, ServicesDep
from gamechest._server.store.players import members
from gamechest._server.store.players.members import Holding
from gamechest._tables.keys import hash_key

router = APIRouter(prefix="/_page/device", include_in_schema=False)


class _Held(schemas.Request):
    table: schemas.Id
    key: schemas.Text
    shown: schemas.Number | None = None
    dismissed: bool = False


class _Keys(schemas.Request):
    keys: schemas.Few[_Held]


class _PutAway(schemas.InMatch):
    table: schemas.Id
    people: schemas.Few[schemas.Number] | None = None


@router.get("/shelf")
async def shelf(device: Device, services: ServicesDep) -> Json:
    devices = services.devices
    return {"cards": await devices.cards(device), "clubs": await devices.club_cards(device)}


@router.post("/keys")
async def attach(body: _Keys, device: Device, services: ServicesDep) -> Json:
    """Answers with what became of each key, in order."""
    holdings = [Holding(it.table, hash_key(it.key), it.shown, it.dismissed) for it in body.keys]
    services.store.quota.spend_on_rows([each._asdict() for each in holdings])
    answers = await services.store.write(
        lambda db: [members.attach(db, device, it) for it in holdings]
    )
    return {"answers": answers}


@router.post("/put-away")
async def put_away(body: _PutAway, device: Device, services: ServicesDep) -> Json:
    table, match, people = body.table, body.match, body.people
    await services.store.write(lambda db: members.put_away(db, device, table, match, people))
    return {}
