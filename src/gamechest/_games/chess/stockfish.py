"""Stockfish as a further opponent, and any other program that speaks UCI. Nothing needs them."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from gamechest._core.bot_interface import Engine, SearchParams
from gamechest._core.errors import GamechestError, clipped, quoted
from gamechest._core.infostate import InfoState
from gamechest._games.chess.lazy_import import chess
from gamechest._games.chess.replay import replayed

if TYPE_CHECKING:
    from chess.engine import SimpleEngine

DEBIANS_FOLDER = "/usr/games"
_USUAL_THINK, _ENTRANTS_THINK, _LEAST_THINK = 1.0, 0.1, 0.01
TIMEOUT = 10.0
"""The seconds that it may take to start, or to answer beyond its time."""


def find(name: str = "stockfish") -> str | None:
    folders = os.pathsep.join([*os.get_exec_path(), DEBIANS_FOLDER])
    return shutil.which(name, path=folders)


@contextmanager
def running(name: str = "stockfish") -> Iterator["SimpleEngine"]:
    """An engine that is gone afterwards, whatever happens."""
    from chess.engine import EngineError, SimpleEngine, UciProtocol

    class Protocol(UciProtocol):
        async def initialize(self) -> None:
            """python-chess does not wait for the end of an engine that fails to start."""
            try:
                await super().initialize()
            except BaseException:
                if self.transport:
                    self.transport.close()
                    await self.returncode
                raise

    program = _required(name)
    try:
        engine = SimpleEngine.popen(Protocol, program, timeout=TIMEOUT)
        try:
            yield engine
        finally:
            engine.close()
            engine.returncode.result(TIMEOUT)
    except TimeoutError:
        raise _failure(name, "it did not answer in time") from None
    except (EngineError, OSError) as error:
        raise _failure(name, clipped(str(error), 120)) from None


def choose(
    seen: InfoState, params: SearchParams, name: str = "stockfish", think: float = _USUAL_THINK
) -> str:
    from chess.engine import Limit

    allowed = [chess.Move.from_uci(move) for move in seen.moves]
    with running(name) as engine:
        left = think if params.deadline is None else params.deadline - time.monotonic()
        limit = Limit(time=max(_LEAST_THINK, min(left, think)))
        move = engine.play(replayed(seen), limit, root_moves=allowed).move
    if move is None or move not in allowed:
        raise _failure(name, "it gave no legal move")
    return move.uci()


class UciBot:
    """The program is started for each move, so that it is never left running."""

    def __init__(self, name: str) -> None:
        self._program, self.__name__ = _required(name), Path(name).stem

    def choose(self, seen: InfoState) -> str:
        params = SearchParams(0, Random(), None)
        return choose(seen, params, self._program, _ENTRANTS_THINK)


def _required(name: str) -> str:
    if not (program := find(name)):
        message = f"{_title(name)} is not installed: it is neither on PATH nor in {DEBIANS_FOLDER}."
        raise GamechestError("engine_missing", message)
    return program


def _failure(name: str, cause: str) -> GamechestError:
    return GamechestError("engine_failed", f"{_title(name)} failed: {cause}.")


def _title(name: str) -> str:
    return "Stockfish" if name == "stockfish" else quoted(name)


STOCKFISH = Engine("stockfish", lambda: find() is not None, choose)
