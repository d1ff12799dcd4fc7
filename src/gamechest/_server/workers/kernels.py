"""Loading kernels in a worker. It happens on a thread, so bots can search in Python meanwhile."""

import logging
import math
import threading
import time

from gamechest._bots.bot import load_kernel
from gamechest._bots.loader import has_numba
from gamechest._core.errors import clipped
from gamechest._core.game import Game

_log = logging.getLogger(__name__)

_WAIT_SECONDS = 3.5
"""From the start of loading: enough to read a kernel from the cache, but not to compile one."""
_RETRY_SECONDS = 5.0
"""After a failure. It doubles each time, so that a lasting fault costs little."""


class _Loader(threading.Thread):
    def __init__(self, game: Game, failures: int) -> None:
        super().__init__(daemon=True)
        self.wait_until = time.monotonic() + _WAIT_SECONDS
        self.retry_at = math.inf
        self.failures = failures
        self.is_loaded = False
        self._game = game

    def run(self) -> None:
        try:
            self.is_loaded = load_kernel(self._game)
        except Exception as error:
            cause = clipped(f"{type(error).__name__}: {error}", 200)
            _log.warning("%s bots are weaker until their search loads. %s", self._game.title, cause)
            self.retry_at = time.monotonic() + _RETRY_SECONDS * 2**self.failures


_loaders: dict[str, _Loader] = {}


def start_loading(game: Game) -> None:
    last = _loaders.get(game.id)
    if last is None or last.retry_at <= time.monotonic():
        _loaders[game.id] = _Loader(game, last.failures + 1 if last else 0)
        _loaders[game.id].start()


def wait_briefly(game: Game) -> bool:
    """A `KernelWait` that never holds a table up for a compilation."""
    if not has_numba():
        return True
    start_loading(game)
    loader = _loaders[game.id]
    loader.join(max(0, loader.wait_until - time.monotonic()))
    return loader.is_loaded
