"""The page's files. Their addresses mirror the package, so imports are the same on disk and web."""

import hashlib
import re
from functools import cache
from pathlib import Path

import orjson
from fastapi import Request, Response

from gamechest._core.game import all_games
from gamechest._core.types import Json

PACKAGE = Path(__file__).parents[2]
WEB = PACKAGE / "_web"

# Spelt out, since Windows' registry can tell Python that scripts are plain text.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
    ".webmanifest": "application/manifest+json",
}
_GENERATED_TYPES = {".json": "application/json", ".png": "image/png"}
"""For content that the server generates. Files of these types are never served from disk."""
_LEADING_COMMENT = re.compile(rb"^ *(?://[^\r\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)
"""Only a comment that begins its line, which needs no parser to tell from a string."""


@cache
def assets() -> dict[str, Path]:
    """Every file that may be served. A request is only ever looked up here, never on disk."""
    folders = [WEB, *(game.folder / "web" for game in all_games())]
    files = sorted(
        path for folder in folders for path in folder.rglob("*") if path.suffix in _TYPES
    )
    return {path.relative_to(PACKAGE).as_posix(): path for path in files}


@cache
def build() -> str:
    """Changes with any of the files, which tells a page left open over an upgrade to reload."""
    return _digest(b"".join(path.read_bytes() for path in assets().values()))


def file_response(path: Path, request: Request, status: int = 200) -> Response:
    return content_response(as_served(path), path.suffix, request, status)


def as_served(path: Path) -> bytes:
    content = path.read_bytes()
    return _without_comments(content) if path.suffix in (".js", ".css") else content


def _without_comments(source: bytes) -> bytes:
    """They are a quarter of what a phone would download. Line numbers stay as they are on disk."""
    return _LEADING_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


def content_response(content: bytes, suffix: str, request: Request, status: int = 200) -> Response:
    """Browsers may keep a file but must ask each time, so no phone runs an old script."""
    headers = {"ETag": f'W/"{_digest(content)}"', "Cache-Control": "no-cache"}
    if status == 200 and request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, status, headers, (_TYPES | _GENERATED_TYPES)[suffix])


def json_response(request: Request, content: Json) -> Response:
    """For an answer that is often asked for and seldom changes."""
    return content_response(orjson.dumps(content, option=orjson.OPT_NON_STR_KEYS), ".json", request)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
