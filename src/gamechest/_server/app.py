"""The routes and guards put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from gamechest._core.errors import GamechestError
from gamechest._server import (
    api,
    live,
    page,
    page_coach,
    page_codes,
    page_company,
    page_files,
    page_lessons,
    page_table,
)
from gamechest._server.addresses import Addresses
from gamechest._server.assets import WEB, file_response
from gamechest._server.errors import answer_errors, error_response
from gamechest._server.guards import Guards
from gamechest._server.store.store import Store
from gamechest._server.tables import Tables
from gamechest._server.workers import Workers


def create_app(engine: Engine, addresses: Addresses) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.tables = Tables(Store(engine))
        app.state.reader = Workers(1)
        yield
        app.state.reader.close()
        await app.state.tables.close()

    # FastAPI's own documentation pages load scripts from other hosts, so they are left out.
    app = FastAPI(
        title="Gamechest",
        version=version("gamechest"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.state.network_url = addresses.network_url
    pages = (page, page_coach, page_codes, page_company, page_files, page_lessons, page_table)
    for routes in (api, live, *pages):
        app.include_router(routes.router)
    answer_errors(app)
    app.add_exception_handler(404, _nothing_here)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, addresses=addresses)
    return app


async def _nothing_here(request: Request, _error: Exception) -> Response:
    """A person who mistypes an address gets the page, which shows them the way back."""
    if "text/html" in request.headers.get("accept", ""):
        return file_response(WEB / "index.html", request, status=404)
    return error_response(GamechestError("not_found", "There is nothing at this address."))
