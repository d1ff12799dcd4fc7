"""The `@kernel` decorator: Numba's compiler, with a cache that notices every change."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.compiler_lock import global_compiler_lock
from numpy.typing import NDArray
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])
Numbers = NDArray[np.int64]


def kernel(signature: str | None = None, **options: Any) -> Callable[[Function], Function]:
    """Compile a function, and keep it in the user's cache if that can be written.

    With a signature it is compiled at once. A recursive function must have one: without, it
    crashes when it is read back from the cache. A function that allocates nothing can pass
    `_nrt=False`, which saves counting references to its arrays.
    """

    def compiled(function: Function) -> Function:
        dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
        # The cache folder and the names of recursive functions are global in Numba. Without its
        # lock, two threads that each compile a `search` would be given each other's.
        with global_compiler_lock:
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
    """A cache folder named by a hash of all the source that can be compiled into a kernel.

    Numba checks only the function's own file, but a kernel also inlines other kernels, and the
    weights and constants in the game's folder above `kernel/`.
    """
    folders = [Path(__file__).parent, folder, *[folder.parent] * (folder.name == "kernel")]
    kinds = ("*.py", "weights.json")
    sources = [path for each in folders for kind in kinds for path in sorted(each.glob(kind))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    digest.update(f"{sys.version}{numba.__version__}".encode())
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("gamechest", appauthor=False)
    return Path(root) / "kernels" / digest.hexdigest()[:16]


@contextmanager
def _cached_in(folder: Path) -> Iterator[None]:
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        # Numba raises this when no folder is writable. Each process then compiles for itself.
        with suppress(RuntimeError):
            yield
    finally:
        config.CACHE_DIR = usual
