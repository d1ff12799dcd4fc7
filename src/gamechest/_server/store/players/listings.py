"""Each owner's index of results, which keeps her lists quick however large the database is."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, select, update

from gamechest._core.types import Json
from gamechest._server.store import rows
from gamechest._server.store.schema import listings, members, players, results


def insert_new(db: Connection, table: Table) -> Any:
    """An INSERT that passes over the rows that are there already."""
    dialect = import_module(f"sqlalchemy.dialects.{db.dialect.name}")  # the other is slow to load
    return dialect.insert(table).on_conflict_do_nothing()


def list_new_results(db: Connection, ended: Sequence[Json]) -> None:
    """In the transaction that stores them. Each is from `rows.result_values`."""
    at_tables = _members_of(db, [result["id"] for result in ended])
    _insert(db, (row for each in ended for row in _listed(each, at_tables[each["id"]])))


def list_old_results(db: Connection, table_id: str) -> None:
    """After a table has gained members."""
    found = db.execute(select(results).filter_by(table_id=table_id)).mappings().all()
    if found:
        own = _members_of(db, [table_id])[table_id]
        _insert(db, (row for each in found for row in _listed(dict(each), own)))


def forget_summaries(db: Connection, links: Select[Any]) -> None:
    """Of everyone in these games, since who played them, or whether anyone did, is changing."""
    involved = select(listings.c.owner).where(listings.c.link.in_(links))
    forget_summary(db, players.c.id.in_(involved))


def forget_summary(db: Connection, whose: ColumnElement[bool]) -> None:
    db.execute(update(players).where(whose).values(summary=None, version=players.c.version + 1))


def links_at(table_id: str) -> Select[Any]:
    return select(results.c.link).filter_by(table_id=table_id)


def links_of(owner: str) -> Select[Any]:
    return select(listings.c.link).filter_by(owner=owner).correlate(None)


def _members_of(db: Connection, table_ids: Sequence[str]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = defaultdict(list)
    for member in db.execute(select(members).where(members.c.table_id.in_(table_ids))):
        found[member.table_id].append(member)
    return found


def _listed(result: Json, at_table: Sequence[Any]) -> Iterable[Json]:
    """A row for each owner who had a seat, and for the host's device in any case."""
    for owner in {member.owner for member in at_table}:
        own = [member for member in at_table if member.owner == owner]
        people, is_player = {member.person for member in own}, own[0].key is None
        held = [{seat.get("person"), seat.get("owner")} for seat in result["seats"]]
        seats = [number for number, holders in enumerate(held) if holders & people]
        if seats or any(member.is_host for member in own):
            yield {
                "link": result["link"],
                "owner": owner,
                "game": result["game"],
                "ended": rows.in_utc(result["ended"]).timestamp(),
                "seats": seats,
                "is_player": is_player,
                "is_summed": not is_player,
                "is_practised": not seats,
            }


def _insert(db: Connection, listed: Iterable[Json]) -> None:
    if new := list(listed):
        db.execute(insert_new(db, listings), new)
