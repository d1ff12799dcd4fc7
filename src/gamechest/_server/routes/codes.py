"""Routes for short codes and passes. A code travels in a body, since addresses end up in logs."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import Connection

from gamechest._core.errors import GamechestError
from gamechest._core.types import Json
from gamechest._server.clients import current_client
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import (
    Device,
    MemberKey,
    OptionalDevice,
    ServicesDep,
    TableDep,
)
from gamechest._server.services import Services
from gamechest._server.store import clubs, codes
from gamechest._server.store.codes import Grant
from gamechest._server.store.players import registry
from gamechest._tables.interfaces import Conflict
from gamechest._tables.keys import hash_key, new_key
from gamechest._tables.seating import transfer_key
from gamechest._tables.table import unknown_table

router = APIRouter(prefix="/_page", include_in_schema=False)


class _Holding(schemas.Request):
    table: schemas.Text
    key: schemas.Text


class _Holdings(schemas.Request):
    holdings: Annotated[list[_Holding], Field(max_length=500)]


class _Text(schemas.Request):
    text: Annotated[str, Field(max_length=300)]


@router.post("/tables/{id}/code")
async def short_code(table: TableDep, services: ServicesDep) -> Json:
    return await _issue(services, lambda db: codes.short_code(db, table.id))


@router.post("/tables/{id}/pass")
async def pass_for_a_person(
    body: schemas.PersonId, table: TableDep, key: MemberKey, services: ServicesDep
) -> Json:
    person = table.roster.require_person(body.person)
    if key not in person.keys:
        table.roster.require_host(key)
        key = person.key
    return await _issue_pass(services, [Grant(table.id, key, body.person)])


@router.post("/pass")
async def pass_for_a_device(body: _Holdings, device: OptionalDevice, services: ServicesDep) -> Json:
    """Everything that a browser holds, for another browser or another address."""
    grants = {}
    for holding in body.holdings:
        with suppress(GamechestError):
            table, key = await services.tables.find(holding.table), hash_key(holding.key)
            if table.roster.knows(key):
                grants[table.id] = Grant(table.id, key)
    if not grants and not device:
        raise GamechestError("bad_key", "None of those keys belongs to a table here.")
    return await _issue_pass(services, list(grants.values()), device)


@router.post("/players/{id}/pass")
async def pass_for_a_player(id: schemas.Id, device: Device, services: ServicesDep) -> Json:
    await services.store.read(lambda db: registry.require(db, device, id))
    return await _issue_pass(services, [], id)


@router.post("/redeem")
async def redeem(body: _Text, device: OptionalDevice, services: ServicesDep) -> Json:
    """The tables that a code leads to, each with a new key if it was a pass; and any player or
    club nights."""
    client = current_client.get()
    # Spent first and refunded, or a thousand guesses sent at once would all be let through.
    services.guesses.spend(client)
    copied = device and await services.store.write(lambda db: _give_device(db, body.text, device))
    found: list[Json] = []
    for grant in await services.store.read(lambda db: codes.look_up(db, body.text)):
        try:
            table, key = await services.tables.find(grant.table_id), new_key()
            if grant.key is None:
                found.append({"table": table.id, "key": None})
            elif await transfer_key(table, grant.key, hash_key(key), grant.person):
                found.append({"table": table.id, "key": key})
        except GamechestError as error:
            # Keys that have already moved must reach their owner, even if a later table fails.
            if not (found or copied) and error.code not in ("damaged_table", "unknown_table"):
                raise
    if not found and not copied:
        raise GamechestError("unknown_code", "That code is wrong, used or more than a day old.")
    services.guesses.refund(client)
    return {"tables": found} | (copied or {})


def _give_device(db: Connection, typed: str, device: str) -> Json | None:
    if places := codes.take_club_places(db, typed):
        for club_id, entrant in places:
            if entrant is not None:
                clubs.give(db, club_id, entrant, device)
        return {"clubs": [place.club_id for place in places]}
    if (owner := codes.take_owner(db, typed)) is None:
        return None
    if registry.is_player(db, owner):
        registry.add_to_device(db, device, owner)
        return {"player": owner}
    registry.copy_device(db, owner, device)
    return {"player": None}


@router.post("/qr")
def qr_code(body: _Text) -> Json:
    import segno  # the shelf opens sooner without it

    return {"rows": ["".join(map(str, row)) for row in segno.make_qr(body.text, error="m").matrix]}


async def _issue_pass(services: Services, grants: list[Grant], owner: str | None = None) -> Json:
    services.store.quota.spend_on_rows([*(grant._asdict() for grant in grants), {"owner": owner}])
    return await _issue(services, lambda db: codes.issue_pass(db, grants, owner))


async def _issue(services: Services, insert: Callable[[Connection], str]) -> Json:
    try:
        return {"code": await services.store.write(insert)}
    except Conflict:  # the table has been deleted
        raise unknown_table() from None
