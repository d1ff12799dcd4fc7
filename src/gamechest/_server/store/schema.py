"""The database as it is today. Any change here needs a migration, and a test holds them equal."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    func,
    select,
    text,
)

REVISION = "6"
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
    # A random id to show the match by. Unlike the table's, it gives no seat.
    Column("link", String(32), unique=True, index=True),
)

players = Table(
    "players",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", String, nullable=False),
    Column("badge", String(32), nullable=False),
    Column("created", Float, nullable=False),
    # Her listings that are `is_summed`, summed. NULL means that all must be summed afresh.
    Column("summary", JSON(none_as_null=True)),
    Column("version", Integer, nullable=False, server_default="0"),
)

# A device is the hash of its key. Below, an `owner` is a device or a player's id.
device_players = Table(
    "device_players",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("player", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
)

# Which of a table's people is which player, and is held by which device.
members = Table(
    "members",
    metadata,
    _table_id(),
    Column("person", Integer, primary_key=True, autoincrement=False),
    Column("owner", String(64), primary_key=True),
    # For a device, the hash of its key to the table, and the person's name. NULL for a player.
    Column("key", String(64)),
    Column("name", String),
    Column("is_host", Boolean, nullable=False),
    Column("is_shelved", Boolean, nullable=False),
    Column("used", Float, nullable=False),
    Index("ix_members_shelf", "owner", "is_shelved", "used"),
)

# Each owner's index of results, with the seats that were hers.
listings = Table(
    "listings",
    metadata,
    Column("link", ForeignKey("results.link", ondelete="CASCADE"), primary_key=True),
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

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False),
    Column("game", String(64), nullable=False),
    Column("puzzle", JSON, nullable=False),
    Column("is_own", Boolean, nullable=False),
    Column("due", Float),
    Column("owed", Integer, nullable=False),
    Index("ix_puzzles_due", "owner", "game", "due"),
)

# Codes that copy a player, or all that a device remembers. They are stored hashed.
player_codes = Table(
    "player_codes",
    metadata,
    Column("code", String(64), primary_key=True),
    Column("owner", String(64), nullable=False, index=True),
    Column("expires", Float, nullable=False),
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

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("created", Float, nullable=False),
    Column("night", JSON, nullable=False),
)


def _club_id() -> Column[str]:
    return Column("club_id", ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True)


# Which devices and players hold which entrant of a club night. Entrant -1 is its host.
club_members = Table(
    "club_members",
    metadata,
    _club_id(),
    Column("entrant", Integer, primary_key=True, autoincrement=False),
    Column("owner", String(64), primary_key=True, index=True),
    Column("is_player", Boolean, nullable=False),
    Column("is_shelved", Boolean, nullable=False),
)

# A short code has no entrant. A pass, which is stored hashed, gives a device one.
club_codes = Table(
    "club_codes",
    metadata,
    Column("code", String(64), primary_key=True),
    _club_id(),
    Column("entrant", Integer),
    Column("expires", Float, nullable=False),
)

# What each board's result was before each of its host's corrections.
superseded = Table(
    "superseded",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("outcome", JSON, nullable=False),
    Column("until", Float, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    _table_id(),
    Column("server", String(32), primary_key=True),
    Column("news", JSON, nullable=False),
    Column("seen", DateTime(timezone=True), nullable=False),
)

# The first match begins with its table, and each later one with a row of its own in `steps`.
MATCH_STARTED = func.coalesce(
    select(steps.c.made)
    .where(steps.c.table_id == matches.c.table_id, steps.c.at == matches.c.at)
    .scalar_subquery(),
    tables.c.created,
).label("started")

DURABLE = (
    *(tables, matches, steps, results, superseded, clubs, club_members),
    *(players, device_players, members, listings, puzzles),
)
"""What a backup must hold. The rest expires within a day."""


def create(db: Connection) -> None:
    """Build what the migrations would, without the time that Alembic takes to load."""
    metadata.create_all(db)
    db.execute(text("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)"))
    db.execute(text("INSERT INTO alembic_version VALUES (:it)"), {"it": REVISION})
