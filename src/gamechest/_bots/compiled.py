"""What Numba kernels share: the compiler and its cache, luck, and stopping on time."""

import hashlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])
Luck = NDArray[np.uint64]
"""A generator's state, in an array of one."""


def kernel(signature: str | None = None, **options: Any) -> Callable[[Function], Function]:
    """Compile a function, and keep it in the user's cache if that can be written.

    With a signature it is compiled at once. A recursive function must have one: without, it
    crashes when it is read back from the cache.
    """

    def compiled(function: Function) -> Function:
        dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
        with _cached_in(_cache_for(Path(function.__code__.co_filename).parent)):
            dispatcher.enable_caching()
        if signature:
            _compile(dispatcher, signature)
        return cast(Function, dispatcher)

    return compiled


def _compile(dispatcher: Any, signature: str) -> None:
    # A recursive call finds the function by its name, which is not yet bound.
    with numba.core.typeinfer.register_dispatcher(dispatcher):
        dispatcher.compile(signature)
    dispatcher.disable_compile()


@cache
def _cache_for(folder: Path) -> Path:
    """Named for all the source beside a kernel, since Numba notices changes to one file only."""
    sources = [
        Path(__file__),
        Path(__file__).with_name("instructions.py"),
        *sorted(folder.glob("*.py")),
    ]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    digest.update(f"{sys.version}{numba.__version__}".encode())
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("gamechest", appauthor=False)
    return Path(root) / "kernels" / digest.hexdigest()[:16]


@contextmanager
def _cached_in(folder: Path) -> Iterator[None]:
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        # Numba's complaint when nowhere can be written. Each process then compiles for itself.
        with suppress(RuntimeError):
            yield
    finally:
        config.CACHE_DIR = usual


@contextmanager
def alarm(flag: NDArray[Any], deadline: float | None) -> Iterator[None]:
    """Sets `flag[0]` at the deadline. A kernel has no clock, so it looks at that instead."""
    if deadline is None:
        yield
        return
    timer = threading.Timer(max(0, deadline - time.monotonic()), flag.__setitem__, (0, 1))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


@kernel(inline="always")
def _scrambled(bits: np.uint64) -> np.uint64:
    """SplitMix64's finaliser."""
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@kernel(inline="always")
def seed_luck(luck: Luck, seed: np.uint64, game: int) -> None:
    luck[0] = _scrambled(seed ^ _scrambled(np.uint64(game + 1)))


@kernel(inline="always")
def below(luck: Luck, count: int) -> int:
    """A random whole number from 0 to `count` - 1."""
    luck[0] += np.uint64(0x9E3779B97F4A7C15)
    draw = ((_scrambled(luck[0]) >> np.uint64(32)) * np.uint64(count)) >> np.uint64(32)
    return np.int64(draw)  # type: ignore[return-value]
