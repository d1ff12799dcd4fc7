"""The database as it is today. Any change here needs a migration, and a test holds them equal."""

from sqlalchemy import JSON, Column, DateTime, ForeignKey, Integer, MetaData, String, Table

REVISION = "1"
"""The newest migration. Knowing it spares each launch the time that Alembic takes to load."""

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("host_key", String(64), nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Integer, nullable=False),
    Column("header", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
)

# The primary key is what stops two writers from both making the next move.
steps = Table(
    "steps",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("at", Integer, primary_key=True, autoincrement=False),
    Column("step", JSON, nullable=False),
    Column("made", DateTime(timezone=True), nullable=False),
    sqlite_with_rowid=False,
)
