"""What routes ask FastAPI for: the server's services, the table in the path, and the caller."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._server.clients import current_client
from gamechest._server.routes import languages, schemas
from gamechest._server.services import Services
from gamechest._tables.keys import hash_key
from gamechest._tables.records import Settings
from gamechest._tables.roster import Roster
from gamechest._tables.seating import with_seats
from gamechest._tables.snapshots import authenticate
from gamechest._tables.table import Table

_bearer = HTTPBearer(auto_error=False, description="A key from making or joining the table.")


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


ServicesDep = Annotated[Services, Depends(_services)]


async def _table(id: schemas.Text, services: ServicesDep) -> Table:
    return await services.tables.find(id)


TableDep = Annotated[Table, Depends(_table)]


async def _optional_key(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    if bearer is None and "authorization" in request.headers:
        raise GamechestError("bad_key", "Send the key as 'Authorization: Bearer KEY'.")
    return bearer.credentials if bearer else None


OptionalKey = Annotated[str | None, Depends(_optional_key)]


async def _key(key: OptionalKey) -> str:
    if key is None:
        raise GamechestError("no_key", "This needs your key, as 'Authorization: Bearer KEY'.")
    return key


Key = Annotated[str, Depends(_key)]


async def _member_key(table: TableDep, key: Key) -> str:
    authenticate(table, key)
    return hash_key(key)


MemberKey = Annotated[str, Depends(_member_key)]
"""The hash of a key that belongs to the table."""


async def _optional_device(
    x_device_key: Annotated[schemas.DeviceKey | None, Header(include_in_schema=False)] = None,
) -> str | None:
    return x_device_key and hash_key(x_device_key)


OptionalDevice = Annotated[str | None, Depends(_optional_device)]


async def _device(device: OptionalDevice) -> str:
    if device is None:
        raise GamechestError("no_device", "This needs the device's key, as 'X-Device-Key'.")
    return device


Device = Annotated[str, Depends(_device)]
"""The hash of the key that holds a browser's players and past games."""


async def _language(accept_language: Annotated[schemas.Text, Header()] = "") -> str:
    return languages.negotiate(accept_language)


Language = Annotated[str, Depends(_language)]

_Create = Callable[[Timeline, Sequence[schemas.Seat], Settings], Awaitable[Json]]


async def _table_creator(services: ServicesDep, device: OptionalDevice) -> _Create:
    async def create(timeline: Timeline, seats: Sequence[schemas.Seat], settings: Settings) -> Json:
        table_id, key = services.new_id_and_key()
        host, wanted = hash_key(key), schemas.seats_json(seats)
        roster = with_seats(Roster(host), timeline.setup.game, wanted, host)
        if roster.has_bots:
            services.workers.require_room()
        services.new_tables.spend(current_client.get())
        await services.devices.require_players(device, wanted)
        table = await services.tables.create(timeline, roster, settings, table_id)
        await services.devices.note_seats(device, table.id, host, roster, wanted)
        return {"id": table.id, "key": key}

    return create


CreateTable = Annotated[_Create, Depends(_table_creator)]
"""Makes a table, within the caller's limits, and gives its `id` and the host's `key`."""
