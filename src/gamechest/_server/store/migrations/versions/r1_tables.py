"""Tables, their matches and the steps of those."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(32), primary_key=True),
        Column("host_key", String(64), nullable=False),
        Column("created", DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "matches",
        _table_id(),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("at", Integer, nullable=False),
        Column("header", JSON, nullable=False),
        Column("seats", JSON, nullable=False),
    )
    op.create_table(
        "steps",
        _table_id(),
        Column("at", Integer, primary_key=True, autoincrement=False),
        Column("step", JSON, nullable=False),
        Column("made", DateTime(timezone=True), nullable=False),
        sqlite_with_rowid=False,
    )


def _table_id() -> Column[str]:
    table = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String(32), table, primary_key=True)
