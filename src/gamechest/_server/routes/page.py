"""Routes for the page itself: its files, the shelf, and each game's words and rules."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import JSONResponse

from gamechest._core import i18n
from gamechest._core.errors import GamechestError
from gamechest._core.formats.limits import MAX_BYTES
from gamechest._core.game import Game, all_games, find_game
from gamechest._core.info import basics, options_schema
from gamechest._core.rules_page import rules_page
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.routes import icon, languages
from gamechest._server.routes.assets import (
    PACKAGE,
    WEB,
    assets,
    build,
    content_response,
    file_response,
)
from gamechest._server.routes.errors import error_response
from gamechest._server.routes.schemas import Count, Options, Text

router = APIRouter(include_in_schema=False)

_SHELF_WORDS = ("title", "tagline")


@router.get("/")
@router.get("/learn/{id}")
@router.get("/practice/{id}")
@router.get("/players/{id}")
@router.get("/past")
@router.get("/g/{id}")
@router.get("/t/{id}")
@router.get("/t/{id}/screen")
async def page(request: Request) -> Response:
    return file_response(WEB / "index.html", request)


async def not_found(request: Request, _error: Exception) -> Response:
    """A person who mistypes an address gets the page, which shows them the way back."""
    if "text/html" in request.headers.get("accept", ""):
        return file_response(WEB / "index.html", request, status=404)
    return error_response(GamechestError("not_found", "There is nothing at this address."))


@router.get("/_static/{name:path}")
async def static(name: Text, request: Request) -> Response:
    if name not in assets():
        raise GamechestError("not_found", "There is no such file.")
    return file_response(assets()[name], request)


@router.get("/_page/build")
async def current_build() -> Json:
    return {"build": build()}


@router.get("/_page/shelf")
async def shelf(request: Request, language: Text = "en") -> Response:
    code = languages.negotiate(language)
    return _cacheable(
        request,
        {
            "build": build(),
            "language": code,
            "languages": languages.available(),
            "networks": request.app.state.addresses.network_urls,
            "isProxied": request.app.state.addresses.public_url is not None,
            "longestName": limits.NAME_LETTERS,
            "largestFile": MAX_BYTES,
            "words": i18n.read(WEB, code),
            "games": [_shelf_entry(game, code) for game in all_games()],
        },
    )


@router.get("/_page/games/{id}")
async def game_words(id: Text, request: Request, language: Text = "en") -> Response:
    game, code = find_game(id), languages.negotiate(language)
    rules, catalogue = _rules_html(game, code), i18n.for_game(game.folder, code)
    return _cacheable(
        request, {"words": catalogue, "rules": rules, "options": options_schema(game)}
    )


@router.post("/_page/games/{id}/rules")
async def house_rules_page(
    id: Text, options: Annotated[Options, Body()], language: Text = "en"
) -> Json:
    return {"rules": _rules_html(find_game(id), languages.negotiate(language), options)}


@router.get("/_page/games/{id}/{name}.svg")
def drawing(id: Text, name: Text, request: Request) -> Response:
    draw = find_game(id).drawings
    if not (source := draw and draw(name)):
        raise GamechestError("not_found", "There is no such drawing.")
    return content_response(source.encode(), ".svg", request)


@router.get("/_page/icons/{size}.png")
def home_screen_icon(size: Count, request: Request) -> Response:
    if size not in icon.SIZES:
        raise GamechestError("not_found", "There is no icon of that size.")
    return content_response(icon.png(size), ".png", request)


def _rules_html(game: Game, language: str, options: Json | None = None) -> str:
    from markdown_it import MarkdownIt  # the shelf opens sooner without it

    return str(MarkdownIt("js-default").render(rules_page(game, language, options)))


def _cacheable(request: Request, content: Json) -> Response:
    """Every page asks for the words, so a browser may keep them as it does a script."""
    return content_response(bytes(JSONResponse(content).body), ".json", request)


@cache
def _shelf_entry(game: Game, language: str) -> Json:
    catalogue = i18n.read(game.folder, language)
    return basics(game) | {
        **{key: catalogue[key] for key in _SHELF_WORDS},
        "scripts": f"/_static/{game.folder.relative_to(PACKAGE).as_posix()}/web",
        "starter": game.starter,
        "ratings": game.ratings,
        "formerLevels": game.former_levels,
        "tools": game.tools,
        "notation": game.notation and game.notation.name,
        "featured": game.featured,
        "colours": game.colours,
        "engines": [engine.name for engine in game.engines if engine.is_installed()],
        "hints": game.starts_with_hints if game.hint_reason else None,
        "isAppraised": bool(game.analyse),
        "hasLesson": game.has_lesson,
        "secretive": game.rules.hidden,
    }
