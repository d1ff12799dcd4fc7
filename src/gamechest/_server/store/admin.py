"""What whoever runs the server asks of the database from the command line."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Row, Text, cast, func, select
from sqlalchemy.exc import SQLAlchemyError

from gamechest._core.errors import GamechestError, clipped
from gamechest._core.game import find_game
from gamechest._core.types import Json, outcome_json
from gamechest._server.store import backup, codes, queries, rows
from gamechest._server.store.engine import CHOOSE_ANOTHER, Location, cause_of, locate
from gamechest._server.store.schema import clubs, listings, matches, players, results, steps, tables
from gamechest._server.store.upgrade import open_database
from gamechest._tables.club.night import HOST
from gamechest._tables.records import replay_match

_ID_LETTERS = 6
_REPLAYED = 100
"""Replaying is slow, so only this many of the latest unfinished matches are checked for damage."""


def list_tables(database: str | None) -> list[Json]:
    """Each table's current match, the most lately played first."""
    last_step = select(steps.c.made).where(steps.c.table_id == tables.c.id)
    last_step = last_step.order_by(steps.c.at.desc()).limit(1)
    played = func.coalesce(last_step.scalar_subquery(), tables.c.created).label("played")
    number = select(func.max(matches.c.number)).where(matches.c.table_id == tables.c.id)
    is_current = (results.c.table_id == tables.c.id) & (
        results.c.number == number.scalar_subquery()
    )
    # JSON is read as text, so that one damaged row cannot fail the whole query.
    stored = [cast(column, Text).label(column.name) for column in results.c["outcome", "seats"]]
    query = select(tables.c.id, played, results.c.number, results.c.game, *stored)
    query = query.select_from(tables.outerjoin(results, is_current)).order_by(played.desc())
    listed, unfinished = [], 0
    with _opened(database) as engine, engine.connect() as db:
        for row in db.execute(query).all():
            unfinished += row.number is None
            try:
                match = _finished(row) if row.number else _unfinished(db, row.id, unfinished)
            except (GamechestError, ValueError, TypeError, KeyError):
                match = _summary(None, None, [], "damaged")
            when = rows.in_utc(row.played).isoformat(timespec="seconds")
            listed.append({"id": row.id, "played": when} | match)
    return listed


def _finished(row: Row[Any]) -> Json:
    names = [seat["name"] for seat in json.loads(row.seats)]
    return _summary(row.game, row.number, names, "finished", json.loads(row.outcome))


def _unfinished(db: Connection, table_id: str, rank: int) -> Json:
    if (record := queries.load(db, table_id)) is None:
        raise KeyError(table_id)
    game, names, outcome = find_game(record.header["game"]), [*record.roster.saved_names()], None
    if rank <= _REPLAYED:
        outcome = replay_match(record.header, record.steps).timeline.outcome
    if outcome:
        return _summary(game.id, record.number, names, "finished", outcome_json(outcome))
    return _summary(game.id, record.number, names, "playing")


def _summary(
    game: str | None, match: int | None, players: list[str], state: str, outcome: Json | None = None
) -> Json:
    return {"game": game, "match": match, "players": players, "state": state, "outcome": outcome}


def host_pass(database: str | None, which: str) -> tuple[str, int, int]:
    """A pass for the host of the table or club night whose id begins so, or of `all`; and how many
    of each it covers."""

    def is_wanted(id: str) -> bool:
        return which == "all" or bool(which and id.startswith(which.lower()))

    with _opened(database) as engine, engine.connect() as db:
        hosts = db.execute(select(tables.c.id, tables.c.host_key)).all()
        grants = [codes.Grant(table_id, key) for table_id, key in hosts if is_wanted(table_id)]
        nights = [
            codes.ClubPlace(it, HOST) for it in db.scalars(select(clubs.c.id)) if is_wanted(it)
        ]
        if not (found := len(grants) + len(nights)) or (found > 1 and which != "all"):
            problem = "More than one table's id begins" if found else "No table's id begins"
            message = f"{problem} '{clipped(which)}'." if hosts else "There are no tables yet."
            raise GamechestError("unknown_table", f"{message} `gamechest tables` lists them.")
        # A read cannot become a write in SQLite once a server has written in between.
        db.commit()
        code = codes.issue_pass(db, grants, places=nights)
        db.commit()
    return code, len(grants), len(nights)


def find_players(database: str | None, which: str) -> list[Json]:
    """Those with this name, or the one whose id begins so. There is no list of all."""
    wanted = which.strip().casefold()
    with _opened(database) as engine, engine.connect() as db:
        everyone = db.execute(
            select(*players.c["id", "name", "badge"]).order_by(players.c.created)
        ).all()
        found = [row for row in everyone if row.name.casefold() == wanted]
        if len(wanted) >= _ID_LETTERS:
            found = found or [row for row in everyone if row.id.startswith(wanted)]
        if not found:
            raise GamechestError("unknown_player", f"No player is called '{clipped(which)}'.")
        return [row._asdict() | _games_of(db, row.id) for row in found]


def _games_of(db: Connection, player_id: str) -> Json:
    query = select(func.count(), func.max(listings.c.ended)).where(listings.c.owner == player_id)
    games, last = db.execute(query).one()
    played = last and datetime.fromtimestamp(last, UTC).isoformat(timespec="seconds")
    return {"games": games, "played": played}


def player_pass(database: str | None, player_id: str) -> str:
    with _opened(database) as engine, engine.begin() as db:
        return codes.issue_pass(db, [], player_id)


def back_up(database: str | None, target: Path) -> int:
    """Returns how many tables were copied. An SQLite file is copied as it is, not upgraded."""
    if isinstance(source := _existing(database), Path):
        count = backup.back_up_file(source, target)
    else:
        with _opened(database) as engine:
            count = backup.back_up_postgres(engine, target)
    # The copy is kept, since one damaged match must not leave all the others with no backup.
    if garbled := backup.unreadable_rows(target):
        message = (
            f"The database is damaged: {garbled:,} of its rows cannot be read. "
            f"The copy in {target} has the same damage, so keep your earlier backups too."
        )
        raise GamechestError("damaged_database", message)
    return count


def _existing(database: str | None) -> Location:
    """So that a mistyped path does not become an empty database."""
    location = locate(database)
    try:
        if not isinstance(location, Path) or location.is_file():
            return location
        problem = f"No games are kept in {location}"
    except OSError as error:
        problem = f"Cannot read {location}: {error.strerror}"
    raise GamechestError("no_database", f"{problem}. {CHOOSE_ANOTHER}")


@contextmanager
def _opened(database: str | None) -> Iterator[Engine]:
    engine = open_database(_existing(database))
    try:
        yield engine
    except SQLAlchemyError as error:
        raise GamechestError("bad_database", f"The database failed: {cause_of(error)}.") from None
    finally:
        engine.dispose()
