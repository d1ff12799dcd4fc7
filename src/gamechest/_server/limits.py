"""How much the server takes on. docs/hosting.md states each of these."""

import math
import time

from gamechest._core.errors import GamechestError

MESSAGE_BYTES = 64 * 1024
UPLOADS = "/_page/files"
"""The routes that take a whole file instead."""
BACKUP_PART_BYTES = 4 * 1024 * 1024
"""The page sends a backup in parts, each of whole tables."""
NAME_LETTERS = 60
CLOCK_SECONDS, INCREMENT_SECONDS = 3 * 60 * 60, 180
TEXT_LETTERS = 1000
"""In any other string: an id, a key, a move or a header."""
LIST_ITEMS = 100
LARGEST_NUMBER = 2**53
NEW_TABLES_AN_HOUR = 5000
NEW_BYTES_A_DAY = 50 * 1024 * 1024
"""Of new matches, passes, players and positions to practise."""
STEPS_A_DAY = 2_000_000
"""Tables of bots alone are counted apart."""
WRONG_CODES_A_MINUTE = 20
REACTIONS_A_MINUTE = 20
CLAIMS_A_MINUTE = 20
PLAYERS_ON_A_DEVICE = 40
TABLES_ON_A_SHELF = 60
CLUB_NIGHTS_ON_A_SHELF, CLUB_NIGHTS_LISTED = 5, 30
SOCKETS = 10_000
SOCKETS_FOR_A_KEY = 200
"""And as many again for a table's spectators together."""
UNSENT_BYTES = 4 * 1024 * 1024
BOT_WORKERS = 4
QUEUED_BOT_WORK = 200
JOB_SECONDS = 60.0
SENDING_SECONDS = 120.0
IDLE_SECONDS = 300.0


class RateLimit:
    """A token bucket for each client: `size` tokens, which refill evenly over `seconds`."""

    def __init__(self, size: int, seconds: float, refusal: str) -> None:
        self._seconds_a_token = seconds / size
        self._seconds = seconds
        self._refusal = refusal
        self._full_at: dict[str, float] = {}

    def spend(self, client: str, tokens: int = 1) -> None:
        now = time.monotonic()
        full_at = max(now, self._full_at.get(client, now)) + tokens * self._seconds_a_token
        if (wait := full_at - now - self._seconds) > 1e-6:
            seconds = math.ceil(wait)
            message = f"{self._refusal} Try again in {seconds} s."
            raise GamechestError("too_many", message, {"seconds": seconds})
        self._full_at[client] = full_at

    def refund(self, client: str) -> None:
        if client in self._full_at:
            self._full_at[client] -= self._seconds_a_token

    def forget_full_buckets(self) -> None:
        now = time.monotonic()
        self._full_at = {client: when for client, when in self._full_at.items() if when > now}
