"""Keeping a simulation's games as they come: in a PGN or PDN file, or a folder of saved games."""

from collections.abc import Sequence
from pathlib import Path

from gamechest._core.errors import GamechestError
from gamechest._core.formats import files, game_file
from gamechest._core.setup import Setup
from gamechest._core.timeline import Timeline

_ONE_FILE = (".pgn", ".pdn")


class Recorder:
    def __init__(self, path: object, setup: Setup, games: int) -> None:
        """Refuses, before any game is played, a place that cannot take them or is in use."""
        self._path, self._digits, self._count = files.checked_path(path), len(str(games)), 0
        self._is_one_file = self._path.suffix.lower() in _ONE_FILE
        self.name = self._path.name if self._is_one_file else "game.jsonl"
        """Its suffix gives the format."""
        if self._path.suffix.lower() == ".jsonl":
            message = "A saved game's file holds only one. Name a folder to record them in."
            raise GamechestError("wrong_format", message)
        game_file.write(Timeline(setup), self.name)
        try:
            is_used = self._path.is_file() and (self._path.stat().st_size or not self._is_one_file)
            if is_used or any(self._path.glob("game-*.jsonl")):
                message = f"{files.shown(self._path)} is already in use. Choose a new name."
                raise GamechestError("file_exists", message)
            if self._is_one_file:
                self._path.open("a").close()
            else:
                self._path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._failure(error) from None

    def add(self, texts: Sequence[str]) -> None:
        try:
            if self._is_one_file:
                self._write(self._path, "".join(texts))
                return
            for text in texts:
                self._count += 1
                self._write(self._path / f"game-{self._count:0{self._digits}}.jsonl", text)
        except OSError as error:
            raise self._failure(error) from None

    def _write(self, path: Path, text: str) -> None:
        with path.open("ab") as file:
            file.write(text.encode(errors="backslashreplace"))

    def _failure(self, error: OSError) -> GamechestError:
        message = f"Cannot write {files.shown(self._path)}: {error.strerror}."
        return GamechestError("unwritable_file", message)
