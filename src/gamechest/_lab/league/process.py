"""Starting an entrant's process, asking it with a limit on time, and ending it."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from threading import Timer
from typing import Any

_LOG_BYTES = 100_000
"""The most that is kept of what a bot prints in one game."""
_ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Fault(Exception):
    def __init__(self, kind: str, cause: str) -> None:
        super().__init__(kind, cause)
        self.kind, self.cause = kind, cause


class EntrantProcess:
    def __init__(self) -> None:
        self._log, self._is_late = tempfile.TemporaryFile("a+b", buffering=0), False  # noqa: SIM115
        self._is_stopped = False
        path = os.pathsep.join(filter(None, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-Xutf8", "-m", f"{__package__}.player"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            # With one order for sets, a seed repeats a bot that loops over them.
            env=os.environ | _ONE_CORE | {"PYTHONPATH": path, "PYTHONHASHSEED": "0"},
            start_new_session=True,  # so that whatever it starts can be ended with it
        )

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def ask(self, method: str, seconds: float, **facts: object) -> Any:
        """What that method of `Player` returns, or a `Fault`."""
        questions, answers, line = self._process.stdin, self._process.stdout, b""
        assert questions
        assert answers
        (alarm := Timer(seconds, self._stop_late)).start()
        try:
            with suppress(OSError):
                questions.write(json.dumps([method, facts]).encode() + b"\n")
                questions.flush()
                line = answers.readline()
        finally:
            alarm.cancel()
            alarm.join()
        if self._is_late or not line:
            raise self._loss(seconds)
        answer = json.loads(line)
        if "said" in answer:
            return answer["said"]
        if answer["kind"] == "memory":  # it may still be holding all that it can have
            self.stop()
        raise Fault(answer["kind"], answer["cause"])

    def _loss(self, seconds: float) -> Fault:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self.stop()
        if self._is_late:
            return Fault("time", f"It took more than {seconds:g} s.")
        code = self._process.returncode
        how = f"was ended: {signal.strsignal(-code)}" if code < 0 else f"exited with code {code}"
        return Fault("crash" if code < 0 else "exit", f"Its process {how}.")

    def printed(self) -> bytes:
        """Since this was last asked. The end is kept, where a traceback would be."""
        size = self._log.seek(0, os.SEEK_END)
        self._log.seek(skipped := max(0, size - _LOG_BYTES))
        text = self._log.read(_LOG_BYTES)
        self._log.truncate(0)
        return f"[{skipped:,} bytes are left out]\n".encode() * bool(skipped) + text

    def _stop_late(self) -> None:
        self._is_late = True
        self._kill()

    def _kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def stop(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True
            self._kill()
            self._process.wait()

    def close(self) -> None:
        self.stop()
        for file in (self._process.stdin, self._process.stdout, self._log):
            assert file
            with suppress(OSError):
                file.close()
