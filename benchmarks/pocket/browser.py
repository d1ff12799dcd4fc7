"""A Chromium that is only asked to run scripts, and can be slowed down as a whole.

Playwright would distort the memory, since it has the tab keep a copy of every response. DevTools'
own throttling does not reach workers, so the browser is slowed by pausing its processes.
"""

import json
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import ClientConnection, connect

from tests.support.device import SIZES, launch_settings
from tests.support.sockets import eventually

_SLICE_SECONDS = 0.005


class Tab:
    def __init__(self, process: psutil.Process, socket: ClientConnection) -> None:
        self._process, self._socket, self._ids = process, socket, count()

    def _send(self, method: str, **params: object) -> dict:
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        return json.loads(self._socket.recv())

    def open(self, url: str) -> None:
        self._send("Page.navigate", url=url)

    def evaluate(self, script: str) -> object:
        """None if it fails, as it does between two pages."""
        asked = {"expression": script, "awaitPromise": True, "returnByValue": True}
        answer = self._send("Runtime.evaluate", **asked).get("result", {})
        return None if "exceptionDetails" in answer else answer.get("result", {}).get("value")

    def until(self, script: str) -> object:
        return eventually(lambda: self.evaluate(script), seconds=300)

    def megabytes(self) -> tuple[float, float]:
        """Of the tab and its workers: with their share of the browser's code, and without."""
        tabs = (it for it in self._process.children(True) if "renderer" in " ".join(it.cmdline()))
        maps = max((it.memory_maps() for it in tabs), key=lambda own: sum(it.pss for it in own))
        own = [it for it in maps if not Path(it.path).is_file()]
        return sum(it.pss for it in maps) / 1e6, sum(it.pss for it in own) / 1e6

    @contextmanager
    def slowed(self, times: int) -> Iterator[None]:
        ended = threading.Event()

        def pause_and_resume() -> None:
            own = []
            for turn in count():
                if ended.wait(_SLICE_SECONDS):
                    return
                own = own if turn % 10 else [self._process, *self._process.children(True)]
                _each(own, psutil.Process.suspend)
                time.sleep((times - 1) * _SLICE_SECONDS)
                _each(own, psutil.Process.resume)

        pauser = threading.Thread(target=pause_and_resume if times > 1 else None)
        pauser.start()
        try:
            yield
        finally:
            ended.set()
            pauser.join()


def _each(processes: list[psutil.Process], act) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            act(process)


@contextmanager
def chromium_tab(profile: Path, size: str = "desktop") -> Iterator[Tab]:
    settings, note = launch_settings(), profile / "DevToolsActivePort"
    note.unlink(missing_ok=True)
    flags = [
        "--headless",
        "--no-sandbox",
        "--window-size={},{}".format(*SIZES[size]),
        "--remote-debugging-port=0",
    ]
    command = [settings["executable_path"], *settings["args"], *flags, f"--user-data-dir={profile}"]
    with subprocess.Popen([*command, "about:blank"], stderr=subprocess.DEVNULL) as process:
        try:
            port = eventually(lambda: note.exists() and note.read_text().split())[0]
            pages = eventually(
                lambda: httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json()
            )
            url = next(it["webSocketDebuggerUrl"] for it in pages if it["type"] == "page")
            with connect(url, proxy=None, ping_interval=None) as socket:
                yield Tab(psutil.Process(process.pid), socket)
                socket.send(json.dumps({"id": -1, "method": "Browser.close"}))
                process.wait(30)
        finally:
            with suppress(psutil.NoSuchProcess):
                own = psutil.Process(process.pid)
                _each([own, *own.children(True)], psutil.Process.kill)
