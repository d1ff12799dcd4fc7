"""Opening the port and running the server on it."""

import errno
import ipaddress
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import ifaddr
import uvicorn

from gamechest._core.errors import GamechestError, clipped
from gamechest._server.app import create_app
from gamechest._server.guards import MAX_MESSAGE_BYTES
from gamechest._server.store.database import database_path, open_database


@dataclass(frozen=True)
class Opening:
    url: str
    network_url: str | None
    """Where other devices reach the server, if they can."""
    database: Path


def serve(host: str, port: int, database: str | None, announce: Callable[[Opening], None]) -> None:
    """Run until interrupted. `announce` is called once the port takes connections."""
    with _listen(host, port) as listener:
        path = database_path(database)
        engine = open_database(path)
        opening = Opening(*_urls(listener), path)
        config = uvicorn.Config(
            create_app(engine, opening.network_url),
            log_level="warning",
            access_log=False,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
        # Left to itself, SIGTERM ends the process before the workers' locks are given back.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            announce(opening)
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise GamechestError("bad_host", f"There is no address '{clipped(host)}'.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is in use. If Gamechest is already running, open "
                f"http://127.0.0.1:{port} in a browser. Otherwise choose another with --port."
            )
            raise GamechestError("port_in_use", message) from None
        cause = os.strerror(error.errno) if error.errno else error
        message = f"Cannot listen on {host}, port {port}: {cause}."
        raise GamechestError("bad_address", message) from None
    # Connections inherit this. Without it, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _urls(listener: socket.socket) -> tuple[str, str | None]:
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        outside = _own_address()
        return _url("127.0.0.1" if address.version == 4 else "::1", port), outside and _url(
            outside, port
        )
    return _url(host, port), None if address.is_loopback else _url(host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _own_address() -> str | None:
    """This computer's likeliest address on the home network."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ipaddress.ip_address(ip) for ip in found if isinstance(ip, str)]
    usable = [ip for ip in usable if not ip.is_loopback and not ip.is_link_local]
    # Home routers hand out 192.168 addresses; containers and VPNs mostly take the other ranges.
    usable.sort(key=lambda ip: (not str(ip).startswith("192.168."), str(ip).startswith("172.")))
    return str(usable[0]) if usable else None
