"""Each owner's positions to practise, and when each is due."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from gamechest._core.errors import GamechestError
from gamechest._server.store.schema import listings, puzzles
from gamechest._tables.players.practice import Schedule
from gamechest._tables.players.puzzles import Puzzle


class Stored(NamedTuple):
    id: str
    game: str
    puzzle: Puzzle
    is_own: bool
    schedule: Schedule


def next_due(db: Connection, owner: str, game: str, besides: str | None) -> Stored | None:
    """One that has come back goes before a new one."""
    query = (
        select(puzzles.c.id)
        .filter_by(owner=owner, game=game)
        .where(puzzles.c.id != (besides or ""))
    )
    query = query.where(puzzles.c.due <= time.time()).order_by(puzzles.c.due.desc(), puzzles.c.id)
    puzzle_id = db.scalar(query.limit(1))
    return load(db, [owner], puzzle_id) if puzzle_id else None


def load(db: Connection, owners: Sequence[str], puzzle_id: str) -> Stored:
    query = select(puzzles).filter_by(id=puzzle_id).where(puzzles.c.owner.in_(owners))
    if (row := db.execute(query).first()) is None:
        raise GamechestError("not_found", "There is no such position.")
    puzzle = Puzzle.model_validate(row.puzzle)
    return Stored(row.id, row.game, puzzle, row.is_own, Schedule(row.due, row.owed))


def unpractised(db: Connection, owner: str, game: str) -> tuple[str, list[int]] | None:
    """The link of her latest game that has not been looked through, and her seats in it."""
    query = select(*listings.c["link", "seats"]).filter_by(
        owner=owner, game=game, is_practised=False
    )
    query = query.order_by(listings.c.ended.desc())
    row = db.execute(query.limit(1)).first()
    return row and (row.link, row.seats)


def solved_from_bots(db: Connection, owner: str, game: str) -> int:
    query = select(func.count()).select_from(puzzles)
    return db.scalar(query.filter_by(owner=owner, game=game, is_own=False, due=None)) or 0


def add(db: Connection, owner: str, game: str, found: Sequence[Puzzle], link: str | None) -> None:
    """With the `link` of her game that they are from, which two tabs may both have gone through."""
    unread = update(listings).filter_by(link=link, owner=owner, is_practised=False)
    if link and not db.execute(unread.values(is_practised=True)).rowcount:
        return
    for puzzle in found:
        # Ids rise, so that a reload shows the same position.
        puzzle_id = f"{time.time_ns():016x}{secrets.token_hex(4)}"
        row = {"id": puzzle_id, "owner": owner, "game": game, "is_own": bool(link)}
        db.execute(insert(puzzles), row | {"puzzle": puzzle.model_dump()} | Schedule()._asdict())


def reschedule(db: Connection, stored: Stored, schedule: Schedule) -> None:
    unchanged = update(puzzles).filter_by(id=stored.id, due=stored.schedule.due)
    db.execute(unchanged.values(schedule._asdict()))
