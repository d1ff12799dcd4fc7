"""Copies of a browser's table keys and of its device key, in cookies.

Safari clears a site's storage after seven days without a visit, but spares cookies that a server
set. These authorise nothing: a route only reads each back to the page, and no other gets it.
"""

import re
from typing import Annotated

from fastapi import APIRouter, Cookie, Header, Path, Response
from pydantic import Field

from gamechest._core.types import Json
from gamechest._server.routes import schemas
from gamechest._tables.keys import new_key

router = APIRouter(include_in_schema=False)

MOST_KEYS = 50
_MOST_BYTES = 3400
"""A cookie may be 4 KB, and nginx allows as much for all of a response's headers together."""
_NAME, _DEVICE_NAME = "gamechest_keys", "gamechest_device"
_LONGEST_LIFE = 400 * 24 * 60 * 60  # browsers allow no more
_TOKEN = r"[A-Za-z0-9_-]{1,64}"
_ENTRY = re.compile(rf"({_TOKEN})\.({_TOKEN})\.([01])")
_DEVICE_KEY = re.compile(schemas.DEVICE_KEY)

Token = Annotated[str, Field(max_length=64, pattern=f"^{_TOKEN}$")]
_Port = Annotated[int, Path(ge=1, le=65535)]
_Origin = Annotated[str, Header(max_length=300)]


class HeldKey(schemas.Request):
    table: Token
    key: Token
    dismissed: bool


class KeyChanges(schemas.Request):
    keep: list[HeldKey] = Field(max_length=MOST_KEYS)
    forget: list[Token] = Field([], max_length=1000)


@router.post("/_page/keys/{port}")
async def sync_keys(
    port: _Port,
    changes: KeyChanges,
    response: Response,
    cookie: Annotated[str, Cookie(alias=_NAME, max_length=4096)] = "",
    origin: _Origin = "",
) -> Json:
    """Adds the page's keys to the cookie, and answers with all that it then holds."""
    sent = {held.key for held in changes.keep}
    merged = changes.keep + [held for held in _decode(cookie) if held.key not in sent]
    kept = [held for held in merged if held.key not in changes.forget]
    kept = sorted(kept, key=lambda held: held.dismissed)[:MOST_KEYS]
    while len(_encode(kept)) > _MOST_BYTES:
        kept.pop()
    if kept or cookie:
        _set_cookie(response, _NAME, _encode(kept), f"/_page/keys/{port}", origin)
    return {"keys": [held.model_dump() for held in kept]}


@router.post("/_page/device-key/{port}")
async def sync_device_key(
    port: _Port,
    response: Response,
    x_device_key: Annotated[schemas.DeviceKey | None, Header()] = None,
    cookie: Annotated[str, Cookie(alias=_DEVICE_NAME, max_length=4096)] = "",
    origin: _Origin = "",
) -> Json:
    """Answers with the page's key, or else the cookie's, or else a new one."""
    key = x_device_key or (cookie if _DEVICE_KEY.fullmatch(cookie) else new_key())
    _set_cookie(response, _DEVICE_NAME, key, f"/_page/device-key/{port}", origin)
    return {"key": key}


def _set_cookie(response: Response, name: str, value: str, path: str, origin: str) -> None:
    """Cookies ignore ports, so two chests on one computer are kept apart by the `path`."""
    response.set_cookie(
        name,
        value,
        max_age=_LONGEST_LIFE if value else 0,
        path=path,
        # Behind a proxy, only the page's origin shows that the browser is on HTTPS.
        secure=origin.startswith("https:"),
        httponly=True,
        samesite="strict",
    )


def _encode(keys: list[HeldKey]) -> str:
    return "|".join(f"{held.table}.{held.key}.{held.dismissed:d}" for held in keys)


def _decode(cookie: str) -> list[HeldKey]:
    entries = filter(None, map(_ENTRY.fullmatch, cookie.split("|")))
    return [HeldKey(table=each[1], key=each[2], dismissed=each[3] == "1") for each in entries]
