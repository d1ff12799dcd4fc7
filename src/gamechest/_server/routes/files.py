"""Routes for opening an uploaded file. Bodies go to a worker unread, and come back as bytes."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from sqlalchemy import Connection

from gamechest._core.errors import clipped
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.clients import current_client
from gamechest._server.routes import file_schemas, schemas
from gamechest._server.routes.dependencies import CreateTable, Device, Language, ServicesDep
from gamechest._server.store.restore import Restored, Restorer
from gamechest._server.workers import backups, uploads
from gamechest._tables.records import Settings

router = APIRouter(prefix=limits.UPLOADS, include_in_schema=False)

_Run = Callable[..., Awaitable[Any]]


async def _reader(request: Request, services: ServicesDep, language: Language) -> _Run:
    """Runs a job with the request's body as its first argument."""
    body = await request.body()
    return lambda job, *args: services.uploads.run(uploads.in_language, language, job, body, *args)


_Read = Annotated[_Run, Depends(_reader)]


class _Json(Response):
    media_type = "application/json"


@router.post("/list")
async def list_games(
    read: _Read, name: schemas.Text, encoding: file_schemas.Encoding | None = None
) -> Response:
    return _Json(await read(uploads.list_games, clipped(name, 80), encoding))


@router.post("/open")
async def open_game(read: _Read) -> Response:
    return _Json(await read(uploads.open_game, file_schemas.Chosen))


@router.post("/review")
async def review(read: _Read) -> Response:
    return _Json(await read(uploads.review, file_schemas.Review))


@router.post("/download")
async def download(read: _Read) -> Response:
    return _Json(await read(uploads.download, file_schemas.Download))


@router.post("/play-on")
async def play_on(read: _Read, create: CreateTable) -> Json:
    timeline, seats = await read(uploads.resume, file_schemas.PlayOn)
    return await create(timeline, seats, Settings(is_scored=False))


@router.post("/restore")
async def restore(
    read: _Read,
    line: Annotated[int, Query(ge=2, le=limits.LARGEST_NUMBER)],
    device: Device,
    request: Request,
    services: ServicesDep,
) -> Json:
    """A backup's header, and some of its tables from this `line` on. It is safe to send again."""
    part: backups.Part = await read(backups.read_part, line)
    id_and_key = partial(services.restored_id_and_key, request.headers["X-Device-Key"])
    quota, matches = services.store.quota, [it for table, _ in part.tables for it in table.matches]
    quota.new_bytes.spend(current_client.get(), len(await request.body()))
    quota.spend_on_steps(sum(len(match.steps) for match in matches))

    def write(db: Connection) -> list[Restored]:
        restorer = Restorer(db, device, id_and_key)
        restorer.add_players(part.header.players)
        return [added for table in part.tables if (added := restorer.add_table(*table))]

    added: list[Restored] = await services.store.write(write)
    await services.tables.refresh(each.table for each in added)
    return {
        "games": sum(each.matches for each in added),
        "keys": [{"table": each.table, "key": each.key} for each in added if each.is_shelved],
        "problems": part.problems,
    }
