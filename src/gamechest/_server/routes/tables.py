"""Routes for a table and its people: making it, joining it, seats, and its next game."""

from fastapi import APIRouter

from gamechest._core.errors import GamechestError
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._server.clients import current_client
from gamechest._server.names import Name
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import (
    CreateTable,
    Device,
    MemberKey,
    OptionalDevice,
    OptionalKey,
    ServicesDep,
    TableDep,
)
from gamechest._server.store.players import members
from gamechest._tables import claims, next_match, seating, stand_ins
from gamechest._tables.events import Gesture
from gamechest._tables.keys import hash_key, new_key
from gamechest._tables.roster_view import roster_json
from gamechest._tables.snapshots import authenticate, snapshot

router = APIRouter(prefix="/_page/tables", include_in_schema=False)


class _NewMatch(schemas.Terms):
    seats: schemas.Few[schemas.PageSeat]
    hints: bool | None = None


class _NextMatch(_NewMatch, schemas.InMatch):
    pass


class _Join(schemas.Request):
    name: Name | None = None
    player: schemas.Text | None = None
    may_watch: bool = True
    """False if a seat was on offer, so that someone who is too late for it is told."""


class _Resume(schemas.Request):
    player: schemas.Text


class _ClaimAnswer(schemas.PersonId):
    number: schemas.Number
    agrees: bool


class _StandIn(schemas.Request):
    at: schemas.Number


class _Give(schemas.InMatch):
    seat: schemas.Number
    person: schemas.Number | None = None
    bot: schemas.Number | None = None


class _Reaction(schemas.Request):
    gesture: Gesture


@router.post("")
async def create(body: _NewMatch, create_table: CreateTable) -> Json:
    setup = set_up(body.game, len(body.seats), body.options)
    return await create_table(Timeline(setup), body.seats, body.settings(setup.game, body.hints))


@router.get("/{id}")
async def summary(table: TableDep, key: OptionalKey) -> Json:
    """A snapshot with the roster, for the join screen, which opens no socket."""
    viewer = authenticate(table, key)._replace(is_page=True)
    return snapshot(table, viewer) | {"_company": roster_json(table, viewer)}


@router.post("/{id}/enter")
async def join(body: _Join, table: TableDep, device: OptionalDevice, services: ServicesDep) -> Json:
    await services.devices.require_players(device, [body.model_dump(exclude_none=True)])
    held = hash_key(key := new_key())
    await seating.join(table, body.name, held, body.may_watch)
    players = dict.fromkeys(table.roster.people_of(held), body.player) if body.player else {}
    await services.devices.note_key(device, table.id, held, players)
    return {"key": key}


@router.get("/{id}/players")
async def own_players(table: TableDep, device: Device, services: ServicesDep) -> Json:
    """Which of the table's people are this device's players."""
    found = await services.store.read(lambda db: members.players_at(db, device, table.id))
    return {"players": [{"person": person, "player": player} for person, player in found.items()]}


@router.post("/{id}/resume")
async def resume(body: _Resume, table: TableDep, device: Device, services: ServicesDep) -> Json:
    """A key for a player who sat down on another device, and for any here who sat with her."""
    found = await services.store.read(lambda db: members.players_at(db, device, table.id))
    people = {each: table.roster.people[each] for each in found if each in table.roster.people}
    screens = {person.key for each, person in people.items() if found[each] == body.player}
    if not screens:
        raise GamechestError("unknown_player", "That player is not at this table.")
    held = hash_key(key := new_key())
    await seating.add_key(table, [n for n, person in people.items() if person.key in screens], held)
    await services.devices.note_key(device, table.id, held, {})
    return {"key": key}


@router.post("/{id}/claim")
async def claim(body: schemas.PersonId, table: TableDep, services: ServicesDep) -> Json:
    services.claims.spend(current_client.get())
    key = new_key()
    await claims.ask(table, body.person, hash_key(key))
    return {"key": key, "number": claims.check_number(hash_key(key))}


@router.post("/{id}/answer-claim")
async def answer_claim(body: _ClaimAnswer, table: TableDep, key: MemberKey) -> Json:
    await claims.answer(table, key, body.person, body.number, body.agrees)
    return {}


@router.post("/{id}/stand-in")
async def seat_bot(body: _StandIn, table: TableDep, key: MemberKey) -> Json:
    await stand_ins.seat_bot(table, key, body.at)
    return {}


@router.post("/{id}/host")
async def hand_over_host(body: schemas.PersonId, table: TableDep, key: MemberKey) -> Json:
    await seating.hand_over_host(table, key, body.person)
    return {}


@router.post("/{id}/next")
async def change_game(
    body: _NextMatch, table: TableDep, key: MemberKey, device: OptionalDevice, services: ServicesDep
) -> Json:
    setup, seats = set_up(body.game, len(body.seats), body.options), schemas.seats_json(body.seats)
    if any("bot" in seat for seat in seats):
        services.workers.require_room()
    await services.devices.require_players(device, seats)
    settings = body.settings(setup.game, body.hints)
    roster = await next_match.change_game(table, key, body.match, setup, seats, settings)
    await services.devices.note_seats(device, table.id, key, roster, seats)
    return {}


@router.post("/{id}/give")
async def give_seat(body: _Give, table: TableDep, key: MemberKey) -> Json:
    await seating.give_seat(table, key, body.match, body.seat, body.person, body.bot)
    return {}


@router.post("/{id}/dismiss")
async def dismiss(body: schemas.PersonId, table: TableDep, key: MemberKey) -> Json:
    await seating.dismiss(table, key, body.person)
    return {}


@router.post("/{id}/react")
async def react(body: _Reaction, table: TableDep, key: MemberKey, services: ServicesDep) -> Json:
    if not (own := table.roster.people_of(key)):
        raise GamechestError("not_your_seat", "Only people at the table can react.")
    services.reactions.spend(key)
    table.presence.react(own[0], body.gesture)
    return {}


@router.post("/{id}/delete")
async def delete(table: TableDep, key: MemberKey) -> Json:
    await seating.delete_table(table, key)
    return {}
