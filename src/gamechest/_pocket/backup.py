"""Writing the backup of all of a pocket's players and games."""

import json
from collections import defaultdict
from dataclasses import asdict
from itertools import chain
from typing import Any

from fastapi import APIRouter
from sqlalchemy import Connection, Row, select

from gamechest._core.types import Json
from gamechest._server import backup_file
from gamechest._server.routes.dependencies import Device, ServicesDep
from gamechest._server.store import rows
from gamechest._server.store.players import registry
from gamechest._server.store.schema import (
    MATCH_STARTED,
    listings,
    matches,
    members,
    results,
    steps,
    tables,
)

# Not the full chest's, where a device must not be told the secrets of its unfinished games.
router = APIRouter(prefix="/_page/backup")


@router.get("")
async def backup(device: Device, services: ServicesDep) -> Json:
    return {"text": await services.store.read(lambda db: text_of(db, device))}


def text_of(db: Connection, device: str) -> str:
    """In ASCII, which comes to no harm whatever an editor saves it as."""
    ids = db.scalars(select(tables.c.id).order_by(tables.c.created, tables.c.id)).all()
    players = [player._asdict() for player in registry.held_by(db, device)]
    header = {"backup": backup_file.FORMAT, "tables": len(ids), "players": players}
    lines = (_table(db, table_id) for table_id in ids)
    return "".join(
        json.dumps(line, separators=(",", ":")) + "\n" for line in chain([header], lines)
    )


def _table(db: Connection, table_id: str) -> Json:
    query = select(matches, tables, MATCH_STARTED).join(tables).where(tables.c.id == table_id)
    played = db.execute(query.order_by(matches.c.number)).all()
    roster = rows.read_roster(played[-1])
    at_table = db.execute(select(members).filter_by(table_id=table_id)).all()
    players = {member.person: member.owner for member in at_table if member.key is None}
    lines = list(db.scalars(select(steps.c.step).filter_by(table_id=table_id).order_by(steps.c.at)))
    ends, ended = [*(later.at - 1 for later in played[1:]), None], _results(db, table_id)
    return {
        "id": table_id,
        "is_shelved": any(member.is_shelved for member in at_table),
        "people": {
            n: {"name": it.name, "player": players.get(n)} for n, it in roster.people.items()
        },
        "next_person": roster.next_person_id,
        "hints": roster.hints,
        "handovers": [asdict(each) for each in roster.handovers],
        "matches": [
            _match(row) | {"steps": lines[row.at : end], "result": ended.get(row.number)}
            for row, end in zip(played, ends, strict=True)
        ],
    }


def _match(row: Row[Any]) -> Json:
    started = rows.in_utc(row.started).timestamp()
    return {"started": started, "settings": row.settings, "seats": row.seats, "header": row.header}


def _results(db: Connection, table_id: str) -> dict[int, Json]:
    players: dict[str, Json] = defaultdict(dict)
    query = (
        select(listings).join(results).where(results.c.table_id == table_id, listings.c.is_player)
    )
    for listing in db.execute(query):
        players[listing.link][listing.owner] = listing.seats
    return {
        row.number: {
            "ended": rows.in_utc(row.ended).timestamp(),
            "counts": row.counts,
            "seats": row.seats,
            "players": players[row.link],
        }
        for row in db.execute(select(results).filter_by(table_id=table_id))
    }
