"""Adding a backup's players and tables to a device's own. Nothing that is stored is undone."""

import secrets
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from gamechest._core.types import Json, Outcome, outcome_json
from gamechest._server import backup_file
from gamechest._server.backup_file import Match, Table
from gamechest._server.store import postgres, rows, schema
from gamechest._server.store.players import listings, members, registry
from gamechest._server.store.players.listings import insert_new
from gamechest._server.store.players.members import Holding
from gamechest._tables.keys import hash_key
from gamechest._tables.roster import Handover, Person, Roster


class Restored(NamedTuple):
    table: str
    key: str
    matches: int
    """How many are new, or have gone further."""
    is_shelved: bool


class Restorer:
    def __init__(
        self, db: Connection, device: str, id_and_key: Callable[[str], tuple[str, str]]
    ) -> None:
        """`id_and_key` says what a backup's id stands for here."""
        self._db, self._device, self._id_and_key = db, device, id_and_key
        self._players: dict[str, str] = {}

    def add_players(self, players: Sequence[backup_file.Player]) -> None:
        """One who is here already, by her id or else by her name, keeps her looks."""
        db, held = self._db, registry.held_by(self._db, self._device)
        wanted = {player.id: self._id_and_key(player.id)[0] for player in players}
        by_name = {it.name.casefold(): it.id for it in held if it.id not in wanted.values()}
        for player in players:
            own = wanted[player.id]
            if own not in [each.id for each in held]:
                own = by_name.pop(player.name.casefold(), own)
            row = player.model_dump() | {"id": own, "created": time.time()}
            db.execute(insert_new(db, schema.players), row)
            registry.add_to_device(db, self._device, own)
            self._players[player.id] = own

    def add_table(self, table: Table, outcomes: Sequence[Outcome | None]) -> Restored | None:
        """None if it is all here. What was played otherwise here gets a table of its own."""
        source, matches = table.id, list(zip(table.matches, outcomes, strict=True))
        while True:
            table_id, key = self._id_and_key(source)
            stored, own = self._stored(table_id), [_lines(match) for match, _ in matches]
            pairs = zip(own, stored, strict=False)
            known = len(list(takewhile(lambda pair: _begins(*pair), pairs)))
            if known == len(own):
                return None
            if (
                _begins(stored[:-1], own)
                and all(map(_begins, stored, own))
                and len(stored) <= len(own)
            ):
                self._store(table_id, hash_key(key), table, matches)
                return Restored(table_id, key, len(own) - known, table.is_shelved)
            source, matches = hash_key(source)[:24], matches[known:]

    def _stored(self, table_id: str) -> list[list[object]]:
        """As `_lines` gives them, for each match."""
        db, tables, matches, steps = self._db, schema.tables, schema.matches, schema.steps
        db.execute(select(tables.c.id).filter_by(id=table_id).with_for_update())
        own = select(matches.c.at, matches.c.header).filter_by(table_id=table_id)
        found = {at: [header["game"]] for at, header in db.execute(own.order_by(matches.c.at))}
        lines = found.get(0, [])
        own = select(steps.c.at, steps.c.step).filter_by(table_id=table_id)
        for at, step in db.execute(own.order_by(steps.c.at)):
            if at in found:
                lines = found[at]
            else:
                lines.append(step)
        return list(found.values())

    def _store(
        self, table_id: str, key: str, table: Table, matches: Sequence[tuple[Match, Outcome | None]]
    ) -> None:
        db, at = self._db, 0
        self._store_roster(table_id, key, table)
        for number, (match, outcome) in enumerate(matches, 1):
            own, made = {"table_id": table_id, "number": number}, _date(match.started)
            seats = [seat.model_dump(exclude_none=True) for seat in match.seats]
            row = match.model_dump(include={"header", "settings"}) | {"at": at, "seats": seats}
            db.execute(insert_new(db, schema.matches), own | row)
            db.execute(update(schema.matches).filter_by(**own).values(seats=seats))
            # Each match but the first takes an `at` of its own.
            lines = list(enumerate([{"match": number}, *match.steps], at))[number == 1 :]
            if new := [{"table_id": table_id, "at": n, "step": s, "made": made} for n, s in lines]:
                db.execute(insert_new(db, schema.steps), new)
            at += len(match.steps)
            if match.result and outcome:
                self._store_result(
                    own | {"at": at, "game": match.header["game"]}, match.result, outcome
                )
            at += 1
        players = {
            person: self._players[each.player]
            for person, each in table.people.items()
            if each.player in self._players
        }
        members.attach(
            db, self._device, Holding(table_id, key, None, not table.is_shelved), players
        )
        listings.list_old_results(db, table_id)
        listings.forget_summaries(db, listings.links_at(table_id))
        postgres.notify_changed(db, [table_id])

    def _store_roster(self, table_id: str, key: str, table: Table) -> None:
        db, tables = self._db, schema.tables
        version = db.scalar(select(tables.c.version).filter_by(id=table_id))
        roster = Roster(
            key,
            {person: Person(each.name, key) for person, each in table.people.items()},
            hints=table.hints,
            handovers=[Handover(0, **each.model_dump()) for each in table.handovers],
            next_person_id=table.next_person,
            version=(version or 0) + 1,
        )
        columns = rows.roster_columns(roster)
        if version is None:
            created = _date(table.matches[0].started)
            db.execute(insert(tables), columns | {"id": table_id, "created": created})
        else:
            db.execute(update(tables).filter_by(id=table_id).values(columns))

    def _store_result(self, own: Json, result: backup_file.Result, outcome: Outcome) -> None:
        db, link = self._db, secrets.token_hex(12)
        seats = [it.model_dump(exclude_defaults=True) | {"hints": it.hints} for it in result.seats]
        row = own | {"seats": seats, "outcome": outcome_json(outcome), "counts": result.counts}
        adding = insert_new(db, schema.results).returning(schema.results.c.link)
        if not db.scalar(adding, row | {"link": link, "ended": _date(result.ended)}):
            return
        listing = {"link": link, "game": own["game"], "ended": result.ended, "is_player": True}
        for player, hers in result.players.items():
            if owner := self._players.get(player):
                flags = {"is_summed": False, "is_practised": not hers}
                db.execute(
                    insert_new(db, schema.listings),
                    listing | flags | {"owner": owner, "seats": hers},
                )


def _lines(match: Match) -> list[object]:
    return [match.header["game"], *match.steps]


def _begins(start: Sequence[object], whole: Sequence[object]) -> bool:
    return start == whole[: len(start)]


def _date(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
