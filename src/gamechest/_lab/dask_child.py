"""Playing a Dask worker's batches in a child process, one for each of its threads.

The worker's own event loop draws on `random`, which would disturb a user's seeded bot. A Dask
worker may not use `multiprocessing` either, so jobs go to the child through its stdin and stdout.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from gamechest._core.errors import GamechestError

_thread = threading.local()


def play_in_child(work: Callable[[], object]) -> object:
    child = getattr(_thread, "child", None)
    if child is None or child.poll() is not None:
        env, pipe = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, subprocess.PIPE
        command = [sys.executable, "-m", __name__]
        child = _thread.child = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env)
    assert child.stdin
    assert child.stdout
    try:
        pickle.dump(work, child.stdin)
        child.stdin.flush()
        answer = pickle.load(child.stdout)
    except (OSError, EOFError):
        raise ChildProcessError from None
    if isinstance(answer, GamechestError):
        raise answer
    return answer


def _serve() -> None:
    """Until the worker has gone."""
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)  # whatever a bot prints must stay out of the answers
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            try:
                answer = pickle.load(sys.stdin.buffer)()
            except GamechestError as error:
                answer = error
            answers.write(pickle.dumps(answer))


if __name__ == "__main__":
    _serve()
