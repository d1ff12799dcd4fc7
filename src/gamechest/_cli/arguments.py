"""The arguments that commands share, and house rules as they are typed."""

from typing import Annotated, Any

from typer import Argument, Option

from gamechest._core.errors import GamechestError, quoted
from gamechest._core.game import Game
from gamechest._lab.loading import is_number

GameId = Annotated[str, Argument(help="An id from `gamechest games`.")]
HouseRules = Annotated[
    list[str] | None,
    Option(
        "--option",
        "-o",
        metavar="NAME=VALUE",
        help="A house rule from `gamechest rules GAME`. Repeat it for more.",
    ),
]
Workers = Annotated[int | None, Option(help="Processes. By default, one a core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster.")]

_WORDS = {"true": True, "false": False, "none": None, "null": None}


def house_rules(game: Game, typed: list[str] | None) -> dict[str, Any]:
    pairs = (name_and_value(each, "--option takes NAME=VALUE") for each in typed or ())
    return {name: option_value(game, name, value) for name, value in pairs}


def name_and_entrant(typed: str) -> tuple[str | None, str]:
    name, _, entrant = typed.rpartition("=")
    return name or None, entrant


def name_and_value(typed: str, usage: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in typed.partition("="))
    if not name or not value:
        raise GamechestError("bad_option", f"{usage}, not {quoted(typed)}.")
    return name, value


def option_value(game: Game, name: str, text: str) -> object:
    """What the text most plainly means. The rules then say whether it is allowed."""
    schema = game.options.model_json_schema()["properties"].get(name, {})
    if text in schema.get("enum", ()):
        return text
    return int(text) if is_number(text) else _WORDS.get(text.lower(), text)
