"""The page's own routes at a table. They are private, and may change."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

from gamechest._core import games_file
from gamechest._core.errors import GamechestError
from gamechest._core.rules import Json
from gamechest._core.timeline import Timeline
from gamechest._server import messages
from gamechest._server.lines import line_of_play
from gamechest._server.lookups import Key, ThisTable
from gamechest._server.seats import hashed
from gamechest._server.snapshots import viewer_at
from gamechest._server.table import Table

router = APIRouter(prefix="/_page/tables/{id}", include_in_schema=False)


class _InMatch(messages.Request):
    match: int
    """So that a request which comes late does nothing to the next game."""


class _Resign(_InMatch):
    seat: int


class _Draw(_InMatch):
    agrees: bool


@router.get("/line")
async def line(table: ThisTable, start: Annotated[int, Query(ge=0)] = 0) -> JSONResponse:
    beats, began = line_of_play(_no_secret(table), start), table.at - len(table.timeline.frames)
    return JSONResponse({"match": table.number, "began": began, "line": beats})


@router.get("/download")
async def download(table: ThisTable, suffix: str) -> Json:
    timeline = _no_secret(table).fork()
    timeline.setup = replace(timeline.setup, names=tuple(s.saved_name() for s in table.seats))
    return {"text": games_file.write(timeline, f"game.{suffix}")}


@router.post("/again")
async def again(body: _InMatch, table: ThisTable, key: Key) -> Json:
    viewer_at(table, key)
    await table.play_again(body.match)
    return {}


@router.post("/resign")
async def resign(body: _Resign, table: ThisTable, key: Key) -> Json:
    viewer_at(table, key, body.seat)
    await table.resign(body.match, body.seat)
    return {}


@router.post("/draw")
async def draw(body: _Draw, table: ThisTable, key: Key) -> Json:
    viewer_at(table, key)
    await table.answer_draw(body.match, hashed(key), body.agrees)
    return {}


def _no_secret(table: Table) -> Timeline:
    if table.timeline.rules.hidden and table.timeline.outcome is None:
        raise GamechestError("not_over", "This game has secrets until it ends.")
    return table.timeline
