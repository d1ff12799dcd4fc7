"""An entrant, from the text that names it."""

import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from gamechest._core.errors import GamechestError, clipped, quoted
from gamechest._core.game import Game

ENTRANT = "a level, where 0 is random; module:name; file.py:name; or for chess uci:PROGRAM."


def is_number(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 20


def module_and_name(text: str) -> tuple[str, str]:
    """A file that holds only one bot needs no name."""
    module, _, name = (text, "", "") if text.endswith(".py") else text.rpartition(":")
    if not module or not (name or module.endswith(".py")):
        raise GamechestError("bad_bot", f"{quoted(text)} is no bot. Give {ENTRANT}")
    return module, name


def load_bot(text: str, game: Game) -> Any:
    """An `ENTRANT`. A class is called with no arguments."""
    if is_number(text):
        return int(text)
    if text.startswith("uci:"):
        if not game.uci_bot:
            raise GamechestError("wrong_game", f"A UCI engine cannot play {game.title}.")
        return game.uci_bot(text.removeprefix("uci:"))
    module, name = module_and_name(text)
    try:
        loaded = _imported(module)
        found = getattr(loaded, name) if name else _only_bot(loaded)
        return found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        cause = clipped(f"{type(error).__name__}: {error}", 200)
        raise GamechestError("bad_bot", f"Cannot load the bot {quoted(text)}. {cause}") from None


def _only_bot(module: ModuleType) -> Any:
    own = {
        name: it
        for name, it in vars(module).items()
        if getattr(it, "__module__", None) == module.__name__
        and (name == "choose" or (isinstance(it, type) and hasattr(it, "choose")))
    }
    if "Bot" not in own and len(own) != 1:
        held = f"several, {', '.join(own)}: call one Bot" if own else "none"
        raise LookupError(f"A bot is a class with choose(), or that function. It has {held}.")
    return own.get("Bot") or own.popitem()[1]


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
