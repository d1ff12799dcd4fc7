"""The routes that the pocket edition answers, and its services."""

from pathlib import Path

from fastapi import FastAPI

from gamechest._pocket.host import Host
from gamechest._pocket.store import PocketStore
from gamechest._pocket.workers import PocketWorkers
from gamechest._server.routes import (
    coach,
    device,
    files,
    lessons,
    matches,
    page,
    past_games,
    players,
    tables,
    websocket,
)
from gamechest._server.routes.errors import add_error_handlers
from gamechest._server.services import Services
from gamechest._tables.keys import new_table_id


class PocketServices(Services):
    def new_id_and_key(self) -> tuple[str, str]:
        """They are the same. There is nobody to keep a key from, and so none can be lost."""
        table_id = new_table_id()
        return table_id, table_id


async def create_app(database: str, host: Host) -> FastAPI:
    store, workers = PocketStore(Path(database), host), PocketWorkers(host)
    await store.save()
    app = FastAPI(openapi_url=None)
    for module in (device, players, tables, websocket, matches, coach):
        app.include_router(module.router)
    for module in (lessons, past_games, files, page):
        app.include_router(module.router)
    add_error_handlers(app)
    app.state.services = PocketServices(store, workers, uploads=workers)
    return app
