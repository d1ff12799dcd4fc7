"""What every request passes through: checks on its address and size, and headers on its answer."""

import asyncio
from contextlib import nullcontext

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from gamechest._core.errors import GamechestError
from gamechest._core.formats.limits import MAX_BYTES
from gamechest._server import limits
from gamechest._server.addresses import Addresses
from gamechest._server.clients import FairQueue, client_id, current_client
from gamechest._server.routes.errors import error_response

_UPLOADS_FOR_A_CLIENT = 2

_BASE_POLICY = "default-src 'none'; script-src 'self';"
_ASSET_HEADERS = {"Content-Security-Policy": _BASE_POLICY, "X-Content-Type-Options": "nosniff"}
"""For scripts and styles. The page's own policy governs them, and they are most of its requests."""
_HEADERS = _ASSET_HEADERS | {
    "Content-Security-Policy": (
        f"{_BASE_POLICY} style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    # A table's address is what lets someone in, so it is never passed on.
    "Referrer-Policy": "no-referrer",
}


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self._app = app
        self._addresses = addresses
        self._uploads = FairQueue(_UPLOADS_FOR_A_CLIENT)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        client = client_id(scope["client"][0] if scope["client"] else "")
        current_client.set(client)
        request_headers = Headers(scope=scope)
        refusal = self._addresses.refusal(
            request_headers.get("host"), request_headers.get("origin")
        )
        if scope["type"] == "websocket":
            await (WebSocketClose() if refusal else self._app)(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_asset = message["status"] < 400 and scope["path"].endswith((".js", ".css"))
                headers.update(_ASSET_HEADERS if is_asset else _HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        if refusal:
            await error_response(refusal)(scope, receive, send_with_headers)
            return
        try:
            is_upload = scope["path"].startswith(limits.UPLOADS)
            limit = MAX_BYTES if is_upload else limits.MESSAGE_BYTES
            _require_size(int(request_headers.get("content-length", "0")), limit)
            # An upload is not read until its turn, so that only a few are ever in memory.
            async with self._uploads.turn(client) if is_upload else nullcontext():
                unread: list[Message] = [await _whole_body(receive, limit)]

                async def receive_again() -> Message:
                    return unread.pop() if unread else await receive()

                await self._app(scope, receive_again, send_with_headers)
        except GamechestError as error:
            await error_response(error)(scope, receive, send_with_headers)


async def _whole_body(receive: Receive, limit: int) -> Message:
    chunks, size, has_more = [], 0, True
    try:
        async with asyncio.timeout(limits.SENDING_SECONDS):
            while has_more:
                message = await receive()
                chunks.append(message.get("body", b""))
                size, has_more = size + len(chunks[-1]), message.get("more_body", False)
                _require_size(size, limit)
    except TimeoutError:
        cause = f"That took more than {limits.SENDING_SECONDS:g} s to send."
        raise GamechestError("too_slow", cause) from None
    return {"type": "http.request", "body": b"".join(chunks)}


def _require_size(size: int, limit: int) -> None:
    if size > limit:
        allowed = "A file may be 20 MB" if limit == MAX_BYTES else "A request may be 64 KB"
        raise GamechestError("too_large", f"{allowed} at most.")
