"""How much the server takes on. docs/hosting.md states each of these."""

import ipaddress
import math
import time

from gamechest._core.errors import GamechestError

MESSAGE_BYTES = 64 * 1024
NAME_LETTERS = 60
PEOPLE_AT_A_TABLE = 24
NEW_TABLES_AN_HOUR = 5000
WRONG_CODES_A_MINUTE = 20
REACTIONS_A_MINUTE = 20
SOCKETS = 10_000
SOCKETS_FOR_A_KEY = 200
"""And as many again for a table's watchers together."""
UNSENT_BYTES = 4 * 1024 * 1024
BOT_WORKERS = 4
QUEUED_BOT_WORK = 200
IDLE_SECONDS = 300.0


class Allowance:
    """So many of something for each client, which come back evenly over a period."""

    def __init__(self, most: int, seconds: float, refusal: str) -> None:
        self._each = seconds / most
        self._seconds = seconds
        self._refusal = refusal
        self._whole_again: dict[str, float] = {}

    def spend(self, client: str) -> None:
        now = time.monotonic()
        owed = max(0, self._whole_again.get(client, now) - now)
        if (wait := owed + self._each - self._seconds) > 1e-6:
            seconds = math.ceil(wait)
            message = f"{self._refusal} Try again in {seconds} s."
            raise GamechestError("too_many", message, {"seconds": seconds})
        self._whole_again[client] = now + owed + self._each

    def give_back(self, client: str) -> None:
        if client in self._whole_again:
            self._whole_again[client] -= self._each

    def forget_the_quiet(self) -> None:
        now = time.monotonic()
        self._whole_again = {who: when for who, when in self._whole_again.items() if when > now}


class Allowances:
    def __init__(self) -> None:
        tables = f"One address may start {NEW_TABLES_AN_HOUR:,} tables an hour."
        self.new_tables = Allowance(NEW_TABLES_AN_HOUR, 3600, tables)
        self.guesses = Allowance(WRONG_CODES_A_MINUTE, 60, "That is too many wrong codes.")
        self.reactions = Allowance(REACTIONS_A_MINUTE, 60, "That is a lot of reactions.")

    def forget_the_quiet(self) -> None:
        for allowance in (self.new_tables, self.guesses, self.reactions):
            allowance.forget_the_quiet()


def household(host: str) -> str:
    """Who an allowance belongs to. One home has a whole /64 of IPv6 addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
