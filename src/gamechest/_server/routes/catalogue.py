"""What the page is told of the chest and its games. None of it changes while a server runs."""

from functools import cache

from gamechest._core import i18n
from gamechest._core.formats.limits import MAX_BYTES
from gamechest._core.game import Game, all_games
from gamechest._core.info import basics, options_schema
from gamechest._core.rules_page import rules_page
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.routes import languages
from gamechest._server.routes.assets import PACKAGE, WEB, build

_SHELF_WORDS = ("title", "tagline")


def shelf(language: str) -> Json:
    return {
        "build": build(),
        "language": language,
        "languages": languages.available(),
        "longestName": limits.NAME_LETTERS,
        "largestFile": MAX_BYTES,
        "words": i18n.read(WEB, language),
        "games": [_shelf_entry(game, language) for game in all_games()],
    }


def game_words(game: Game, language: str) -> Json:
    return {
        "words": i18n.for_game(game.folder, language),
        "rules": rules_html(game, language),
        "options": options_schema(game),
    }


def rules_html(game: Game, language: str, options: Json | None = None) -> str:
    from markdown_it import MarkdownIt  # the shelf opens sooner without it

    return str(MarkdownIt("js-default").render(rules_page(game, language, options)))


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
