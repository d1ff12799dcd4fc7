"""House rules and bots as they are typed on the command line."""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

from typer import Argument, Option

from gamechest._core.errors import GamechestError, clipped, quoted
from gamechest._core.game import Game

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

ENTRANT = "a level, where 0 is random; module:name; file.py:name; or for chess uci:PROGRAM."

_WORDS = {"true": True, "false": False, "none": None, "null": None}


def house_rules(game: Game, typed: list[str] | None) -> dict[str, Any]:
    pairs = (name_and_value(each, "--option takes NAME=VALUE") for each in typed or ())
    return {name: option_value(game, name, value) for name, value in pairs}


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
    return int(text) if _is_number(text) else _WORDS.get(text.lower(), text)


def load_bot(text: str, game: Game) -> Any:
    """An `ENTRANT`. A class is called with no arguments."""
    if _is_number(text):
        return int(text)
    if text.startswith("uci:"):
        if not game.uci_bot:
            raise GamechestError("wrong_game", f"A UCI engine cannot play {game.title}.")
        return game.uci_bot(text.removeprefix("uci:"))
    module, _, name = text.rpartition(":")
    if not module or not name:
        message = f"{quoted(text)} is no bot. Give {ENTRANT}"
        raise GamechestError("bad_bot", message)
    try:
        found = getattr(_imported(module), name)
        return found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        cause = clipped(f"{type(error).__name__}: {error}", 200)
        raise GamechestError("bad_bot", f"Cannot load the bot {quoted(text)}. {cause}") from None


def _imported(module: str) -> ModuleType:
    """It may import what lies beside it, as when it is run."""
    path = Path(module).expanduser().absolute()
    folder = path.parent if path.suffix == ".py" else Path.cwd()
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    if path.suffix != ".py":
        return import_module(module)
    # Left out of `sys.modules` once it has run: two files may have one name, or that of a library,
    # and a bot from there then travels to a worker with its code.
    spec = spec_from_file_location(f"_entrant_{path.stem}", path)
    assert spec
    assert spec.loader
    sys.modules[spec.name] = loaded = module_from_spec(spec)
    try:
        spec.loader.exec_module(loaded)
    finally:
        del sys.modules[spec.name]
    return loaded


def _is_number(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 20
