"""Reading finished matches: a page of an owner's list, or one match by its link."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select, tuple_

from gamechest._core.errors import GamechestError
from gamechest._core.types import Json
from gamechest._server.store import rows
from gamechest._server.store.schema import (
    MATCH_STARTED,
    listings,
    matches,
    players,
    results,
    steps,
    tables,
)
from gamechest._tables.players.past_games import PastGame, Player
from gamechest._tables.records import Settings

Cursor = tuple[float, str]
"""When a listed game ended, and its link."""


class StoredMatch(NamedTuple):
    past: PastGame
    header: Json
    settings: Settings
    steps: list[Json]
    started: datetime


def page(
    db: Connection, owners: Sequence[str], game: str | None, before: Cursor | None, size: int
) -> tuple[list[str], Cursor | None]:
    """Links, newest first, and where the next page begins if there is one."""
    order = listings.c["ended", "link"]
    query = select(*order).order_by(*(column.desc() for column in order)).limit(size + 1)
    query = query if game is None else query.filter_by(game=game)
    query = query if before is None else query.where(tuple_(*order) < before)
    # One query an owner, since each is then a short run of an index.
    found = {(row[0], row[1]) for it in owners for row in db.execute(query.filter_by(owner=it))}
    newest = sorted(found, reverse=True)[:size]
    return [link for _, link in newest], newest[-1] if len(found) > size else None


def by_links(db: Connection, links: Sequence[str], owners: Sequence[str]) -> list[PastGame]:
    found = {row.link: row for row in db.execute(select(results).where(results.c.link.in_(links)))}
    listed = db.execute(select(listings).where(listings.c.link.in_(links))).all()
    ids = {each.owner for each in listed if each.is_player}
    named = select(*players.c["id", "name", "badge"]).where(players.c.id.in_(ids))
    known = {row.id: Player(*row) for row in db.execute(named)}

    def past_game(row: Row[Any]) -> PastGame:
        seated = [(seat, it.owner) for it in listed if it.link == row.link for seat in it.seats]
        by_seat = {seat: known[owner] for seat, owner in seated if owner in known}
        own = {seat for seat, owner in seated if owner in owners}
        return PastGame(row.link, rows.read_result(row), by_seat, list(own))

    return [past_game(found[link]) for link in links if link in found]


def load(db: Connection, link: str, owners: Sequence[str] = ()) -> StoredMatch:
    is_its_result = (results.c.table_id == matches.c.table_id) & (
        results.c.number == matches.c.number
    )
    query = select(matches, MATCH_STARTED).join_from(matches, tables).join(results, is_its_result)
    if (match := db.execute(query.where(results.c.link == link)).first()) is None:
        raise GamechestError("unknown_game_link", "There is no such game here.")
    (past,) = by_links(db, [link], owners)
    own = steps.c.at.between(match.at + 1, past.result.at) & (steps.c.table_id == match.table_id)
    lines = list(db.scalars(select(steps.c.step).where(own).order_by(steps.c.at)))
    settings = Settings(**match.settings or {})
    return StoredMatch(past, match.header, settings, lines, rows.in_utc(match.started))
