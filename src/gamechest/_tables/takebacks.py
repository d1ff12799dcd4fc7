"""Taking a move back: at once against bots, and by consent among people."""

from dataclasses import replace

from gamechest._core.errors import GamechestError
from gamechest._tables.roster import Offer
from gamechest._tables.table import Table, stale, transaction


def in_favour(table: Table) -> list[int]:
    """Who has agreed to a takeback, the asker first. A request lapses with the next step."""
    offer = table.roster.takeback
    return list(offer.seats) if offer and offer.at == table.at else []


@transaction
async def ask(table: Table, key: str, match_number: int, at_offset: int) -> None:
    """It names `at_offset`, not `at`: a double tap counts once, but a bot's reply is no bar."""
    table.require_no_club()
    table.require_match(match_number)
    if at_offset != table.at_offset:
        raise stale()
    held = table.roster.require_seats(key)
    if not (count := table.timeline.takeback_length(held)):
        message = "A move cannot be taken back across a roll or a reveal, or before it is made."
        raise GamechestError("no_takeback", message)
    asker = table.timeline.frames[-count].step.by
    await _agree(table, [asker, *(seat for seat in held if seat != asker)])


@transaction
async def answer(table: Table, key: str, at: int, agrees: bool) -> None:
    await table.require_at(at)
    held = table.roster.require_seats(key)
    if not (agreed := in_favour(table)):
        raise stale()
    if agrees:
        await _agree(table, [*agreed, *(seat for seat in held if seat not in agreed)])
    else:
        await table.update_roster(replace(table.roster, takeback=None))


async def _agree(table: Table, agreed: list[int]) -> None:
    """Take the move back if every person has now agreed, and otherwise note who has."""
    people = {number for number, seat in enumerate(table.roster.seats) if seat.person is not None}
    if people <= set(agreed):
        await table.take_back(agreed[0], table.timeline.takeback_length(agreed[:1]))
    else:
        await table.update_roster(replace(table.roster, takeback=Offer(table.at, agreed)))
