"""Carries the page's requests and sockets to the application, as uvicorn does for a server."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

from gamechest._pocket.host import Buffer

_log = logging.getLogger(__name__)


async def request(
    app: ASGIApp, method: str, address: str, headers: Iterable[Sequence[str]], body: Buffer
) -> tuple[int, str]:
    """The status and the text of the answer."""
    sent: list[Message] = []

    async def receive() -> Message:
        return {"type": "http.request", "body": body.to_bytes()}

    async def send(message: Message) -> None:
        sent.append(message)

    try:
        await app(_scope("http", address, headers, method=method), receive, send)
    except Exception:  # by now it has been answered with a 500
        _log.exception("%s failed.", address)
    return sent[0]["status"], b"".join(each["body"] for each in sent[1:]).decode()


class Socket:
    """`deliver` is given each text for the page, and None when the application has done."""

    def __init__(self, app: ASGIApp, address: str, deliver: Callable[[str | None], None]) -> None:
        self._deliver = deliver
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._inbox.put_nowait({"type": "websocket.connect"})
        self._serving = asyncio.ensure_future(
            app(_scope("websocket", address, []), self._inbox.get, self._send)
        )
        self._serving.add_done_callback(lambda _: deliver(None))

    def receive(self, text: str) -> None:
        self._inbox.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self._inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})

    async def _send(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            self._deliver(message["text"])


def _scope(kind: str, address: str, headers: Iterable[Sequence[str]], **more: str) -> Scope:
    path, _, query = address.partition("?")
    return {
        "type": kind,
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in headers],
        **more,
    }
