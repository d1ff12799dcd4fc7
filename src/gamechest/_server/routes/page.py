"""Routes for the page itself: its files, the shelf, and each game's words and rules."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from gamechest._core import i18n
from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.types import Json
from gamechest._server.routes import catalogue, icon, languages
from gamechest._server.routes.assets import (
    WEB,
    assets,
    build,
    content_response,
    file_response,
    json_response,
)
from gamechest._server.routes.errors import error_response
from gamechest._server.routes.schemas import Count, Options, Text

router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/learn/{id}")
@router.get("/practice/{id}")
@router.get("/players/{id}")
@router.get("/past")
@router.get("/g/{id}")
@router.get("/t/{id}")
@router.get("/t/{id}/screen")
@router.get("/club/{id}")
@router.get("/club/{id}/screen")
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
    addresses = request.app.state.addresses
    reach = {"networks": addresses.network_urls, "isProxied": addresses.public_url is not None}
    return json_response(request, catalogue.shelf(languages.negotiate(language)) | reach)


@router.get("/_page/club-words")
async def club_words(request: Request, language: Text = "en") -> Response:
    return json_response(request, i18n.read(WEB / "club", languages.negotiate(language)))


@router.get("/_page/games/{id}")
async def game_words(id: Text, request: Request, language: Text = "en") -> Response:
    return json_response(
        request, catalogue.game_words(find_game(id), languages.negotiate(language))
    )


@router.post("/_page/games/{id}/rules")
async def house_rules_page(
    id: Text, options: Annotated[Options, Body()], language: Text = "en"
) -> Json:
    return {"rules": catalogue.rules_html(find_game(id), languages.negotiate(language), options)}


@router.get("/_page/games/{id}/{name}.svg")
def drawing(id: Text, name: Text, request: Request) -> Response:
    if not (draw := find_game(id).drawings.get(name)):
        raise GamechestError("not_found", "There is no such drawing.")
    return content_response(draw().encode(), ".svg", request)


@router.get("/_page/icons/{size}.png")
def home_screen_icon(size: Count, request: Request) -> Response:
    if size not in icon.SIZES:
        raise GamechestError("not_found", "There is no icon of that size.")
    return content_response(icon.png(size), ".png", request)
