"""The database as it is today. Any change here needs a migration, and a test holds them equal."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    DateTime,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    text,
)

REVISION = "4"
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
    # The roster, apart from its seats.
    Column("company", JSON),
    # The roster's version. A change names the version that it builds on, which settles races.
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

results = Table(
    "results",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Integer, nullable=False),
    Column("ended", DateTime(timezone=True), nullable=False),
    Column("game", String(64), nullable=False),
    Column("outcome", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
    Column("counts", Boolean, nullable=False),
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

DURABLE = (tables, matches, steps, results)
"""What a backup must hold. The rest expires within a day."""


def create(db: Connection) -> None:
    """Build what the migrations would, without the time that Alembic takes to load."""
    metadata.create_all(db)
    db.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)"))
    db.execute(text("INSERT INTO alembic_version VALUES (:it)"), {"it": REVISION})
