"""Who sits where, and the keys that prove it."""

import hashlib
import secrets
from dataclasses import asdict, dataclass

from gamechest._core.rules import Json


@dataclass(frozen=True)
class Seat:
    """A person with the hash of their `key`, a `bot` of some level, or else an open seat."""

    name: str | None = None
    key: str | None = None
    bot: int | None = None

    @property
    def is_open(self) -> bool:
        return self.name is None and self.bot is None

    def stored(self) -> Json:
        return {field: value for field, value in asdict(self).items() if value is not None}

    def public(self) -> Json:
        if self.is_open:
            return {"open": True}
        return {"name": self.name} if self.bot is None else {"bot": self.bot}

    def saved_name(self) -> str:
        return self.name or ("Open seat" if self.is_open else f"Bot, level {self.bot}")

    @classmethod
    def of_saved_name(cls, name: str, levels: int) -> "Seat":
        bots = (cls(bot=level) for level in range(levels + 1))
        return next((bot for bot in bots if bot.saved_name() == name), cls(name))


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hashed(key: str) -> str:
    # A key is 192 random bits, so a fast unsalted hash is enough.
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
