"""Worker processes that start on first use, serve clients in turn, and stop at a deadline."""

import asyncio
import atexit
import faulthandler
import logging
import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gamechest._core.errors import GamechestError
from gamechest._core.processes import init_worker
from gamechest._server import limits
from gamechest._server.clients import FairQueue, current_client

_log = logging.getLogger(__name__)

T = TypeVar("T")

_NICENESS = 5
"""A third of a normal process's share of a core: little, but never none on a busy computer."""
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class ProcessPool:
    """One client may keep `share` workers busy. Those of a background pool run at low priority."""

    def __init__(self, share: int, is_background: bool = False) -> None:
        self.queue = FairQueue(share)
        self._workers = [_Worker(is_background) for _ in range(self.queue.size)]
        self._idle = list(self._workers)
        """A stack, so that the worker with its kernels loaded is used again, and no more start."""

    def submit(self, job: Callable[..., object], *args: object) -> None:
        """Give the next idle worker a job that nobody waits for."""
        if self._idle:
            with suppress(BrokenProcessPool):
                self._idle[-1].submit(job, *args)

    async def run(self, job: Callable[..., T], *args: object) -> T:
        async with self.queue.turn(current_client.get()):
            worker = self._idle.pop()
            try:
                return await worker.run(job, *args)
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()


class _Worker:
    """One process with an executor to itself, so that its death loses no other job."""

    def __init__(self, is_background: bool) -> None:
        self._is_background = is_background
        self._executor: ProcessPoolExecutor | None = None

    def submit(self, job: Callable[..., T], *args: object) -> Future[T]:
        if self._executor is None:
            # A fork would copy the listening socket and the database's locks.
            self._executor = ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _init, (os.getpid(), self._is_background)
            )
        return self._executor.submit(_run_with_deadline, limits.JOB_SECONDS, job, *args)

    async def run(self, job: Callable[..., T], *args: object) -> T:
        for _attempt in range(2):
            deadline = time.monotonic() + limits.JOB_SECONDS
            try:
                return await asyncio.wrap_future(self.submit(job, *args))
            except BrokenProcessPool:
                self.close()
            if time.monotonic() >= deadline:
                message = f"That took more than {limits.JOB_SECONDS:g} s, so it was stopped."
                raise GamechestError("too_slow", message)
            _log.warning("A worker process ended; starting another.")
        raise GamechestError("worker_lost", "The process doing that keeps being ended.")

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None


def _init(parent: int, is_background: bool) -> None:
    init_worker(parent)
    # A usual exit destroys LLVM's globals, which crashes a thread that is still compiling a kernel.
    atexit.register(os._exit, 0)
    if not is_background:
        return
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _run_with_deadline(seconds: float, job: Callable[..., T], *args: object) -> T:
    # This watchdog needs no GIL, so it also ends a job that is stuck in a regex or a kernel.
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        try:
            return job(*args)
        finally:
            faulthandler.cancel_dump_traceback_later()
