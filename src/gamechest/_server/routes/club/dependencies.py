"""The club night in a route's path, as the calling device meets it."""

from typing import Annotated

from fastapi import Depends

from gamechest._server.clubs import ClubNight
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import Device, ServicesDep
from gamechest._server.store import clubs

PREFIX = "/_page/clubs"


async def _night(id: schemas.Id, device: Device, services: ServicesDep) -> ClubNight:
    club = await services.store.read(lambda db: clubs.load(db, id, device))
    return ClubNight(club, device, services.store, services.tables, services.workers)


NightDep = Annotated[ClubNight, Depends(_night)]
