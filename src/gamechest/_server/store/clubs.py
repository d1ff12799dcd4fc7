"""The SQL for club nights. Each function runs inside one transaction."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, Row, delete, insert, select, update

from gamechest._core.errors import GamechestError
from gamechest._core.types import outcome_json
from gamechest._server.store import queries, rows
from gamechest._server.store.players import listings
from gamechest._server.store.players.members import owners_of
from gamechest._server.store.schema import (
    club_members,
    clubs,
    device_players,
    members,
    results,
    superseded,
)
from gamechest._tables.club.night import HOST, Board, Night, unknown_club
from gamechest._tables.club.state import Club, Finished
from gamechest._tables.records import MatchRecord
from gamechest._tables.rulings import Verdict, is_ruled


def create(db: Connection, club_id: str, night: Night, device: str) -> None:
    db.execute(insert(clubs), {"id": club_id, "created": time.time(), "night": night.model_dump()})
    hold(db, club_id, HOST, device)


def load(db: Connection, club_id: str, device: str) -> Club:
    if (stored := db.scalar(select(clubs.c.night).filter_by(id=club_id))) is None:
        raise unknown_club()
    try:
        night = Night.model_validate(stored)
    except ValidationError:
        raise GamechestError("damaged_club", "This club night's record is damaged.") from None
    ended = select(*results.c["table_id", "outcome", "link"])
    ended = ended.where(results.c.table_id.in_([board.table for board in night.boards]))
    finished = {row.table_id: _finished(row) for row in db.execute(ended)}
    held = db.execute(select(club_members).filter_by(club_id=club_id)).all()
    is_host = any((row.entrant, row.owner) == (HOST, device) for row in held)
    # A host who enters her own players by hand does not play for them.
    owners = [device] if is_host else owners_of(db, device)
    own = {row.entrant for row in held if row.owner in owners}
    return Club(club_id, night, finished, {row.entrant for row in held if not row.is_player}, own)


def _finished(row: Row[Any]) -> Finished:
    outcome = rows.read_outcome(row.outcome)
    return Finished(Verdict.of(outcome), row.link, is_ruled(outcome))


@contextmanager
def changing(db: Connection, club_id: str, device: str) -> Iterator[Club]:
    """Saves the night as the block leaves it. Until this commits, no other server can change it."""
    db.execute(select(clubs.c.id).filter_by(id=club_id).with_for_update())
    club = load(db, club_id, device)
    before = set(club.night.entrants)
    yield club
    db.execute(update(clubs).filter_by(id=club_id).values(night=club.night.model_dump()))
    if gone := before - set(club.night.entrants):
        own = delete(club_members).filter_by(club_id=club_id)
        db.execute(own.where(club_members.c.entrant.in_(gone)))


def hold(db: Connection, club_id: str, entrant: int, owner: str, is_player: bool = False) -> None:
    row = {"club_id": club_id, "entrant": entrant, "owner": owner, "is_player": is_player}
    db.execute(listings.insert_new(db, club_members), row | {"is_shelved": True})


def give(db: Connection, club_id: str, entrant: int, device: str) -> None:
    """By a pass. A device that she had only borrowed lets her go, and a host's never does."""
    if entrant != HOST:
        hers = select(club_members.c.owner).filter_by(club_id=club_id, entrant=entrant)
        own = select(device_players.c.device).where(
            device_players.c.player.in_(hers.correlate(None))
        )
        held = delete(club_members).filter_by(club_id=club_id, entrant=entrant, is_player=False)
        db.execute(held.where(club_members.c.owner.not_in(own)))
    hold(db, club_id, entrant, device)


def lapsed(db: Connection, club_id: str, table_id: str) -> list[tuple[int, str]]:
    """The seats at a board, each with a key, that the key's device may no longer take."""
    found = []
    seated = select(members).filter_by(table_id=table_id).where(members.c.key.is_not(None))
    for row in db.execute(seated).all():
        club = load(db, club_id, row.owner)
        if row.person not in club.own_seats(club.night.require_board(table_id)):
            found.append((row.person, row.key))
    return found


def entrant_of(db: Connection, club_id: str, player: str) -> int | None:
    query = select(club_members.c.entrant).filter_by(club_id=club_id, owner=player)
    found: int | None = db.scalar(query.limit(1))
    return found


def of_device(db: Connection, device: str, most: int, is_for_shelf: bool) -> list[Club]:
    """The newest first."""
    own = select(club_members.c.club_id).filter_by(owner=device)
    own = own.filter_by(is_shelved=True) if is_for_shelf else own
    newest = select(clubs.c.id).where(clubs.c.id.in_(own)).order_by(clubs.c.created.desc())
    found = []
    for club_id in db.scalars(newest.limit(most)).all():
        try:
            found.append(load(db, club_id, device))
        except GamechestError:
            continue  # one damaged night must not cost a device its shelf
    return found


def put_away(db: Connection, club_id: str, device: str) -> None:
    own = update(club_members).filter_by(club_id=club_id, owner=device)
    db.execute(own.values(is_shelved=False))


def shelve(db: Connection, club_id: str) -> None:
    db.execute(update(club_members).filter_by(club_id=club_id).values(is_shelved=True))


def add_tables(
    db: Connection, club_id: str, boards: Sequence[Board], records: Sequence[MatchRecord]
) -> None:
    """Each is linked to its players, so that even a real board's result reaches their records."""
    players = db.execute(select(club_members).filter_by(club_id=club_id, is_player=True)).all()
    own = {"key": None, "name": None, "is_host": False, "is_shelved": False, "used": time.time()}
    for board, record in zip(boards, records, strict=True):
        queries.add_match(db, record)
        for row in (each for each in players if each.entrant in board.players):
            seat = {"table_id": board.table, "person": board.players.index(row.entrant)}
            db.execute(insert(members), own | seat | {"owner": row.owner})


def correct(db: Connection, table_id: str, verdict: Verdict) -> None:
    """Going back to an earlier result brings back its reason as well."""
    own = select(superseded.c.outcome).filter_by(table_id=table_id).order_by(superseded.c.number)
    standing = select(results.c.outcome).filter_by(table_id=table_id)
    earlier = [*db.scalars(own), db.scalar(standing)]
    row = {"table_id": table_id, "number": len(earlier), "outcome": earlier[-1]}
    db.execute(insert(superseded), row | {"until": time.time()})
    same = (it for it in map(rows.read_outcome, earlier) if Verdict.of(it) == verdict)
    outcome = next(same, verdict.outcome)
    changed = {"outcome": outcome_json(outcome), "counts": not verdict.is_forfeit}
    db.execute(update(results).filter_by(table_id=table_id).values(changed))
    listings.forget_summaries(db, listings.links_at(table_id))


def remove(db: Connection, club: Club) -> list[str]:
    """Its finished games stay their players'. Returns the tables that went with it."""
    unfinished = [board.table for board in club.unfinished]
    for table in unfinished:
        queries.delete_table(db, table)
    db.execute(delete(clubs).filter_by(id=club.id))
    return unfinished
