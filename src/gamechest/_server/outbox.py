"""What waits to go out on one socket, so that a device that never reads holds up nobody."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

import orjson

from gamechest._core.rules import Json
from gamechest._server import limits


class Outbox:
    def __init__(self, send: Callable[[str], Awaitable[None]]) -> None:
        self.overflow: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        """Done once the device has fallen too far behind."""
        self._send = send
        self._texts: deque[str] = deque()
        self._size = 0
        self._woken: asyncio.Future[None] | None = None

    def put(self, message: Json) -> None:
        if self.overflow.done():
            return
        text = orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS).decode()
        self._texts.append(text)
        self._size += len(text)
        if self._size > limits.UNSENT_BYTES:
            self.overflow.set_result(None)
        elif self._woken and not self._woken.done():
            self._woken.set_result(None)

    async def keep_sending(self) -> None:
        while True:
            while self._texts:
                text = self._texts.popleft()
                self._size -= len(text)
                await self._send(text)
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken
