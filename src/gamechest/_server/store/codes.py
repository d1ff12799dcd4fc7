"""Codes to type: a short one finds a table or a club night, and a longer one, a pass, gives seats.

A pass is stored hashed. It names the key that it takes from, so it works once. It may also copy a
player, all of a device's, or a place in a club night, and that part is deleted when it is used.
"""

import re
import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from gamechest._server.store.schema import club_codes, codes, player_codes
from gamechest._tables.keys import hash_key

# No vowels, so no words; and no digits, so a phone needs one keyboard and nothing looks alike.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_SHORT, _LONG = 6, 12
_LIFE_SECONDS = 24 * 60 * 60


class Grant(NamedTuple):
    table_id: str
    key: str | None = None
    """None for a short code, which only finds the table."""
    person: int | None = None
    """One of the key's people, or None for all that it holds."""


class ClubPlace(NamedTuple):
    club_id: str
    entrant: int | None = None
    """None for a short code."""


def short_code(connection: Connection, table_id: str) -> str:
    return _short_code(connection, codes, table_id=table_id, key=None)


def club_code(connection: Connection, club_id: str) -> str:
    return _short_code(connection, club_codes, club_id=club_id, entrant=None)


def _short_code(connection: Connection, table: Table, **own: str | None) -> str:
    """It lasts a day from when it was last asked for."""
    renewed = update(table).filter_by(**own).where(table.c.expires > time.time())
    found = connection.scalars(renewed.values(expires=_expiry()).returning(table.c.code)).all()
    if found:
        return str(min(found))
    while _is_taken(connection, code := _random_code(_SHORT)):
        pass
    connection.execute(insert(table), own | {"code": code, "expires": _expiry()})
    return code


def _is_taken(connection: Connection, code: str) -> bool:
    queries = (select(table.c.code).filter_by(code=code) for table in (codes, club_codes))
    return any(connection.scalar(query) for query in queries)


def issue_pass(
    connection: Connection,
    grants: Sequence[Grant],
    owner: str | None = None,
    places: Sequence[ClubPlace] = (),
) -> str:
    """It replaces any earlier pass for the same things. An `owner` is a player or a device."""
    code = _random_code(_LONG)
    if owner:
        connection.execute(delete(player_codes).filter_by(owner=owner))
        copied = {"code": hash_key(code), "owner": owner, "expires": _expiry()}
        connection.execute(insert(player_codes), copied)
    for table, given in ((codes, grants), (club_codes, places)):
        for row in (each._asdict() for each in given):
            connection.execute(delete(table).filter_by(**row))
            connection.execute(insert(table), row | {"code": hash_key(code), "expires": _expiry()})
    return "-".join(code[start : start + 4] for start in range(0, _LONG, 4))


def look_up(connection: Connection, typed: str) -> list[Grant]:
    query = select(*codes.c["table_id", "key", "person"]).where(_is_live(codes, typed))
    return [Grant(*row) for row in connection.execute(query)]


def take_club_places(connection: Connection, typed: str) -> list[ClubPlace]:
    """A pass is then used up, and a short code is not."""
    wanted, columns = _is_live(club_codes, typed), club_codes.c["club_id", "entrant"]
    used = delete(club_codes).where(wanted, club_codes.c.entrant.is_not(None)).returning(*columns)
    found = connection.execute(used).all() or connection.execute(select(*columns).where(wanted))
    return [ClubPlace(*row) for row in found]


def take_owner(connection: Connection, typed: str) -> str | None:
    """The player or device that a pass copies. The pass is then used up."""
    wanted = _is_live(player_codes, typed)
    owner: str | None = connection.scalar(
        delete(player_codes).where(wanted).returning(player_codes.c.owner)
    )
    return owner


def delete_expired(connection: Connection) -> None:
    for table in (codes, player_codes, club_codes):
        connection.execute(delete(table).where(table.c.expires < time.time()))


def _is_live(table: Table, typed: str) -> ColumnElement[bool]:
    return (table.c.code == _stored(typed)) & (table.c.expires > time.time())


def _stored(typed: str) -> str:
    code = re.sub(r"[\W_]", "", typed).upper()
    return code if len(code) == _SHORT else hash_key(code)


def _random_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _expiry() -> float:
    return time.time() + _LIFE_SECONDS
