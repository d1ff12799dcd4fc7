"""Players, what each device and player has played, and a link for every result."""

import secrets

from alembic import op
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    String,
    bindparam,
    column,
    select,
    table,
    update,
)

revision = "5"
down_revision = "4"

_results = table("results", column("table_id"), column("number"), column("link"))


def upgrade() -> None:
    _add_links()
    op.create_table(
        "players",
        Column("id", String(32), primary_key=True),
        Column("name", String, nullable=False),
        Column("badge", String(32), nullable=False),
        Column("created", Float, nullable=False),
        Column("summary", JSON),
        Column("version", Integer, nullable=False, server_default="0"),
    )
    player = ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "device_players",
        Column("device", String(64), primary_key=True),
        Column("player", String(32), player, primary_key=True, index=True),
    )
    op.create_table(
        "members",
        Column(
            "table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("person", Integer, primary_key=True, autoincrement=False),
        Column("owner", String(64), primary_key=True),
        Column("key", String(64)),
        Column("name", String),
        Column("is_host", Boolean, nullable=False),
        Column("is_shelved", Boolean, nullable=False),
        Column("used", Float, nullable=False),
        Index("ix_members_shelf", "owner", "is_shelved", "used"),
    )
    op.create_table(
        "listings",
        Column(
            "link", String(32), ForeignKey("results.link", ondelete="CASCADE"), primary_key=True
        ),
        Column("owner", String(64), primary_key=True),
        Column("game", String(64), nullable=False),
        Column("ended", Float, nullable=False),
        Column("seats", JSON, nullable=False),
        Column("is_player", Boolean, nullable=False),
        Column("is_summed", Boolean, nullable=False),
        Column("is_practised", Boolean, nullable=False),
        Index("ix_listings_latest", "owner", "ended", "link"),
        Index("ix_listings_game", "owner", "game", "ended", "link"),
        Index("ix_listings_summed", "owner", "is_summed", "ended"),
    )
    op.create_table(
        "puzzles",
        Column("id", String(32), primary_key=True),
        Column("owner", String(64), nullable=False),
        Column("game", String(64), nullable=False),
        Column("puzzle", JSON, nullable=False),
        Column("is_own", Boolean, nullable=False),
        Column("due", Float),
        Column("owed", Integer, nullable=False),
        Index("ix_puzzles_due", "owner", "game", "due"),
    )
    op.create_table(
        "player_codes",
        Column("code", String(64), primary_key=True),
        Column("owner", String(64), nullable=False, index=True),
        Column("expires", Float, nullable=False),
    )


def _add_links() -> None:
    op.add_column("results", Column("link", String(32)))
    db = op.get_bind()
    links = [
        {"table": table_id, "match": number, "new": secrets.token_hex(12)}
        for table_id, number in db.execute(select(*_results.c["table_id", "number"]))
    ]
    one = update(_results).filter_by(table_id=bindparam("table"), number=bindparam("match"))
    if links:
        db.execute(one.values(link=bindparam("new")), links)
    op.create_index("ix_results_link", "results", ["link"], unique=True)
