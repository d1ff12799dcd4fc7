"""The page's files, and the answers that a server would give it that never change."""

import json

from gamechest._core.game import Game, all_games
from gamechest._core.types import Json
from gamechest._server.routes import catalogue, icon, languages
from gamechest._server.routes.assets import PACKAGE, WEB, as_served, assets

SHELL = PACKAGE / "_pocket/web"
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"


def files() -> dict[str, bytes]:
    scripts = [path for path in SHELL.iterdir() if path.name != "service-worker.js"]
    found = {
        f"_static/{path.relative_to(PACKAGE).as_posix()}": as_served(path)
        for path in (*assets().values(), *scripts)
        if path.suffix in (".js", ".css", ".svg")
    }
    codes = list(languages.available())
    found["_static/_pocket/web/version.js"] = f"export const LANGUAGES = {codes};".encode()
    found["page.html"] = _page()
    found |= {f"_page/icons/{size}.png": icon.png(size) for size in icon.SIZES}
    found |= {f"_page/shelf.{code}.json": _json(_shelf(code)) for code in codes}
    for game in all_games():
        folder = f"_page/games/{game.id}"
        found |= {f"{folder}.{it}.json": _json(catalogue.game_words(game, it)) for it in codes}
        found |= {f"{folder}/{name}.svg": draw().encode() for name, draw in game.drawings.items()}
    return found


def shell(folder: str) -> bytes:
    return (SHELL / "index.html").read_bytes().replace(b'"/_', f'"{folder}/_'.encode())


def manifest(folder: str) -> bytes:
    """With no `id`, an app is known by its `start_url`, so several can share a host."""
    full = json.loads((WEB / "app.webmanifest").read_bytes())
    icons = [each | {"src": folder + each["src"]} for each in full["icons"]]
    del full["id"]
    return _json(full | {"start_url": ".", "scope": ".", "icons": icons})


def _page() -> bytes:
    lines = (WEB / "index.html").read_text("utf-8").splitlines(keepends=True)
    page = "".join(line for line in lines if 'rel="manifest"' not in line).replace('"/_', '"_')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />'
    page = page.replace("<html ", '<html data-edition="pocket" ')
    return page.replace("<title>", f"{policy}\n    <title>").encode()


def _shelf(language: str) -> Json:
    shelf = catalogue.shelf(language)
    games = [_in_pocket(*each) for each in zip(all_games(), shelf["games"], strict=True)]
    return shelf | {"networks": [], "isProxied": False, "games": games}


def _in_pocket(game: Game, entry: Json) -> Json:
    levels = game.levels if game.pocket_levels is None else game.pocket_levels
    return entry | {"levels": levels, "engines": []}


def _json(content: Json) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
