"""A table's people, its clock, its short codes, and who is connected through which server."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Float, ForeignKey, Integer, String

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("company", JSON))
    op.add_column("tables", Column("version", Integer, nullable=False, server_default="0"))
    op.add_column("tables", Column("clock_at", Integer, nullable=False, server_default="0"))
    op.add_column("tables", Column("clock_spent", Float, nullable=False, server_default="0"))
    op.add_column("matches", Column("settings", JSON))
    op.create_table(
        "codes",
        Column("code", String(64), primary_key=True),
        _table_id(is_indexed=True),
        Column("key", String(64)),
        Column("person", Integer),
        Column("expires", Float, nullable=False),
    )
    op.create_table(
        "presence",
        _table_id(is_indexed=False),
        Column("server", String(32), primary_key=True),
        Column("news", JSON, nullable=False),
        Column("seen", DateTime(timezone=True), nullable=False),
    )


def _table_id(is_indexed: bool) -> Column[str]:
    table = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String(32), table, primary_key=True, index=is_indexed)
