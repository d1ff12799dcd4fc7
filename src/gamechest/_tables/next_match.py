"""Starting a table's next match: a rematch, another game, or practice from a reviewed position."""

from collections.abc import Sequence
from dataclasses import replace

from gamechest._bots.bot import checked_level
from gamechest._core.setup import Setup
from gamechest._core.timeline import Timeline
from gamechest._core.types import Json
from gamechest._tables.moves import with_chance
from gamechest._tables.records import Settings
from gamechest._tables.roster import Roster, Seat
from gamechest._tables.seating import with_seats
from gamechest._tables.table import Table, transaction


@transaction
async def rematch(table: Table, after: int, level: int | None = None) -> None:
    """Start the match after number `after`, perhaps with the bots at another level.

    If several people ask at once, one match starts.
    """
    table.require_no_club()
    if after != table.match_number:
        return
    table.require_over()
    setup, seats = table.timeline.setup, table.roster.seats
    if level is not None:
        bot = Seat(bot=checked_level(setup.game, level))
        seats = [seat if seat.bot is None or seat.owner is not None else bot for seat in seats]
    if setup.game.starter == "sides" and setup.position is None:
        seats = seats[::-1]
    roster, settings = replace(table.roster, seats=seats), replace(table.settings, is_scored=True)
    await _start(table, Timeline(replace(setup, tags={})), roster, settings)


@transaction
async def change_game(
    table: Table, key: str, after: int, setup: Setup, seats: Sequence[Json], settings: Settings
) -> Roster:
    """Anyone at the table may choose the next game. Only the host may cut a match short for it."""
    table.require_no_club()
    table.require_match(after)
    if table.timeline.outcome is None:
        table.roster.require_host(key)
    roster = with_seats(table.roster, setup.game, seats, key)
    if roster.has_bots or len(seats) < setup.game.players[-1]:
        here, seated = table.presence.all_keys(), {seat.person for seat in roster.seats}
        absent = {n for n, each in roster.people.items() if not each.is_among(here)}
        roster = roster.with_people(absent - seated, has_left=True)
    await _start(table, Timeline(setup), roster, settings)
    return roster


@transaction
async def practise(table: Table, after: int, moves: int) -> None:
    """Play on from some move of a finished match, with no clocks and off the scoreboard."""
    table.require_no_club()
    table.require_match(after)
    table.require_over()
    settings = Settings(hints=table.settings.hints, is_scored=False)
    await _start(table, table.timeline.up_to(moves), table.roster, settings)


async def _start(table: Table, timeline: Timeline, roster: Roster, settings: Settings) -> None:
    timeline.extend(await with_chance(table.workers, timeline, []))
    await table.start_match(timeline, roster, settings)
