"""Playing for the bots whenever one has the turn. Pausing between their moves is the page's job."""

import asyncio
import logging
import random
import time
from functools import partial

from gamechest._bots.bot import KernelWait, choose_move
from gamechest._bots.loader import has_numba
from gamechest._core.bot_interface import SearchParams
from gamechest._core.errors import GamechestError
from gamechest._core.game import find_game
from gamechest._core.match import Seen
from gamechest._tables import clocks, moves
from gamechest._tables.table import Table

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 3
_THINK_SECONDS = 1.8 if has_numba() else 3
_MOVES_TO_GO = 25
"""A bot on the clock spends its time as if this many moves were always left."""


async def play(table: Table) -> None:
    while table.is_bots_turn:
        try:
            if table.roster.has_only_bots:
                async with table.workers.background(table.presence.is_watched()):
                    await _move(table)
            else:
                await _move(table)
        except GamechestError as error:
            if error.code not in ("stale", "too_many"):
                _log.warning("A bot's move failed and will be tried again: %s", error)
            if error.code != "stale":
                await asyncio.sleep(_RETRY_SECONDS)


async def _move(table: Table) -> None:
    # The seat may have changed hands while the table waited for its turn.
    if table.is_bots_turn:
        await moves.play_for_bot(table, table.at, await _choose(table))


async def _choose(table: Table) -> str:
    """The bot's move. Should the bot fail, a random one, so that the table never hangs."""
    seen = Seen(table.timeline.for_search(), table.timeline.turn or 0)
    seat, seconds = table.roster.seats[seen.seat], _THINK_SECONDS
    if clocks.running(table) is not None:
        seconds = min(seconds, clocks.time_left(table)[seen.seat] / _MOVES_TO_GO)
    if len(seen.moves) > 1 and seat.bot:
        try:
            return await table.workers.search(partial(_job, seen, seat.bot, seat.engine, seconds))
        except Exception:
            _log.exception("The %s bot failed.", seen.game)
    return random.choice(seen.moves)


def _job(seen: Seen, level: int, engine: str | None, seconds: float, wait: KernelWait) -> str:
    """Runs in a worker: the named engine's move if it works, or else our own bot's."""
    rng = random.Random()
    for other in find_game(seen.game).engines:
        if other.name == engine and other.is_installed():
            try:
                return other.choose(seen, SearchParams(level, rng, time.monotonic() + seconds / 2))
            except GamechestError as error:
                _log.warning("%s Our own bot plays in its place.", error)
    return choose_move(seen, level, rng, seconds, wait)
