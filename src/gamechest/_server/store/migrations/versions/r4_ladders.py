"""Each stored bot of a game whose ladder had eight levels gets the level nearest in strength."""

import json
from typing import Any

from alembic import op
from sqlalchemy import JSON, Connection, Text, cast, column, select, table, update

from gamechest._core.game import all_games
from gamechest._core.types import Json

revision = "4"
down_revision = "3"

_KEY = "table_id", "number"
_matches = table("matches", *map(column, _KEY), column("header", JSON), column("seats", JSON))
_results = table("results", *map(column, _KEY), column("game"), column("seats", JSON))

# A row of another game is left as it is, and so is a damaged one.
_LEFT_ALONE = ValueError, LookupError, TypeError, AttributeError


def upgrade() -> None:
    db = op.get_bind()
    ladders = {game.id: (0, *game.former_levels) for game in all_games() if game.former_levels}
    for row in _with_bots(db, _matches, cast(_matches.c.header, Text).label("header")):
        try:
            header, seats = json.loads(row.header), json.loads(row.seats)
            ladder = ladders[header["game"]]
            named = [
                _moved(seat | {"name": name}, ladder)
                for seat, name in zip(seats, header["names"], strict=True)
            ]
            changed = {
                "header": header | {"names": [seat["name"] for seat in named]},
                "seats": [_moved(seat, ladder) for seat in seats],
            }
        except _LEFT_ALONE:
            continue
        db.execute(update(_matches).filter_by(table_id=row.table_id, number=row.number), changed)
    for row in _with_bots(db, _results, _results.c.game):
        try:
            changed = {"seats": [_moved(seat, ladders[row.game]) for seat in json.loads(row.seats)]}
        except _LEFT_ALONE:
            continue
        db.execute(update(_results).filter_by(table_id=row.table_id, number=row.number), changed)


def _with_bots(db: Connection, rows: Any, also: Any) -> Any:
    seats = cast(rows.c.seats, Text)
    query = select(*rows.c[_KEY], seats.label("seats"), also).where(seats.contains('"bot"'))
    return db.execute(query).all()


def _moved(seat: Json, ladder: tuple[int, ...]) -> Json:
    if "bot" not in seat:
        return seat
    level, is_named_by_level = ladder[seat["bot"]], seat.get("name") == f"Bot, level {seat['bot']}"
    return seat | {"bot": level} | ({"name": f"Bot, level {level}"} if is_named_by_level else {})
