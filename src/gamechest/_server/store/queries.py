"""The SQL behind each method of `SqlStore`. Each function runs inside one transaction."""

from dataclasses import asdict
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, insert, select, update

from gamechest._core.types import Json
from gamechest._server.store import postgres, rows
from gamechest._server.store.players import listings, members
from gamechest._server.store.schema import MATCH_STARTED, matches, results, steps, tables
from gamechest._server.store.writer import Steps, insert_steps
from gamechest._tables.interfaces import Conflict
from gamechest._tables.records import MatchRecord, Settings, damaged
from gamechest._tables.roster import Roster


def load(db: Connection, table_id: str, known_at: int = -1) -> MatchRecord | None:
    latest = (
        select(matches, tables, MATCH_STARTED).join(tables).where(matches.c.table_id == table_id)
    )
    row = db.execute(latest.order_by(matches.c.number.desc()).limit(1)).first()
    if row is None:
        return None
    after = max(known_at, row.at)
    newer = select(steps.c.step).where((steps.c.table_id == table_id) & (steps.c.at > after))
    lines = list(db.scalars(newer.order_by(steps.c.at)))
    at = after + len(lines)
    try:
        settings, roster = Settings(**row.settings or {}), rows.read_roster(row)
        since = -1 if settings.club else known_at
        ended = select(results).where((results.c.table_id == table_id) & (results.c.at > since))
        # With several servers this runs before each request, and mostly finds nothing new.
        result_rows = db.execute(ended.order_by(results.c.number)).all() if at > since else []
        found = [rows.read_result(each) for each in result_rows]
    except (TypeError, KeyError, AttributeError) as error:
        raise damaged(error) from None
    spent = row.clock_spent if row.clock_at == at else 0
    started = rows.in_utc(row.started)
    return MatchRecord(
        table_id, row.number, row.header, settings, roster, after, lines, found, started, spent
    )


def add_match(db: Connection, match: MatchRecord) -> None:
    table_id, roster, after, lines = match.table_id, match.roster, match.after, match.steps
    columns = rows.roster_columns(roster)
    if match.number == 1:
        db.execute(insert(tables), columns | {"id": table_id, "created": datetime.now(UTC)})
    else:
        _update_table(db, table_id, roster.version - 1, columns)
        # A new match takes an `at`, and with it the row that a late move in the old one would need.
        after, lines = after - 1, [{"match": match.number}, *lines]
        members.follow_roster(db, table_id, roster, is_new_match=True)
    row = {"table_id": table_id, "number": match.number, "at": match.after, "header": match.header}
    seats = [rows.seat_json(seat) for seat in roster.seats]
    db.execute(insert(matches), row | {"seats": seats, "settings": asdict(match.settings)})
    result = (
        rows.result_values(table_id, match.results[0], roster.version) if match.results else None
    )
    insert_steps(db, [Steps(table_id, after, lines, result)])


def save_roster(db: Connection, table_id: str, match_number: int, roster: Roster) -> None:
    _update_table(db, table_id, roster.version - 1, rows.roster_columns(roster))
    match = (matches.c.table_id == table_id) & (matches.c.number == match_number)
    seats = [rows.seat_json(seat) for seat in roster.seats]
    db.execute(update(matches).where(match).values(seats=seats))
    members.follow_roster(db, table_id, roster, is_new_match=False)
    postgres.notify_changed(db, [table_id])


def save_clock(db: Connection, table_id: str, at: int, spent: float) -> None:
    is_later = (tables.c.clock_at < at) | (tables.c.clock_at == at) & (tables.c.clock_spent < spent)
    later = update(tables).where((tables.c.id == table_id) & is_later)
    db.execute(later.values(clock_at=at, clock_spent=spent))


def delete_table(db: Connection, table_id: str) -> None:
    listings.forget_summaries(db, listings.links_at(table_id))
    db.execute(delete(tables).where(tables.c.id == table_id))
    postgres.notify_changed(db, [table_id])


def _update_table(db: Connection, table_id: str, expected_version: int, columns: Json) -> None:
    unchanged = (tables.c.id == table_id) & (tables.c.version == expected_version)
    if not db.execute(update(tables).where(unchanged).values(columns)).rowcount:
        raise Conflict
