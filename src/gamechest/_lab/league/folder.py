"""A league's folder, for logs and forfeited games. It is made when there is one to keep."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from gamechest._core.errors import GamechestError
from gamechest._lab.league.referee import Played


class Folder:
    def __init__(self, game: str) -> None:
        self._stem = f"league-{game}"
        self.path: Path | None = None

    def keep(self, played: Played) -> Path | None:
        """Gives the saved game's file, if it has one."""
        number, _, players, entries = played.fixture
        for seat, printed in enumerate(played.printed):
            if printed:
                name = re.sub(r"\W+", "-", entries[seat].name)
                heading = f"== Game {number + 1}, against {entries[1 - seat].name}\n"
                text = heading.encode(errors="replace") + printed.removesuffix(b"\n") + b"\n"
                # With its number, since two names may differ only in case or in signs.
                self._add(f"{name}.{players[seat] + 1}.log", text)
        saved = played.saved.encode(errors="backslashreplace")
        return self._add(f"game-{number + 1}.jsonl", saved) if saved else None

    def _add(self, name: str, content: bytes) -> Path:
        try:
            self.path = self.path or self._made()
            with (self.path / name).open("ab") as file:
                file.write(content)
        except OSError as error:
            message = f"Cannot keep the league's logs in this folder: {error.strerror}."
            raise GamechestError("unwritable_file", message) from None
        return self.path / name

    def _made(self) -> Path:
        for number in count(1):
            with suppress(FileExistsError):
                (path := Path(f"{self._stem}-{number}")).mkdir()
                break
        return path
