"""The database as it is today. Any change here needs a migration, and a test holds them equal."""

from sqlalchemy import JSON, Column, DateTime, Float, ForeignKey, Integer, MetaData, String, Table

REVISION = "2"
"""The newest migration. Knowing it spares each launch the time that Alembic takes to load."""

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("host_key", String(64), nullable=False),
    Column("created", DateTime(timezone=True), nullable=False),
    Column("company", JSON),
    # Grows with each change of company or seats, which names the version that it was made to.
    Column("version", Integer, nullable=False, server_default="0"),
    # The seconds that a running clock had spent on the turn after `clock_at`, when last noted.
    Column("clock_at", Integer, nullable=False, server_default="0"),
    Column("clock_spent", Float, nullable=False, server_default="0"),
)

matches = Table(
    "matches",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Integer, nullable=False),
    Column("header", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
    Column("settings", JSON),
)

# The primary key is what stops two writers from both making the next move.
steps = Table(
    "steps",
    metadata,
    _table_id(),
    Column("at", Integer, primary_key=True, autoincrement=False),
    Column("step", JSON, nullable=False),
    Column("made", DateTime(timezone=True), nullable=False),
    sqlite_with_rowid=False,
)

codes = Table(
    "codes",
    metadata,
    Column("code", String(64), primary_key=True),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("key", String(64)),
    Column("person", Integer),
    Column("expires", Float, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    _table_id(),
    Column("server", String(32), primary_key=True),
    Column("news", JSON, nullable=False),
    Column("seen", DateTime(timezone=True), nullable=False),
)
