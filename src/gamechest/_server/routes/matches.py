"""Routes for a table's current match: its history, resigning, offers, and the rematch."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._server.routes import schemas
from gamechest._server.routes.dependencies import Key, Language, MemberKey, TableDep
from gamechest._server.workers import exports
from gamechest._tables import draws, moves, next_match, takebacks
from gamechest._tables.history import history
from gamechest._tables.snapshots import authenticate
from gamechest._tables.table import Table

router = APIRouter(prefix="/_page/tables/{id}", include_in_schema=False)

_PLIES_AT_ONCE = 250


class _Rematch(schemas.InMatch):
    level: schemas.Number | None = None


class _Resign(schemas.InMatch):
    seat: schemas.Number


class _Draw(schemas.InMatch):
    agrees: bool


class _Takeback(schemas.InMatch):
    began: schemas.Number
    """The snapshot's `_began`, which is the table's `at_offset`."""


class _Consent(schemas.Request):
    at: schemas.Number
    agrees: bool


@router.get("/line")
async def get_history(table: TableDep, start: schemas.Count = 0) -> JSONResponse:
    timeline = _public_timeline(table).fork()
    has_more = start + _PLIES_AT_ONCE <= table.timeline.count_moves()
    facts = {"match": table.match_number, "began": table.at_offset, "hasMore": has_more}
    return await table.workers.in_thread(
        lambda: JSONResponse(facts | {"line": history(timeline, start, _PLIES_AT_ONCE)})
    )


@router.get("/download")
async def download(table: TableDep, suffix: schemas.Text, language: Language) -> Json:
    timeline, seats = _public_timeline(table).fork(), table.match_roster.seats_json(is_page=True)
    write = partial(
        exports.text_of, timeline, seats, table.started, table.outcome, suffix, language
    )
    return {"text": await table.workers.in_thread(write)}


@router.post("/again")
async def rematch(body: _Rematch, table: TableDep, _key: MemberKey) -> Json:
    await next_match.rematch(table, body.match, body.level)
    return {}


@router.post("/resign")
async def resign(body: _Resign, table: TableDep, key: Key) -> Json:
    authenticate(table, key, body.seat)
    await moves.resign(table, body.match, body.seat)
    return {}


@router.post("/draw")
async def draw(body: _Draw, table: TableDep, key: MemberKey) -> Json:
    await draws.answer(table, body.match, key, body.agrees)
    return {}


@router.post("/takeback")
async def ask_takeback(body: _Takeback, table: TableDep, key: MemberKey) -> Json:
    await takebacks.ask(table, key, body.match, body.began)
    return {}


@router.post("/consent")
async def answer_takeback(body: _Consent, table: TableDep, key: MemberKey) -> Json:
    await takebacks.answer(table, key, body.at, body.agrees)
    return {}


def _public_timeline(table: Table) -> Timeline:
    if table.timeline.rules.hidden and table.timeline.outcome is None:
        raise GamechestError("not_over", "This game has secrets until it ends.")
    return table.timeline
