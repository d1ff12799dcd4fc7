"""Every failure as `{code, message}`, with the status that fits."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from gamechest._core.errors import GamechestError, IllegalMove, clipped, facts_of
from gamechest._core.types import Json

_STATUS = {
    "bad_json": 400,
    "no_key": 401,
    "bad_key": 401,
    "no_device": 401,
    "not_your_seat": 403,
    "out_of_turn": 403,
    "not_host": 403,
    "not_club_host": 403,
    "club_board": 403,
    "bad_origin": 403,
    "not_found": 404,
    "unknown_code": 404,
    "unknown_table": 404,
    "unknown_player": 404,
    "unknown_game_link": 404,
    "unknown_club": 404,
    "stale": 409,
    "result_changed": 409,
    "table_full": 409,
    "not_over": 409,
    "draw_declined": 409,
    "no_takeback": 409,
    "still_seated": 409,
    "not_away": 409,
    "too_many_players": 409,
    "too_large": 413,
    "too_long": 413,
    "unknown_host": 421,
    "too_many": 429,
    "damaged_table": 500,
    "damaged_club": 500,
    "not_saved": 503,
    "storage_full": 503,
    "no_database": 503,
    "worker_lost": 503,
    "too_slow": 503,
    "busy": 503,
    "warming_up": 503,
}


def error_json(error: GamechestError) -> Json:
    facts = facts_of(error)
    return {"code": error.code, "message": str(error)} | ({"facts": facts} if facts else {})


def error_response(error: GamechestError, **more: Any) -> JSONResponse:
    status = 422 if isinstance(error, IllegalMove) else _STATUS.get(error.code, 422)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status == 429:
        headers["Retry-After"] = str(facts_of(error)["seconds"])
    return JSONResponse(error_json(error) | more, status, headers)


def validation_error(problems: Sequence[Mapping[str, Any]]) -> GamechestError:
    """The first thing that pydantic found wrong, as one sentence."""
    problem = problems[0]
    place = [part for part in problem["loc"] if part not in ("body", "query")]
    if problem["type"] == "json_invalid":
        return GamechestError("bad_json", f"That is not valid JSON: {problem['ctx']['error']}.")
    if not place:
        return GamechestError("bad_json", "Send a JSON object, as application/json.")
    field = clipped(".".join(map(str, place)))
    return GamechestError(
        "bad_request", f"{field}: {problem['msg'].removeprefix('Value error, ')}."
    )


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(GamechestError)
    async def ours(_request: Request, error: GamechestError) -> JSONResponse:
        return error_response(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_request: Request, error: RequestValidationError) -> JSONResponse:
        return error_response(validation_error(error.errors()))

    @app.exception_handler(HTTPException)
    async def routing(_request: Request, error: HTTPException) -> JSONResponse:
        status = HTTPStatus(error.status_code)
        if status == HTTPStatus.BAD_REQUEST:
            return error_response(GamechestError("bad_json", "The body cannot be read as JSON."))
        body = {"code": status.name.lower(), "message": f"{status.phrase}."}
        return JSONResponse(body, status, error.headers)

    @app.exception_handler(Exception)
    async def unexpected(_request: Request, _error: Exception) -> JSONResponse:
        return JSONResponse({"code": "server_error", "message": "The server hit a fault."}, 500)
