"""Which devices and players are at which tables, and which of those are on their shelves."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from gamechest._core.types import Json
from gamechest._server.store import rows
from gamechest._server.store.players import listings
from gamechest._server.store.schema import device_players, matches, members, results, steps, tables
from gamechest._tables.roster import Roster

NOBODY = -1
"""The person of a host's device that has none of its own."""


class Holding(NamedTuple):
    """A key that a browser has kept."""

    table_id: str
    key: str
    shown: int | None = None
    """The last `at` that it showed."""
    is_dismissed: bool = False


class Shelved(NamedTuple):
    table_id: str
    at: int
    roster_version: int
    people: set[int]
    is_host: bool


def owners_of(db: Connection, device: str) -> list[str]:
    return [device, *db.scalars(select(device_players.c.player).filter_by(device=device))]


def attach(
    db: Connection, device: str, holding: Holding, players: Mapping[int, str] | None = None
) -> Literal["done", "refused", "waiting"]:
    """Note that a device holds a key, and which of that key's people are which `players`.

    A key is `waiting` while the host has yet to answer its claim.
    """
    table_id, key = holding.table_id, holding.key
    if (found := _locked_roster(db, table_id)) is None:
        return "done"
    roster, end = found
    if not roster.knows(key):
        return "waiting" if key in roster.claims.values() else "refused"
    is_seen = end is not None and (holding.shown or 0) >= end
    shelf = {"is_shelved": not holding.is_dismissed and not is_seen, "used": time.time()}
    names = {each: roster.people[each].name for each in roster.people_of(key)} or {NOBODY: ""}
    own: Json = {"owner": device, "key": key, "is_host": key == roster.host}
    wanted = [own | {"person": person, "name": name} for person, name in names.items()] + [
        {"owner": player, "key": None, "is_host": False, "person": person, "name": None}
        for person, player in (players or {}).items()
    ]
    there = db.execute(select(*members.c["person", "owner"]).filter_by(table_id=table_id)).all()
    if new := [row for row in wanted if (row["person"], row["owner"]) not in there]:
        db.execute(insert(members).values(shelf | {"table_id": table_id}), new)
        listings.list_old_results(db, table_id)
    if end is None:
        db.execute(update(members).where(_rows_of(table_id, list(names))).values(shelf))
    return "done"


def _locked_roster(db: Connection, table_id: str) -> tuple[Roster, int | None] | None:
    """With the `at` of the current match's end. No result can be stored until this commits."""
    db.execute(select(tables.c.id).filter_by(id=table_id).with_for_update())
    is_current = (results.c.table_id == tables.c.id) & (results.c.number == matches.c.number)
    query = select(matches.c.seats, tables, results.c.at.label("end")).select_from(matches)
    query = query.join(tables).outerjoin(results, is_current).where(tables.c.id == table_id)
    try:
        row = db.execute(query.order_by(matches.c.number.desc()).limit(1)).first()
        return row and (rows.read_roster(row), row.end)
    except (ValueError, TypeError, KeyError, AttributeError):
        return None  # one damaged table must not cost a device its others


def follow_roster(db: Connection, table_id: str, roster: Roster, is_new_match: bool) -> None:
    """Those who have left stop hearing of a table, and a new match is on its people's shelves."""
    at_table = db.execute(select(members).filter_by(table_id=table_id)).all()
    for member in at_table:
        this = {"table_id": table_id, "person": member.person, "owner": member.owner}
        if not _still_holds(member, roster):
            db.execute(delete(members).filter_by(**this))
        elif member.is_host != (member.key == roster.host):
            db.execute(update(members).filter_by(**this).values(is_host=not member.is_host))
    if is_new_match and at_table:
        seated = {NOBODY, roster.host_person, *(seat.person for seat in roster.seats)} - {None}
        db.execute(update(members).where(_rows_of(table_id, seated)).values(is_shelved=True))


def _still_holds(member: Row[Any], roster: Roster) -> bool:
    if member.person == NOBODY:
        return bool(member.key == roster.host)
    person = roster.people.get(member.person)
    return person is not None and (member.key is None or member.key in person.keys)


def put_away(
    db: Connection, device: str, table_id: str, match_number: int, only: Sequence[int] | None
) -> None:
    """For this device's people, or `only` some, on all their devices; unless a new match is on."""
    latest = select(func.max(matches.c.number)).filter_by(table_id=table_id)
    if db.scalar(latest) == match_number:
        own = select(members.c.person).filter_by(table_id=table_id)
        people = db.scalars(own.where(members.c.owner.in_(owners_of(db, device))))
        chosen = [each for each in people if only is None or each in (NOBODY, *only)]
        db.execute(update(members).where(_rows_of(table_id, chosen)).values(is_shelved=False))


def shelved(db: Connection, owners: Sequence[str], most: int) -> list[Shelved]:
    """The most lately used first."""
    last = select(func.max(steps.c.at)).where(steps.c.table_id == members.c.table_id)
    query = select(members, tables.c.version, last.scalar_subquery().label("at")).join(tables)
    query = query.where(members.c.is_shelved == True).order_by(members.c.used.desc())  # noqa: E712
    own = [
        row
        for owner in owners
        for row in db.execute(query.where(members.c.owner == owner).limit(most))
    ]
    found: dict[str, Shelved] = {}
    for row in sorted(own, key=lambda row: -row.used):
        known = found.get(
            row.table_id, Shelved(row.table_id, row.at or 0, row.version, set(), False)
        )
        found[row.table_id] = known._replace(
            people=known.people | {row.person}, is_host=known.is_host or row.is_host
        )
    return list(found.values())[:most]


def players_at(db: Connection, device: str, table_id: str) -> dict[int, str]:
    """By person, those at a table who are this device's players."""
    held = select(device_players.c.player).filter_by(device=device)
    query = select(members.c.person, members.c.owner).filter_by(table_id=table_id)
    return {row.person: row.owner for row in db.execute(query.where(members.c.owner.in_(held)))}


def _rows_of(table_id: str, people: Collection[int | None]) -> Any:
    return (members.c.table_id == table_id) & members.c.person.in_(people)
