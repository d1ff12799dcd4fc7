"""The FastAPI application: routes, error handlers and middleware put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from gamechest._server.addresses import Addresses
from gamechest._server.routes import (
    api,
    coach,
    codes,
    device,
    files,
    key_cookie,
    lessons,
    matches,
    page,
    past_games,
    players,
    practice,
    tables,
    websocket,
)
from gamechest._server.routes.club import entrants, night, rounds
from gamechest._server.routes.errors import add_error_handlers
from gamechest._server.routes.middleware import SecurityMiddleware
from gamechest._server.services import Services
from gamechest._server.store.sql_store import SqlStore
from gamechest._server.workers.pool import ProcessPool
from gamechest._server.workers.process_workers import ProcessWorkers

_OF_TABLES = (api, websocket, page, coach, codes, tables, files, lessons, matches, key_cookie)
_OF_PLAYERS = (device, players, past_games, practice)
ROUTERS = [module.router for module in (*_OF_TABLES, *_OF_PLAYERS, night, entrants, rounds)]


def create_app(engine: Engine, addresses: Addresses) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.services = Services(
            SqlStore(engine), ProcessWorkers(), uploads=ProcessPool(1, is_background=True)
        )
        yield
        await app.state.services.close()

    # FastAPI's own documentation pages load scripts from other hosts, so they are left out.
    app = FastAPI(
        title="Gamechest",
        version=version("gamechest"),
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    for router in ROUTERS:
        app.include_router(router)
    app.state.addresses = addresses
    add_error_handlers(app)
    app.add_exception_handler(404, page.not_found)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SecurityMiddleware, addresses=addresses)
    return app
