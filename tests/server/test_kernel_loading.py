"""A worker that fails to load a kernel tries again, and one that is still loading ends quietly."""

import os
from types import SimpleNamespace

import psutil
import pytest

from gamechest._core.game import find_game
from gamechest._server.workers import kernels
from gamechest._server.workers.pool import ProcessPool
from tests.support.in_memory import in_event_loop
from tests.support.sockets import eventually
from tests.support.workers import linux_only


def test_a_failed_load_is_tried_again_after_longer_and_longer_waits(monkeypatch, caplog):
    now, attempts = 0, []

    def load_kernel(_game):
        attempts.append(now)
        if len(attempts) < 3:
            raise MemoryError("no room")
        return True

    monkeypatch.setattr(kernels, "_loaders", {})
    monkeypatch.setattr(kernels, "load_kernel", load_kernel)
    monkeypatch.setattr(kernels, "time", SimpleNamespace(monotonic=lambda: now))
    ready = []
    while now < 100:
        ready.append(kernels.wait_briefly(find_game("mancala")))
        now += 1
    assert attempts == [0, 5, 15]
    assert ready == [False] * 15 + [True] * 85
    assert "Mancala bots are weaker until their search loads. MemoryError: no room" in caplog.text


# As a C++ library registers a destructor. This one would remove a file.
REGISTER_DESTRUCTOR = """
import ctypes
libc = ctypes.CDLL(None)
libc.strdup.restype = ctypes.c_void_p
libc["__cxa_atexit"](libc.unlink, ctypes.c_void_p(libc.strdup(path)), None)
"""


@linux_only
@pytest.mark.slow
@in_event_loop
async def test_a_worker_ends_without_destroying_what_a_compiler_may_be_using(tmp_path):
    in_use, pool = tmp_path / "in use", ProcessPool(1)
    in_use.touch()
    await pool.run(exec, REGISTER_DESTRUCTOR, {"path": bytes(in_use)})
    worker = await pool.run(os.getpid)
    pool.close()
    eventually(lambda: not psutil.pid_exists(worker))
    assert in_use.exists()
