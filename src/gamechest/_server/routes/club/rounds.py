"""A club night's rounds, their boards and their results."""

from contextlib import suppress
from typing import Annotated, Self

from fastapi import APIRouter, Header, Request, Response
from pydantic import Field, model_validator

from gamechest._core.errors import GamechestError
from gamechest._core.types import Json
from gamechest._server.routes import schemas
from gamechest._server.routes.assets import json_response
from gamechest._server.routes.club.dependencies import PREFIX, NightDep
from gamechest._server.routes.dependencies import ServicesDep
from gamechest._tables import rulings
from gamechest._tables.club import boards
from gamechest._tables.keys import hash_key
from gamechest._tables.rulings import Verdict

router = APIRouter(prefix=PREFIX + "/{id}", include_in_schema=False)

_TWO = Field(min_length=2, max_length=2)


class _Round(schemas.Request):
    round: Annotated[schemas.Count, Field(ge=1)]
    """Its number, so that a request that comes late or twice does nothing to another round."""


class _Bell(_Round):
    is_drawn: bool


class _Pair(schemas.Request):
    players: Annotated[list[schemas.Number], _TWO]


class _Board(schemas.Request):
    table: schemas.Id


class _Share(_Board):
    by: schemas.Number | None


class _Verdict(schemas.Request):
    points: Annotated[list[Annotated[float, Field(ge=0, le=1)]], _TWO]
    is_forfeit: bool = Field(False, alias="isForfeit")

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.verdict not in rulings.VERDICTS:
            raise ValueError("a result is a win, a draw or a forfeit")
        return self

    @property
    def verdict(self) -> Verdict:
        return Verdict((self.points[0], self.points[1]), self.is_forfeit)


class _Result(_Board):
    result: _Verdict
    seen: _Verdict | None


@router.post("/start")
async def start_round(body: _Round, night: NightDep) -> Json:
    await night.start_round(body.round)
    return {}


@router.post("/cancel")
async def cancel_round(body: _Round, night: NightDep) -> Json:
    await night.cancel_round(body.round)
    return {}


@router.post("/pair")
async def pair_late(body: _Pair, night: NightDep) -> Json:
    await night.pair_late(body.players)
    return {}


@router.post("/bell")
async def ring_bell(body: _Bell, night: NightDep) -> Json:
    await night.ring_bell(body.round, rulings.DRAWN if body.is_drawn else None)
    return {}


@router.post("/result")
async def set_result(body: _Result, night: NightDep) -> Json:
    seen = body.seen.verdict if body.seen else None
    await night.set_result(body.table, body.result.verdict, seen)
    return {}


@router.post("/reopen")
async def reopen(body: _Board, night: NightDep) -> Json:
    await night.reopen(body.table)
    return {}


@router.post("/share")
async def share(body: _Share, night: NightDep) -> Json:
    await night.share(body.table, body.by)
    return {}


@router.post("/sit")
async def sit(
    body: _Board,
    night: NightDep,
    x_device_key: Annotated[schemas.DeviceKey, Header()],
    services: ServicesDep,
) -> Json:
    """The device's key to a board, or None to watch. Asking again gives the same one."""
    if not (seats := night.club.own_seats(night.club.night.require_board(body.table))):
        return {"key": None, "you": seats}
    key = hash_key(f"board {x_device_key} {body.table}")[:32]
    await boards.sit(await services.tables.find(body.table), seats, hash_key(key))
    await services.devices.note_key(hash_key(x_device_key), body.table, hash_key(key), {})
    return {"key": key, "you": seats}


@router.get("/boards")
async def glance_at_boards(request: Request, night: NightDep, services: ServicesDep) -> Response:
    """Those of the latest round that are on screens, by table, as a spectator sees them."""
    club, shown = night.club, {}
    for latest in club.night.rounds[-1:]:
        for board in filter(club.is_on_screen, latest.boards):
            with suppress(GamechestError):  # one damaged table must not blank the others
                shown[board.table] = boards.glance(await services.tables.find(board.table))
    return json_response(request, shown)
