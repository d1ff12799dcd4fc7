"""A program's end of a table's WebSocket, and waiting for what other processes do."""

import json
import time
from contextlib import contextmanager


class Socket:
    def __init__(self, raw):
        self.raw = raw

    def send(self, **message):
        self.raw.send(json.dumps(message))

    def next(self):
        return json.loads(self.raw.recv(timeout=30))


@contextmanager
def opened(server, table):
    with server.socket(f"/api/tables/{table}/live") as raw:
        yield Socket(raw)


@contextmanager
def live(server, table, key=None, **hello):
    with opened(server, table) as socket:
        socket.send(key=key, **hello)
        yield socket


def eventually(find, seconds=60, pause=0.03):
    """The first true value that `find` gives."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return found
