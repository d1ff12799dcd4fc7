"""A table at some server, through the public HTTP API."""

import json
import re
from collections.abc import Generator
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets import WebSocketException
from websockets.sync.client import connect

from gamechest._core.errors import GamechestError, clipped, quoted
from gamechest._core.types import Json

_TIMEOUT_SECONDS = 10
_PASSING = (408, 429, 502, 503, 504)
"""Statuses after which it is worth trying again."""


class Unreachable(GamechestError):
    """The server did not answer, though it may later."""


class RemoteTable:
    def __init__(self, link: str) -> None:
        link = link.strip() if "://" in link else f"http://{link.strip()}"
        found = re.fullmatch(
            r"(https?://[^\s?#]+?)/(?:t|api/tables)/(\w+)(?:/screen)?/?(?:[?#].*)?", link, re.ASCII
        )
        if not found:
            message = f"A table's link looks like http://HOST:PORT/t/ID, not {quoted(link)}."
            raise GamechestError("bad_url", message)
        self._site, self._url = found[1], f"{found[1]}/api/tables/{found[2]}"
        self.key: str | None = None

    def ask(self, path: str = "", body: Json | None = None) -> Json:
        """A body is POSTed. A refusal is raised with the server's own code and message."""
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self.key}"} if self.key else {}
        data = None if body is None else json.dumps(body).encode()
        try:
            try:
                with urlopen(
                    Request(self._url + path, data, headers), timeout=_TIMEOUT_SECONDS
                ) as got:
                    answer: Json = json.load(got)
                    return answer
            except HTTPError as error:
                if error.code in _PASSING:
                    raise
                raise _refusal(json.load(error)) from None
        except (OSError, HTTPException) as error:
            raise self._unreachable(error) from None
        except (ValueError, KeyError, TypeError):
            message = f"{clipped(self._site, 80)} does not answer as Gamechest does."
            raise GamechestError("bad_url", message) from None

    def changes(self) -> Generator[Json | None, None, None]:
        """Snapshots as they come, and None after each quiet while."""
        url = f"ws{self._url.removeprefix('http')}/live"
        try:
            with connect(
                url, open_timeout=_TIMEOUT_SECONDS, close_timeout=1, max_size=None
            ) as socket:
                socket.send(json.dumps({"key": self.key}))
                while True:
                    try:
                        message = json.loads(socket.recv(_TIMEOUT_SECONDS))
                    except TimeoutError:
                        message = None
                    if message and "code" in message:
                        raise _refusal(message)
                    yield message
        except (OSError, WebSocketException) as error:
            raise self._unreachable(error) from None

    def _unreachable(self, error: Exception) -> Unreachable:
        cause = clipped(str(getattr(error, "reason", None) or error), 120)
        return Unreachable("offline", f"{clipped(self._site, 80)} does not answer: {cause}.")


def _refusal(answer: Json) -> GamechestError:
    return GamechestError(answer["code"], clipped(answer["message"], 300))
