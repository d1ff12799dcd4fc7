"""The pocket edition on a plain static server, and a device that has it open."""

import base64
import os
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import Frame

import gamechest
from gamechest._core.game import find_game
from tests.support.device import Device, launch_settings
from tests.support.server import Server

SCRIPTS = Path(__file__).parents[2] / "scripts"
PATH = "/club/games"
GAMES = [game for game in gamechest.games() if find_game(game).pocket_levels != 0]

_STORED_DATABASE = """async () => {
    const done = (it) => new Promise((resolve) => (it.onsuccess = () => resolve(it.result)));
    const database = await done(indexedDB.open(`gamechest ${location.pathname}`));
    const pages = await done(database.transaction("pages").objectStore("pages").getAll());
    database.close();
    return new Uint8Array(await new Blob(pages).arrayBuffer()).toBase64();
}"""


def build_site(folder):
    """As `scripts/pocket` does, with the Python that is running."""
    build = [sys.executable, "-m", "pocket_site", folder]
    subprocess.run(build, env=os.environ | {"PYTHONPATH": str(SCRIPTS)}, check=True)
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.path.startswith(PATH) or self.server.refuses(self.path):
            return self.send_error(404)
        self.path = self.path.removeprefix(PATH)
        return super().do_GET()

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.asked = []
        self.refuses = lambda _path: False
        self.publish(site)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def publish(self, site):
        self.RequestHandlerClass = partial(_Handler, directory=site)

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that is killed breaks its connections."""


class _FramedPage:
    """The page in the shell's frame, with the tab's keyboard, mouse and the like."""

    _OF_THE_TAB = ("on", "reload", "close", "add_init_script", "wait_for_timeout")

    def __init__(self, tab):
        self.tab = tab

    def __getattr__(self, name):
        if name in ("route_web_socket", "expect_request"):
            pytest.skip("a pocket has no network to listen in on")
        if name == "locator" or name.startswith("get_by"):  # these outlast a reload
            return getattr(self.tab.frame_locator("iframe"), name)
        if name in self._OF_THE_TAB or not hasattr(Frame, name):
            return getattr(self.tab, name)
        return getattr(self.tab.wait_for_selector("iframe").content_frame(), name)


class PocketDevice(Device):
    """It is its own server, for reading what has been stored."""

    def __init__(self, browser, host, size="desktop", **settings):
        super().__init__(browser, self, size, **settings)
        self.url, self.page = host.url, _FramedPage(self.tab)

    @classmethod
    def with_profile(cls, browser, host, profile):
        """In a browser of its own, whose storage outlasts it."""
        launch = browser.browser_type.launch_persistent_context
        context = launch(profile, viewport={"width": 1440, "height": 900}, **launch_settings())
        return cls(None, host, context=context)

    def visit(self, path="/"):
        """As a link in the page does, if the chest is open."""
        if not self.tab.url.startswith(self.url):
            self.tab.goto(f"{self.url}/#{path}")
        else:
            self.page.goto(f"{self.page.url.partition('?')[0]}?{path}")

    def await_backend(self):
        """Its worker, once that answers."""
        if not self.tab.url.startswith(self.url):
            self.visit()
        self.tab.wait_for_function("() => window.gamechestShell")
        self.tab.evaluate("() => gamechestShell.fetch('/_page/players', { method: 'GET' })")
        return next(each for each in self.tab.workers if each.url.endswith("backend.js"))

    def visit_blank(self):
        self.await_backend()
        self.visit("/none")

    @property
    def table(self):
        return self.page.url.partition("/t/")[2]

    def stored_match(self, table):
        with tempfile.TemporaryDirectory() as folder:
            stored = Server(Path(folder))
            stored.database.write_bytes(base64.b64decode(self.tab.evaluate(_STORED_DATABASE)))
            return stored.stored_match(table)
