"""Plays for the bots whenever one has the turn. Pausing between their moves is the page's job."""

import asyncio
import logging
import random

from gamechest._bots.bot import choose_once
from gamechest._core.errors import GamechestError
from gamechest._core.seen import Seen
from gamechest._server.table import Table
from gamechest._server.workers import Workers

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 3
_THINK_SECONDS = 2.0
_MOST_WORKERS = 4


class BotTurns:
    def __init__(self) -> None:
        self._workers = Workers(_MOST_WORKERS)
        self._playing: dict[str, asyncio.Task[None]] = {}

    def attend(self, table: Table) -> None:
        table.listeners.add(lambda _frames: self._wake(table))
        if table.timeline.setup.game.choose and any(seat.bot is not None for seat in table.seats):
            self._workers.warm_up()
        self._wake(table)

    async def close(self) -> None:
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._workers.close()

    def _wake(self, table: Table) -> None:
        if table.id not in self._playing and _bot_to_move(table):
            self._playing[table.id] = asyncio.create_task(self._play(table))

    async def _play(self, table: Table) -> None:
        try:
            while bot := _bot_to_move(table):
                seat, level = bot
                at = table.at
                move = await self._choose(Seen(table.timeline, seat), level)
                try:
                    await table.play_for_bot(at, move)
                except GamechestError as error:
                    if error.code != "stale":
                        _log.warning("A bot's move failed and will be tried again: %s", error)
                        await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._playing[table.id]

    async def _choose(self, seen: Seen, level: int) -> str:
        """The bot's move. Should the bot fail, a random one, so that the table never hangs."""
        if len(seen.moves) > 1:
            try:
                return await self._workers.run(choose_once, seen, level, _THINK_SECONDS)
            except Exception:
                _log.exception("The %s bot failed.", seen.game)
        return random.choice(seen.moves)


def _bot_to_move(table: Table) -> tuple[int, int] | None:
    seat = table.timeline.turn
    if seat is None or (level := table.seats[seat].bot) is None:
        return None
    return seat, level
