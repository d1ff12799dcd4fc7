"""The WebSocket: a snapshot at once, then one with events at each change."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError

from gamechest._core.errors import GamechestError
from gamechest._core.rules import CHANCE, Json
from gamechest._server import messages
from gamechest._server.errors import error_json, invalid
from gamechest._server.lookups import AllTables
from gamechest._server.snapshots import Viewer, catch_up, snapshot, viewer_at
from gamechest._server.table import Table

router = APIRouter()

_HELLO_SECONDS = 30
_MOST_UNSENT = 500
_REFUSED, _TRY_AGAIN = 1008, 1013

Body = TypeVar("Body", bound=messages.Request)


class _Hello(messages.Request):
    key: str | None
    since: int | None = Field(None, alias="_since")
    """The page's own: the `at` that it last showed."""
    seat: int | None = Field(None, alias="_seat")
    """The page's own: whose curtain has lifted. It falls again by itself."""


class _Device:
    """One socket. Changes are queued for it, so a device that never reads holds up nobody."""

    def __init__(self, socket: WebSocket, table: Table, viewer: Viewer) -> None:
        self._socket = socket
        self._table = table
        self._viewer = viewer
        self._unsent: asyncio.Queue[Json] = asyncio.Queue()
        self._done = asyncio.Event()

    async def serve(self, since: int | None) -> None:
        missed = catch_up(self._table, self._viewer, since)
        self._table.listeners.add(self._changed)
        jobs = [asyncio.create_task(job) for job in (self._send(missed), self._listen())]
        for job in jobs:
            job.add_done_callback(lambda _job: self._done.set())
        try:
            await self._done.wait()
        finally:
            self._table.listeners.discard(self._changed)
            for job in jobs:
                job.cancel()
        for job in jobs:
            with suppress(asyncio.CancelledError, WebSocketDisconnect):
                await job

    def _changed(self, frames: range | None) -> None:
        timeline = self._table.timeline
        # Everyone gathers round as a round is scored, so the next deal is not the mover's to see.
        if any(timeline.frames[index].step.by == CHANCE for index in frames or ()):
            self._viewer = replace(self._viewer, seat=None)
        self._queue({"events": []} | snapshot(self._table, self._viewer, frames))
        if self._viewer.seat not in (None, timeline.turn):
            self._viewer = replace(self._viewer, seat=None)
            self._queue(snapshot(self._table, self._viewer))

    def _queue(self, message: Json) -> None:
        if self._unsent.qsize() < _MOST_UNSENT:
            self._unsent.put_nowait(message)
        else:
            self._done.set()

    async def _send(self, first: list[Json]) -> None:
        for message in first:
            await self._socket.send_json(message)
        while True:
            await self._socket.send_json(await self._unsent.get())

    async def _listen(self) -> None:
        while True:
            try:
                move = await _receive(self._socket, messages.Move)
                if self._viewer.key is None:
                    raise GamechestError("no_key", "You are watching, so you cannot move.")
                await self._table.play(self._viewer.key, move.at, move.move, lambda _frames: None)
            except GamechestError as error:
                now = snapshot(self._table, self._viewer) if error.code == "stale" else None
                self._queue(error_json(error) | ({"snapshot": now} if now else {}))


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str, tables: AllTables) -> None:
    await socket.accept()
    # Starlette raises RuntimeError for a socket that the other end has already closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            hello = await _hello(socket)
            table = await tables.find(id)
            viewer = viewer_at(
                table, hello.key, hello.seat if hello.seat == table.timeline.turn else None
            )
            is_page = "since" in hello.model_fields_set
            await _Device(socket, table, replace(viewer, is_page=is_page)).serve(hello.since)
        except GamechestError as error:
            await socket.send_json(error_json(error))
            await socket.close(_REFUSED)
        else:
            await socket.close(_TRY_AGAIN)


async def _hello(socket: WebSocket) -> _Hello:
    try:
        return await asyncio.wait_for(_receive(socket, _Hello), _HELLO_SECONDS)
    except TimeoutError:
        raise GamechestError("no_hello", 'Send {"key": …} first, with null to watch.') from None


async def _receive(socket: WebSocket, model: type[Body]) -> Body:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return model.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError as error:
        raise invalid(error.errors()) from None
