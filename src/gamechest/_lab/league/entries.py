"""Who is entered. None of their code is run here."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from gamechest._core.errors import GamechestError, clipped, quoted
from gamechest._core.game import Game
from gamechest._core.validation import is_integer
from gamechest._lab.entrants import entrant
from gamechest._lab.loading import ENTRANT, is_number, load_bot, module_and_name

MOST = 500


class Entry(NamedTuple):
    name: str
    text: str
    """As `load_bot` takes it, from any folder."""


def named(given: object) -> list[tuple[object, object]]:
    if isinstance(given, Mapping):
        return list(given.items())
    if isinstance(given, list | tuple):
        return [(None, each) for each in given]
    raise _refusal(f"entrants is a list, or a dict by name, not {quoted(given)}.")


def entries(game: Game, given: Iterable[tuple[object, object]]) -> tuple[Entry, ...]:
    found: dict[str, str] = {}
    for name, what in given:
        for entry in _entries_of(game, name, what):
            if (own := clipped(" ".join(entry.name.split()), 40)) in found:
                raise _refusal(f"Two entrants are called {quoted(own)}. Give one a name.")
            found[own] = entry.text
    if not 2 <= len(found) <= MOST:
        raise _refusal(f"A league has 2 to {MOST} entrants, not {len(found)}.")
    return tuple(map(Entry._make, found.items()))


def _entries_of(game: Game, name: object, what: object) -> Iterator[Entry]:
    if not (name is None or (isinstance(name, str) and name.strip())):
        raise _refusal(f"An entrant's name is some text, not {quoted(name)}.")
    if not (is_integer(what) or isinstance(what, str | os.PathLike)):
        raise _refusal(f"Each entrant is loaded in a process of its own, so give {ENTRANT}")
    text = str(what)
    if is_number(text) or text.startswith("uci:"):
        yield Entry(name or entrant(game, load_bot(text, game)).name, text)
    elif text and os.path.isdir(folder := Path(text).expanduser()):  # noqa: PTH112  (long names)
        if not (files := sorted(folder.absolute().glob("[!_.]*.py"))):
            raise _refusal(f"The folder {quoted(text)} has no Python files.")
        for file in files:
            yield Entry(f"{name} {file.stem}" if name else file.stem, str(file))
    else:
        module, bot = module_and_name(text)
        if not module.endswith(".py"):
            yield Entry(name or module, text)
        elif os.path.isfile(file := Path(module).expanduser()):  # noqa: PTH113
            yield Entry(name or file.stem, f"{file.absolute()}:{bot}".removesuffix(":"))
        else:
            raise _refusal(f"There is no file {quoted(module)}.")


def _refusal(message: str) -> GamechestError:
    return GamechestError("bad_bot", message)
