"""Rooms, and the journal of their moves."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    SmallInteger,
    Table,
    Text,
    text,
)

from app.platform.database.columns import Moment, RoomId, metadata

_HAS_ALARM = text("wake_at IS NOT NULL")

rooms = Table(
    "rooms",
    metadata,
    Column("id", RoomId, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    # Raised by whoever takes the room over. Only the holder of the current epoch may write.
    Column("epoch", BigInteger, nullable=False),
    Column("epoch_at", Moment, nullable=False, index=True),
    # What `Lobby.to_stored` gives.
    Column("lobby", JSON, nullable=False),
    # The current or last match.
    Column("match_id", Text),
    Column("created_at", Moment, nullable=False),
    # Updated by a load, a change to the lobby and the end of a round, but not by every move.
    Column("active_at", Moment, nullable=False),
    # A copy of the lobby's name, and the same as a search finds it.
    Column("name", Text),
    Column("name_key", Text),
    # Set while the operator has it closed.
    Column("closed_at", Moment),
    # A search reads this in place of the wide rows.
    Index(None, "name_key", "id"),
    # When a slow game next has something to do. A copy of the lobby's, until a node puts it off.
    Column("wake_at", Moment),
    Index(None, "wake_at", sqlite_where=_HAS_ALARM, postgresql_where=_HAS_ALARM),
    # For a tournament's table, the room whose ledger has its match. A copy of the lobby's.
    Column("parent_id", RoomId, index=True),
)

# Every move in its complete form. There is no foreign key to check on each insert, because the
# writer has the room's row locked.
journal = Table(
    "journal",
    metadata,
    Column("room_id", RoomId, primary_key=True, autoincrement=False),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("seat", SmallInteger, nullable=False),
    # JSON.
    Column("move", Text, nullable=False),
    # Made for a person who was away, or whose time ran out.
    Column("stand_in", Boolean, nullable=False),
    # The seats that the match waits for after this move, a bit for each. If null, its part says.
    Column("waiting", SmallInteger),
    sqlite_with_rowid=False,
)

# The latest commands that took effect in each room.
receipts = Table(
    "receipts",
    metadata,
    Column("room_id", RoomId, primary_key=True, autoincrement=False),
    Column("slot", SmallInteger, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
    Column("at", Moment, nullable=False),
)

# The last few lines of each room's chat.
chat_lines = Table(
    "chat_lines",
    metadata,
    Column("room_id", RoomId, ForeignKey("rooms.id"), primary_key=True, autoincrement=False),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("text", Text, nullable=False),
    # A quick line's phrase.
    Column("code", Text),
    Column("said_at", Moment, nullable=False),
)

# The operator's latest notices to all tables. Nodes poll them.
site_notices = Table(
    "site_notices",
    metadata,
    Column("key", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("posted_at", Moment, nullable=False),
)
