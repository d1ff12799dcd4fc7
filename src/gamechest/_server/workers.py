"""The processes that bots think in, so that no table waits for another's search."""

import asyncio
import logging
import multiprocessing
import os
import random
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from gamechest._bots.bot import bot
from gamechest._core.seen import Seen

_log = logging.getLogger(__name__)

_THINK_SECONDS = 2.0
_MOST_WORKERS = 4


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def warm_up(self) -> None:
        """Start a worker while people are still looking at the board."""
        if self._pool is None:
            self._running().submit(int)

    async def choose(self, seen: Seen, level: int) -> str:
        """The bot's move. Should the bot fail, a random one, so that the table never hangs."""
        if len(seen.moves) == 1:
            return seen.moves[0]
        for _attempt in range(2):
            pool = self._running()
            try:
                return await asyncio.wrap_future(pool.submit(_choose, seen, level))
            except BrokenProcessPool:
                _log.warning("A bot's process ended; starting another.")
                if self._pool is pool:
                    self.close()
            except Exception:
                _log.exception("The %s bot failed.", seen.game)
        return random.choice(seen.moves)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    def _running(self) -> ProcessPoolExecutor:
        if self._pool is None:
            count = min(os.cpu_count() or 1, _MOST_WORKERS)
            # A fork would copy the listening socket and the database's locks.
            self._pool = ProcessPoolExecutor(
                count, multiprocessing.get_context("spawn"), _settle_in
            )
        return self._pool


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    """A server that is killed cannot stop its workers, so each watches for that."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _choose(seen: Seen, level: int) -> str:
    return bot(seen.game, level, think=_THINK_SECONDS).choose(seen)
