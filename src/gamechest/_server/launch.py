"""Starting the server."""

import signal
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from gamechest._core.errors import GamechestError
from gamechest._server import limits
from gamechest._server.addresses import Addresses, checked_origin
from gamechest._server.app import create_app
from gamechest._server.listener import LOOP, listen, own_address
from gamechest._server.lock import AlreadyServed, Note, locked
from gamechest._server.store.engine import CHOOSE_ANOTHER, describe, locate
from gamechest._server.store.upgrade import open_database

_PING_SECONDS = 10


def serve(
    host: str,
    port: int,
    database: str | None,
    public_url: str | None,
    announce: Callable[[Addresses, str], None],
) -> str | None:
    """Run until interrupted. `announce` is told the addresses and the database once it listens.

    If a server with the same flags already has this SQLite file, its URL is returned instead.
    """
    location = locate(database)
    public_url = None if public_url is None else checked_origin(public_url)
    # PostgreSQL is made to be shared.
    lock = locked(location) if isinstance(location, Path) else nullcontext(lambda _note: None)
    try:
        with lock as leave_note, listen(host, port) as listener:
            addresses = Addresses.of(listener, host, public_url)
            server = _server_for(create_app(open_database(location), addresses))
            bound, bound_port = listener.getsockname()[:2]
            address = own_address(bound), bound_port
            leave_note(Note(addresses.own_url, host, port, public_url, address))
            announce(addresses, describe(location))
            server.run([listener])
    except AlreadyServed as other:
        first = other.note
        is_same_port = port in (first.port, first.address[1])
        if is_same_port and (host, public_url) == (first.host, first.public_url):
            return first.own_url
        message = (
            f"Gamechest is already open at {first.own_url} with {_flags(first)}, and only one "
            f"server can use {location}. Close it to change its flags. {CHOOSE_ANOTHER}"
        )
        raise GamechestError("database_in_use", message) from None
    return None


def _flags(server: Note) -> str:
    host = "--lan" if server.host == "0.0.0.0" else f"--host {server.host}"
    url = f" --url {server.public_url}" if server.public_url else ""
    return f"{host} --port {server.port}{url}"


def _server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop=LOOP,
        log_level="warning",
        access_log=False,
        # Over all of the page's small files, it would come to 4 KB.
        server_header=False,
        # An old Windows console would show the codes.
        use_colors=False,
        # The faster parser puts no limit on a request's headers.
        http="h11",
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=_PING_SECONDS,
        # It would cost each socket more memory than its whole table takes.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    _tune_for_many_sockets()
    server = uvicorn.Server(config)
    # Uvicorn handles these only while it runs. Before that, Ctrl+C would interrupt its start;
    # after, SIGTERM would end the process before the workers' semaphores are released.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    return server


def _tune_for_many_sockets() -> None:
    # The writer's thread waits this long for the GIL, several times in each commit.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 2000
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
