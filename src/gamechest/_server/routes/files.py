"""Routes for opening an uploaded file. Bodies go to a worker unread, and come back as bytes."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from gamechest._core.errors import clipped
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.routes import file_schemas, schemas
from gamechest._server.routes.dependencies import CreateTable, Language, ServicesDep
from gamechest._server.workers import uploads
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
