"""What a server does for a device across tables: its seats, its shelf and its players."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from gamechest._core.errors import GamechestError
from gamechest._core.types import Json
from gamechest._server import limits
from gamechest._server.store import clubs
from gamechest._server.store.players import members, registry, summaries
from gamechest._server.store.players.members import Holding, Shelved
from gamechest._server.store.players.summaries import Summed
from gamechest._server.store.sql_store import SqlStore
from gamechest._tables.club.view import card_json
from gamechest._tables.players.shelf import TableStatus
from gamechest._tables.registry import Registry
from gamechest._tables.roster import Roster

_STATUSES_KEPT = 5000


class Devices:
    def __init__(self, store: SqlStore, tables: Registry) -> None:
        self._store = store
        self._tables = tables
        self._statuses: dict[str, TableStatus] = {}
        """So that an open shelf does not keep its tables in memory. The oldest is first."""

    async def require_players(self, device: str | None, seats: Sequence[Json]) -> None:
        if wanted := [seat["player"] for seat in seats if "player" in seat]:
            await self._store.read(lambda db: registry.require(db, device or "", *wanted))

    async def note_seats(
        self, device: str | None, table_id: str, key: str, roster: Roster, seats: Sequence[Json]
    ) -> None:
        """After a roster was made from these seats."""
        pairs = zip(roster.seats, seats, strict=True)
        players = {
            seat.person: asked["player"]
            for seat, asked in pairs
            if seat.person is not None and "player" in asked
        }
        await self.note_key(device, table_id, key, players)

    async def note_key(
        self, device: str | None, table_id: str, key: str, players: Mapping[int, str]
    ) -> None:
        if device:
            holding = Holding(table_id, key)
            await self._store.write(lambda db: members.attach(db, device, holding, players))

    async def cards(self, device: str) -> list[Json]:
        def shelved(db: Connection) -> list[Shelved]:
            return members.shelved(db, members.owners_of(db, device), limits.TABLES_ON_A_SHELF)

        cards = []
        for each in await self._store.read(shelved):
            try:
                cards.append((await self._status(each)).card(each.people, each.is_host))
            except GamechestError as error:
                if error.code not in ("damaged_table", "unknown_table"):
                    raise
        return cards

    async def club_cards(self, device: str) -> list[Json]:
        most = limits.CLUB_NIGHTS_ON_A_SHELF
        own = await self._store.read(
            lambda db: clubs.of_device(db, device, most, is_for_shelf=True)
        )
        return [card_json(each) for each in own]

    async def summaries(self, device: str, player_id: str | None = None) -> list[Summed]:
        found = await self._store.read(lambda db: summaries.of_device(db, device, player_id))
        for summed in found:
            if summed.new_links is not None:
                # With a full disk it is only summed again next time.
                with suppress(GamechestError):
                    await self._store.write(partial(summaries.save, summed=summed))
        return found

    async def _status(self, shelved: Shelved) -> TableStatus:
        status = self._statuses.pop(shelved.table_id, None)
        if not status or (status.at, status.roster.version) != (shelved.at, shelved.roster_version):
            status = TableStatus.of(await self._tables.find(shelved.table_id))
        self._statuses[shelved.table_id] = status
        if len(self._statuses) > _STATUSES_KEPT:
            del self._statuses[next(iter(self._statuses))]
        return status
