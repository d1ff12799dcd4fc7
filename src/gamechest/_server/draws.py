"""Who has to agree to a draw, and what a bot says to one."""

from collections.abc import Sequence

from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Timeline
from gamechest._server.seats import Seat

_LONG_GAME = 60
"""After so many moves, a bot that stands level has given up hope of more."""


def consenting(timeline: Timeline, seats: Sequence[Seat], people: set[int]) -> set[int]:
    """The seats that are for a draw once these people are. A bot answers at once."""
    if "draw" not in timeline.setup.game.tools:
        raise GamechestError("no_draws", "This game is played to its end.")
    if timeline.claim:
        return set(range(len(seats)))
    bots = {number for number, seat in enumerate(seats) if seat.bot is not None}
    merits = timeline.rules.merits(timeline.state)
    best, is_long = max(merits), len(timeline.frames) >= _LONG_GAME
    is_level = is_long and min(merits) == best
    if not is_level and any(merits[bot] == best for bot in bots):
        raise GamechestError("draw_declined", "The draw is declined.")
    return people | bots
