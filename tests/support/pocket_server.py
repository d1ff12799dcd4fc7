"""A pocket's own backend in a `Server`'s place, so that the same tests run on both editions."""

import json
from contextlib import contextmanager
from functools import cached_property

import httpx
import pytest

from tests.support.server import Server

# The pocket has no use for the programs' API, but tests look at tables through it.
_ADD_API = """() => python.runPython(`
from gamechest._server.routes import api
app.include_router(api.router)
`, { globals: python.toPy({ app }) })"""
_RUN_SQL = """(asked) => python.runPython(`
import json, sqlite3
from contextlib import closing
with closing(sqlite3.connect("/tmp/gamechest.db")) as db, db:
    rows = db.execute(*json.loads(asked)).fetchall()
json.dumps(rows)
`, { globals: python.toPy({ asked }) })"""
_FETCH = """async ([path, init]) => {
    const answer = await gamechestShell.fetch(path, init);
    return [answer.status, await answer.text()];
}"""
_OPEN = """async (path) => {
    const [socket, texts] = [gamechestShell.openSocket(path), []];
    socket.onmessage = ({ data }) => texts.push(data);
    await new Promise((resolve) => (socket.onopen = resolve));
    return { socket, texts };
}"""


class _Rows(list):
    def fetchall(self):
        return self

    def fetchone(self):
        return self[0] if self else None


class _Socket:
    def __init__(self, tab, path):
        self._tab, self._handle = tab, tab.evaluate_handle(_OPEN, path)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._handle.evaluate("({ socket }) => socket.close()")

    def send(self, text):
        self._handle.evaluate("({ socket }, text) => socket.send(text)", text)

    def recv(self, timeout):
        has_text = "({ texts }) => texts.length"
        self._tab.wait_for_function(has_text, arg=self._handle, timeout=1000 * timeout)
        return self._handle.evaluate("({ texts }) => texts.shift()")


class PocketServer(Server):
    def __init__(self, new_pocket, host):
        self._new_pocket, self.url, self.port = new_pocket, host.url, host.server_port
        self.http = httpx.Client(base_url="http://pocket", transport=httpx.MockTransport(self._ask))
        self._worker = None

    def new_device(self, size="desktop", **settings):
        if "device" in vars(self) or settings.pop("on", self) is not self:
            pytest.skip("a pocket is one device, with no server")
        self.device = self._new_pocket(size, **settings)
        # Storing the site for offline use takes seconds, and tests/pocket covers that.
        self.device.tab.add_init_script("delete window.caches")
        self.device.server = self
        self.device.await_backend()
        return self.device

    @cached_property
    def device(self):
        return self.new_device()

    @property
    def _backend(self):
        """Its worker, which is a new one after a reload."""
        if self._worker not in self.device.tab.workers:
            self._worker = self.device.await_backend()
            self._worker.evaluate(_ADD_API)
        return self._worker

    def _ask(self, request):
        assert self._backend
        init = {"method": request.method, "headers": dict(request.headers)}
        init |= {"body": request.content.decode()} if request.content else {}
        status, text = self.device.tab.evaluate(_FETCH, [request.url.raw_path.decode(), init])
        return httpx.Response(status, text=text)

    def socket(self, path):
        assert self._backend
        return _Socket(self.device.tab, path)

    def stored_match(self, table):
        return self.device.stored_match(table)

    @contextmanager
    def connected(self):
        yield lambda sql, *values: _Rows(
            map(tuple, json.loads(self._backend.evaluate(_RUN_SQL, json.dumps([sql, values]))))
        )
        # Any write takes the changed pages to the browser's storage.
        assert self.http.post("/_page/device/keys", json={"keys": []}).is_success
