"""Rooms, and the journal of their moves."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    SmallInteger,
    Table,
    Text,
)

from app.store.schema.base import Moment, RoomId, metadata

rooms = Table(
    "rooms",
    metadata,
    Column("id", RoomId, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    # Raised by whoever takes the room over. Only the holder of the current epoch may write.
    Column("epoch", BigInteger, nullable=False),
    Column("epoch_at", Moment, nullable=False, index=True),
    # A rooms.lobby.Lobby.
    Column("lobby", JSON, nullable=False),
    # The current or last match.
    Column("match_id", Text),
    Column("created_at", Moment, nullable=False),
    # Updated by a load, a change to the lobby and the end of a round, but not by every move.
    Column("active_at", Moment, nullable=False),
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
    sqlite_with_rowid=False,
)
