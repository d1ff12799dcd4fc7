"""Hints during a match, and the review of a finished one."""

from dataclasses import asdict, replace
from functools import partial
from random import Random

from gamechest._bots.bot import KernelWait, choose_move
from gamechest._bots.loader import has_numba
from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.match import Seen
from gamechest._core.types import Json
from gamechest._tables.review import Progress, next_job, people_among
from gamechest._tables.table import Table, stale, transaction

_HINT_SECONDS = 0.6 if has_numba() else 2


async def hint(table: Table, key: str, at: int) -> Json:
    seat = table.timeline.turn
    if at != table.at:
        raise stale()
    if seat is None or seat not in table.roster.seats_of(key):
        raise GamechestError("out_of_turn", "A hint is for the player whose turn it is.")
    if not table.has_hints:
        raise GamechestError("no_hints", "Hints are off at this table.")
    advice = await table.workers.search(partial(hint_job, Seen(table.timeline.for_search(), seat)))
    await _count_hint(table, seat, at)
    return advice


@transaction
async def _count_hint(table: Table, seat: int, at: int) -> None:
    """A hint is stored before it is shown. Asking again in the same position counts once."""
    await table.require_at(at)
    hints = table.roster.hints
    if hints is not None and at not in hints[seat]:
        counted = [[*own, at] if number == seat else own for number, own in enumerate(hints)]
        await table.update_roster(replace(table.roster, hints=counted))


def hint_job(seen: Seen, wait: KernelWait) -> Json:
    """The top bot's move. Like that bot, it is given only what the seat has seen."""
    game = find_game(seen.game)
    if game.hint_move:
        move = game.hint_move(seen)
    else:
        move = choose_move(seen, game.levels, Random(), _HINT_SECONDS, wait)
    return {"move": move, "reason": game.hint_reason and asdict(game.hint_reason(seen, move))}


async def review(table: Table, match_number: int, progress: Progress) -> Json:
    """The next part of a finished match's review."""
    table.require_match(match_number)
    table.require_over()
    people = people_among(table.match_roster.seats_json(is_page=True))
    return await table.workers.search(next_job(table.timeline, people, progress))
