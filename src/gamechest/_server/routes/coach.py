"""Routes for hints and reviews."""

from fastapi import APIRouter

from gamechest._core.types import Json
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import MemberKey, ServicesDep, TableDep
from gamechest._tables import coach, next_match
from gamechest._tables.review import Progress

router = APIRouter(prefix="/_page/tables/{id}", include_in_schema=False)


class _Hint(schemas.Request):
    at: schemas.Number


class _Review(schemas.InMatch):
    progress: Progress


class _AfterMoves(schemas.InMatch):
    moves: schemas.Count


@router.post("/hint")
async def hint(body: _Hint, table: TableDep, key: MemberKey, services: ServicesDep) -> Json:
    services.workers.require_room()
    return await coach.hint(table, key, body.at)


@router.post("/review")
async def review(body: _Review, table: TableDep, services: ServicesDep) -> Json:
    services.workers.require_room()
    return await coach.review(table, body.match, body.progress)


@router.post("/play-on")
async def practise(body: _AfterMoves, table: TableDep, _key: MemberKey) -> Json:
    await next_match.practise(table, body.match, body.moves)
    return {}
