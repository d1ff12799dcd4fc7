"""From one game to the next at the same table, with the score kept."""

from collections.abc import Callable
from dataclasses import replace

from gamechest._bots.bot import checked_level
from gamechest._core.errors import GamechestError
from gamechest._core.setup import Setup
from gamechest._core.timeline import Timeline
from gamechest._server.company import Company, Seat
from gamechest._server.matches import Settings
from gamechest._server.seating import require_host
from gamechest._server.table import Table, change


def scored(table: Table) -> Company:
    """The company with this game on the scoreboard, once it has ended."""
    outcome = table.timeline.outcome
    is_counted = outcome and table.settings.is_scored
    return table.company.after(outcome.ranks) if outcome and is_counted else table.company


@change
async def play_again(table: Table, after: int, level: int | None = None) -> None:
    """Start the match after number `after`, perhaps with the bots at another level.

    Asked by several people at once, it starts one.
    """
    if after != table.number:
        return
    require_over(table)
    setup, company = table.timeline.setup, scored(table)
    if level is not None:
        bot = Seat(bot=checked_level(setup.game, level))
        seats = [
            seat if seat.bot is None or seat.owner is not None else bot for seat in company.seats
        ]
        company = replace(company, seats=seats)
    if setup.game.starter == "sides" and setup.position is None:
        company = replace(company, seats=company.seats[::-1])
    settings = replace(table.settings, is_scored=True)
    await _begin(table, Timeline(replace(setup, tags={})), company, settings)


@change
async def play_another(
    table: Table,
    key: str,
    after: int,
    setup: Setup,
    settings: Settings,
    seated: Callable[[Company], Company],
) -> None:
    """Anyone at the table may choose the next game. Only the host may cut one short for it."""
    table.require_match(after)
    if table.timeline.outcome is None:
        require_host(table, key)
    await _begin(table, Timeline(setup), seated(scored(table)), settings)


@change
async def play_on(table: Table, after: int, moves: int) -> None:
    """Go back into a finished game, for practice: with no clocks, and no mark on the scoreboard."""
    table.require_match(after)
    require_over(table)
    settings = Settings(hints=table.settings.hints, is_scored=False)
    await _begin(table, table.timeline.up_to(moves), scored(table), settings)


def require_over(table: Table) -> None:
    if table.timeline.outcome is None:
        raise GamechestError("not_over", "This game has not ended yet.")


async def _begin(table: Table, fresh: Timeline, company: Company, settings: Settings) -> None:
    fresh.extend(await table.chance.after(fresh, []))
    await table.begin(fresh, replace(company, draw=None, takeback=None), settings)
