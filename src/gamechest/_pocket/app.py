"""The routes that the pocket edition answers, and its services."""

from pathlib import Path

from fastapi import FastAPI

from gamechest._pocket import backup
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
    practice,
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

    def restored_id_and_key(self, device_key: str, source: str) -> tuple[str, str]:
        """Ids are kept, so that a pocket knows the tables of its own backup."""
        return source, source


async def create_app(database: str, host: Host) -> FastAPI:
    """Async, since its services start tasks. The caller saves the database, which may be new."""
    store, workers = PocketStore(Path(database), host), PocketWorkers(host)
    app = FastAPI(openapi_url=None)
    for module in (device, players, tables, websocket, matches, coach):
        app.include_router(module.router)
    for module in (lessons, past_games, practice, files, backup, page):
        app.include_router(module.router)
    add_error_handlers(app)
    app.state.services = PocketServices(store, workers, uploads=workers)
    return app
