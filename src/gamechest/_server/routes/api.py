"""The public HTTP routes. They are kept for good: add to them, never change them."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from gamechest._core.errors import GamechestError
from gamechest._core.game import all_games
from gamechest._core.info import summary
from gamechest._core.setup import set_up
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import CreateTable, Key, MemberKey, OptionalKey, TableDep
from gamechest._server.routes.errors import error_response
from gamechest._tables import moves, seating
from gamechest._tables.keys import hash_key, new_key
from gamechest._tables.records import Settings
from gamechest._tables.snapshots import authenticate, events_so_far, snapshot


def _errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": schemas.Error} for status in statuses}


router = APIRouter(responses=_errors(403, 413, 421))
"""Any request can be refused for its origin, its size or its host."""


@router.get("/healthz", response_model=schemas.Health)
async def health() -> Json:
    return {"status": "ok"}


@router.get("/api/games", response_model=list[schemas.Game])
async def list_games() -> list[Json]:
    return [summary(game) for game in all_games()]


@router.post(
    "/api/tables",
    status_code=201,
    response_model=schemas.Created,
    responses=_errors(400, 422, 429, 503),
)
async def create_table(body: schemas.NewTable, create: CreateTable) -> Json:
    """Start a game. The key that comes back holds the named seats."""
    setup = set_up(body.game, len(body.seats), body.options)
    return await create(Timeline(setup), body.seats, Settings())


@router.post(
    "/api/tables/{id}/join",
    response_model=schemas.Joined,
    responses=_errors(400, 404, 409, 422, 500, 503),
)
async def join_table(body: schemas.Join, table: TableDep) -> Json:
    """Take the first open seat."""
    key = new_key()
    return {"key": key, "seat": await seating.join(table, body.name, hash_key(key))}


@router.get(
    "/api/tables/{id}", response_model=schemas.Snapshot, responses=_errors(401, 404, 422, 500, 503)
)
async def get_table(
    table: TableDep, key: OptionalKey, seat: schemas.Number | None = None
) -> JSONResponse:
    """The table as a key sees it, or as one of its seats does. Without a key, as a spectator."""
    return JSONResponse(snapshot(table, authenticate(table, key, seat)))


@router.get(
    "/api/tables/{id}/events",
    response_model=schemas.Events,
    responses=_errors(401, 404, 422, 500, 503),
)
async def get_events(table: TableDep, key: Key, seat: schemas.Number | None = None) -> JSONResponse:
    """All that the key's seat has been told in this match, oldest first."""
    return JSONResponse(events_so_far(table, authenticate(table, key, seat)))


@router.post("/api/tables/{id}/leave", responses=_errors(401, 404, 422, 500, 503))
async def leave_table(table: TableDep, key: MemberKey) -> Json:
    """Give up the key's seats, which become open."""
    await seating.leave(table, key)
    return {}


@router.post(
    "/api/tables/{id}/moves",
    response_model=schemas.Change,
    responses=_errors(400, 401, 404, 409, 422, 429, 500, 503),
)
async def make_move(
    body: schemas.Move, table: TableDep, key: Key, seat: schemas.Number | None = None
) -> JSONResponse:
    """Make a move. It is on disk before this answers, and sent twice it counts once."""
    viewer = authenticate(table, key, seat)
    try:
        change = await moves.play(
            table, hash_key(key), body.at, body.move, lambda frames: snapshot(table, viewer, frames)
        )
    except GamechestError as error:
        if error.code != "stale":
            raise
        return error_response(error, snapshot=snapshot(table, viewer))
    return JSONResponse(change)
