"""Hints during a match, and the analysis of a finished one."""

import time
from dataclasses import asdict, replace
from functools import partial
from random import Random

from gamechest._bots.bot import KernelWait, choose_move
from gamechest._core.bot_interface import SearchParams
from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.infostate import determinize
from gamechest._core.match import Seen
from gamechest._core.types import Json
from gamechest._tables.table import Table, stale, transaction

_HINT_SECONDS = 0.6
_POSITIONS_AT_ONCE = 16
"""Few enough that other tables' bots soon get their turn."""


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
        return _with_reason(seen, game.hint_move(seen))
    return _with_reason(seen, choose_move(seen, game.levels, Random(), _HINT_SECONDS, wait))


async def analyse(table: Table, match_number: int, start: int) -> list[Json]:
    """Each seat's chances, and the best move, after each move from `start` on.

    It gives a few positions at a time, and none while the game's kernel is being compiled.
    """
    table.require_match(match_number)
    table.require_over()
    timeline, outcome = table.timeline, table.timeline.outcome
    if outcome is None or timeline.setup.game.kernel is None:
        return []
    positions = [timeline.for_search(ply.stop) for ply in timeline.plies(start, _POSITIONS_AT_ONCE)]
    seen = [Seen(each, each.turn) for each in positions if each.turn is not None]
    analyses = await table.workers.search(partial(_analysis_job, seen)) if seen else []
    if len(analyses) == len(seen) < len(positions):  # the last of them is the end
        winners = outcome.ranks.count(1)
        analyses.append({"chances": [(rank == 1) / winners for rank in outcome.ranks]})
    return analyses


def _analysis_job(positions: list[Seen], wait: KernelWait) -> list[Json]:
    game, analyses = find_game(positions[0].game), []
    if game.analyse is None or not wait(game):
        return []
    for seen in positions:
        params = SearchParams(game.levels, Random(0), time.monotonic() + 1)
        move, chances = game.analyse(seen, params)
        rules, state = determinize(seen, params.rng)
        label = rules.label(state, move)
        analyses.append(_with_reason(seen, move) | {"label": label, "chances": chances})
    return analyses


def _with_reason(seen: Seen, move: str) -> Json:
    reason = find_game(seen.game).hint_reason
    return {"move": move, "reason": reason and asdict(reason(seen, move))}
