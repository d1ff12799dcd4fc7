"""Codes to type: a short one finds a table, and a longer one, a pass, hands over what a key holds.

A pass is stored hashed. It names the key that it takes from, so it works once. It may also copy a
player, or all of a device's, and that part is deleted when it is used.
"""

import re
import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from gamechest._server.store.schema import codes, player_codes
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


def short_code(connection: Connection, table_id: str) -> str:
    """The table's short code, which lasts a day from when it was last asked for."""
    own = (codes.c.table_id == table_id) & codes.c.key.is_(None)
    renewed = update(codes).where(own & (codes.c.expires > time.time()))
    found = connection.scalars(renewed.values(expires=_expiry()).returning(codes.c.code)).all()
    if found:
        return str(min(found))
    while connection.scalar(
        select(codes.c.code).where(codes.c.code == (code := _random_code(_SHORT)))
    ):
        pass
    connection.execute(insert(codes), {"code": code, "table_id": table_id, "expires": _expiry()})
    return code


def issue_pass(connection: Connection, grants: Sequence[Grant], owner: str | None = None) -> str:
    """It replaces any earlier pass for the same things. An `owner` is a player or a device."""
    code = _random_code(_LONG)
    if owner:
        connection.execute(delete(player_codes).filter_by(owner=owner))
        copied = {"code": hash_key(code), "owner": owner, "expires": _expiry()}
        connection.execute(insert(player_codes), copied)
    for grant in grants:
        connection.execute(delete(codes).filter_by(**grant._asdict()))
        row = grant._asdict() | {"code": hash_key(code), "expires": _expiry()}
        connection.execute(insert(codes), row)
    return "-".join(code[start : start + 4] for start in range(0, _LONG, 4))


def look_up(connection: Connection, typed: str) -> list[Grant]:
    wanted = (codes.c.code == _stored(typed)) & (codes.c.expires > time.time())
    rows = connection.execute(select(codes.c.table_id, codes.c.key, codes.c.person).where(wanted))
    return [Grant(*row) for row in rows]


def take_owner(connection: Connection, typed: str) -> str | None:
    """The player or device that a pass copies. The pass is then used up."""
    wanted = (player_codes.c.code == _stored(typed)) & (player_codes.c.expires > time.time())
    owner: str | None = connection.scalar(
        delete(player_codes).where(wanted).returning(player_codes.c.owner)
    )
    return owner


def delete_expired(connection: Connection) -> None:
    for table in (codes, player_codes):
        connection.execute(delete(table).where(table.c.expires < time.time()))


def _stored(typed: str) -> str:
    code = re.sub(r"[\W_]", "", typed).upper()
    return code if len(code) == _SHORT else hash_key(code)


def _random_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _expiry() -> float:
    return time.time() + _LIFE_SECONDS
