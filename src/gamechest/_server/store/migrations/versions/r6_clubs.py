"""Club nights, and the results that their hosts have corrected."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("id", String(32), primary_key=True),
        Column("created", Float, nullable=False),
        Column("night", JSON, nullable=False),
    )
    op.create_table(
        "club_members",
        _part_of("clubs", "club_id"),
        Column("entrant", Integer, primary_key=True, autoincrement=False),
        Column("owner", String(64), primary_key=True, index=True),
        Column("is_player", Boolean, nullable=False),
        Column("is_shelved", Boolean, nullable=False),
    )
    op.create_table(
        "club_codes",
        Column("code", String(64), primary_key=True),
        _part_of("clubs", "club_id"),
        Column("entrant", Integer),
        Column("expires", Float, nullable=False),
    )
    op.create_table(
        "superseded",
        _part_of("tables", "table_id"),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("outcome", JSON, nullable=False),
        Column("until", Float, nullable=False),
    )


def _part_of(table: str, name: str) -> Column[str]:
    return Column(name, String(32), ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=True)
