"""Where games are played: this process, a pool of others, or a Dask cluster."""

import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamechest._core.errors import GamechestError, clipped
from gamechest._core.extras import requiring_extra
from gamechest._core.processes import init_worker

_CONNECT_SECONDS = 5


@dataclass(frozen=True)
class Executor:
    size: int
    submit: Callable[[Callable[[], Any]], Future[Any]]


@contextmanager
def in_process() -> Iterator[Executor]:
    def submit(work: Callable[[], Any]) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(work())
        return done

    yield Executor(1, submit)


def cpu_count() -> int:
    import loky  # it knows of a container's limits

    return int(loky.cpu_count())


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    # Unlike the standard pool, this one does not run the user's script again in each worker.
    from loky import BrokenProcessPool, ProcessPoolExecutor

    processes = ProcessPoolExecutor(workers, initializer=init_worker, initargs=[os.getpid()])
    try:
        yield Executor(workers, processes.submit)
    except BrokenProcessPool:
        message = "A worker process died, perhaps in a bot's own code. One worker will show where."
        raise GamechestError("worker_lost", message) from None
    finally:
        processes.shutdown(kill_workers=True)


@contextmanager
def dask_cluster(address: str) -> Iterator[Executor]:
    """The scheduler gives a dead worker's batches to another, and they come out the same."""
    with requiring_extra("cluster", "A cluster"):
        from distributed import Client, KilledWorker
        from distributed.client import FutureCancelledError

    from gamechest._lab.dask_child import play_in_child  # it is also run as a script

    def lost(problem: str) -> GamechestError:
        return GamechestError(
            "no_cluster", f"The Dask scheduler at {clipped(address, 80)} {problem}."
        )

    try:
        client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise lost("does not answer") from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            logging.getLogger(__name__).warning("Waiting for the cluster's first worker.")
            client.wait_for_workers(1)
        try:
            submit = partial(client.submit, play_in_child, pure=False, retries=2)
            yield Executor(max(1, threads), submit)
        except (KilledWorker, ChildProcessError):
            raise lost("keeps losing the processes that it gives these games to") from None
        except (OSError, FutureCancelledError):
            raise lost("has stopped answering") from None
        except ImportError as error:
            raise lost(f"has workers that need this version of Gamechest ({error})") from None
