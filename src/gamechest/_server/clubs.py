"""Running club nights: the changes that reach both a night and its tables."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import TypeVar

from sqlalchemy import Connection

from gamechest._core.errors import GamechestError
from gamechest._core.timeline import Timeline
from gamechest._server.store import clubs, queries
from gamechest._server.store.sql_store import SqlStore
from gamechest._tables import seating
from gamechest._tables.club import boards, entries, schedule
from gamechest._tables.club.night import Board
from gamechest._tables.club.state import Club
from gamechest._tables.interfaces import Workers
from gamechest._tables.keys import new_table_id
from gamechest._tables.records import MatchRecord
from gamechest._tables.registry import Registry
from gamechest._tables.rulings import Verdict
from gamechest._tables.table import stale

T = TypeVar("T")


class ClubNight:
    """One club night, for the length of one device's request."""

    def __init__(
        self, club: Club, device: str, store: SqlStore, tables: Registry, workers: Workers
    ) -> None:
        self.club = club
        """As it was when the request came."""
        self._device = device
        self._store = store
        self._tables = tables
        self._workers = workers

    async def change(self, work: Callable[[Connection, Club], T]) -> T:
        """`work` is given the club night as it is by then. All that it does is one commit."""

        def write(db: Connection) -> T:
            with clubs.changing(db, self.club.id, self._device) as club:
                return work(db, club)

        done: T = await self._store.write(write)
        return done

    async def wake_bots(self) -> None:
        """Bots play only at a loaded table, and nobody opens one at which two of them meet."""
        for board in self.club.unfinished:
            if not self.club.people_at(board):
                with suppress(GamechestError):
                    await self._tables.find(board.table)

    async def rename(self, entrant: int, name: str) -> None:
        """At her board too, if she is playing."""
        given = await self.change(lambda _, club: entries.rename(club, entrant, name))
        for board in (each for each in self.club.unfinished if entrant in each.players):
            table = await self._tables.find(board.table)
            await seating.rename(table, board.players.index(entrant), given)

    async def start_round(self, number: int) -> None:
        """Asked twice, it starts once."""
        before = self.club
        before.require_host()
        if number <= len(before.night.rounds):
            return
        if number > len(before.night.rounds) + 1:
            raise stale()
        paired = await self._workers.in_thread(lambda: schedule.paired_round(before))
        records = await self._lay(paired.boards)

        def start(db: Connection, club: Club) -> None:
            if number > len(club.night.rounds):
                schedule.start_round(club, before, paired)
                clubs.add_tables(db, club.id, paired.boards, records)
                clubs.shelve(db, club.id)

        await self.change(start)

    async def pair_late(self, players: Sequence[int]) -> None:
        board = schedule.late_board(self.club, players)
        records = await self._lay([board])

        def add(db: Connection, club: Club) -> None:
            schedule.add_board(club, board)
            clubs.add_tables(db, club.id, [board], records)

        await self.change(add)

    async def _lay(
        self, wanted: Sequence[Board], begun: Timeline | None = None
    ) -> list[MatchRecord]:
        laid = await asyncio.gather(
            *(boards.lay(self.club, it, self._workers, begun) for it in wanted)
        )
        self._store.quota.spend_on_rows([row for it in laid for row in (it.header, *it.steps)])
        return laid

    async def cancel_round(self, number: int) -> None:
        def cancel(db: Connection, club: Club) -> list[str]:
            for table in (cancelled := schedule.cancel_round(club, number)):
                queries.delete_table(db, table)
            return cancelled

        await self._tables.refresh(await self.change(cancel))

    async def set_result(self, table_id: str, verdict: Verdict, seen: Verdict | None) -> None:
        """It replaces only the result that the host had `seen`, never one that has just come in."""
        self.club.require_host()
        table = await self._tables.find(self.club.night.require_board(table_id).table)
        if seen is None:
            if await boards.stop(table, verdict) != verdict:
                raise _changed()
            return

        def correct(db: Connection, club: Club) -> None:
            if (standing := club.verdict(table_id)) not in (seen, verdict):
                raise _changed()
            if standing != verdict:
                clubs.correct(db, table_id, verdict)

        await self.change(correct)
        await self._tables.refresh([table_id])

    async def reopen(self, table_id: str) -> None:
        """The game goes on at a new table, since a match that has ended takes no more steps."""
        board = schedule.reopen(deepcopy(self.club), table_id, new_table_id())
        begun = boards.before_ruling(await self._tables.find(table_id))
        records = await self._lay([board], begun)

        def move(db: Connection, club: Club) -> None:
            clubs.add_tables(db, club.id, [schedule.reopen(club, table_id, board.table)], records)
            queries.delete_table(db, table_id)

        await self.change(move)
        await self._tables.refresh([table_id])

    async def ring_bell(self, number: int, verdict: Verdict | None) -> None:
        """Stops every game on a screen. With no verdict, each goes to whoever is ahead."""
        self.club.require_host()
        if number != len(self.club.night.rounds):
            raise stale()
        for board in filter(self.club.is_on_screen, self.club.unfinished):
            await boards.stop(await self._tables.find(board.table), verdict)

    async def share(self, table_id: str, by: int | None) -> None:
        await self.change(lambda _, club: schedule.share(club, table_id, by))
        if lapsed := await self._store.read(lambda db: clubs.lapsed(db, self.club.id, table_id)):
            await boards.unseat(await self._tables.find(table_id), lapsed)

    async def delete(self) -> None:
        self.club.require_host()
        await self._tables.refresh(await self.change(clubs.remove))


def _changed() -> GamechestError:
    return GamechestError("result_changed", "That board has just been given another result.")
