"""What the pocket's Python asks of the JavaScript around it. `web/backend.js` provides it."""

from collections.abc import Awaitable
from typing import Protocol


class Buffer(Protocol):
    """A typed array of JavaScript's."""

    def to_bytes(self) -> bytes: ...


class Host(Protocol):
    def save(self) -> Awaitable[bool]:
        """Stores what has been written to the database. If it cannot, it undoes those writes."""

    def think(self, job: bytes) -> Awaitable[Buffer]:
        """Has `thinker.run` called in a worker of its own."""
