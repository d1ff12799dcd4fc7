"""Letting the others seat a bot for a player who has gone, so that they are not stranded."""

import math
import time

from gamechest._core.errors import GamechestError
from gamechest._tables.roster import Seat
from gamechest._tables.table import Table, transaction

AWAY_SECONDS = 120.0
"""Of her turn, with her device disconnected."""
IDLE_SECONDS = 600.0
"""Of her turn, even with her device connected: it may have been left behind."""


def overdue_seat(table: Table, key: str | None) -> int | None:
    """The seat for which this key may now seat a bot, if there is one.

    With two seats there is none, since the one who stayed could pick herself an easy opponent.
    """
    roster, turn = table.roster, table.timeline.turn
    held = roster.seats_of(key)
    if turn is None or len(roster.seats) < 3 or not held or turn in held or table.is_bots_turn:
        return None
    person = roster.seats[turn].person
    # An open seat waits for the host, who could give it away.
    awaited = roster.host_keys if person is None else roster.people[person].keys
    waited = time.monotonic() - table.turn_started
    is_away = min(waited, *map(table.presence.seconds_away, awaited)) >= AWAY_SECONDS
    return turn if is_away or waited >= IDLE_SECONDS else None


@transaction
async def seat_bot(table: Table, key: str, at: int) -> None:
    """The caller chooses nothing and sees no hand, and the seat stays its owner's to take back."""
    await table.require_at(at)
    if (number := overdue_seat(table, key)) is None:
        raise GamechestError("not_away", "That player has not been away for long enough.")
    level = math.ceil(table.timeline.setup.game.levels / 3)
    bot = Seat(bot=level, owner=table.roster.seats[number].belongs_to)
    await table.update_roster(table.roster.with_seat(number, bot))
