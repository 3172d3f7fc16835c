"""A room's tally: the sums of its rounds, and what its hosts have entered by hand."""

from sqlalchemy import Column, ForeignKey, Index, Integer, Table, Text

from app.platform.database.columns import Moment, RoomId, metadata

# The sums of round_scores, so that no tally has to read a whole history.
tally_lines = Table(
    "tally_lines",
    metadata,
    Column("room_id", RoomId, primary_key=True, autoincrement=False),
    # 0 for the whole season.
    Column("sitting", Integer, primary_key=True, autoincrement=False),
    Column("season", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, primary_key=True),
    # A player's id, or a bot's level and seat, as in "easy/2".
    Column("line", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Index(None, "line", "sitting"),
)

tally_entries = Table(
    "tally_entries",
    metadata,
    Column("room_id", RoomId, ForeignKey("rooms.id"), primary_key=True, autoincrement=False),
    # Chosen by the sender, so that an entry which is sent twice is stored once.
    Column("key", Text, primary_key=True),
    # season, adjustment or pass.
    Column("kind", Text, nullable=False),
    # The season that it falls in, or begins.
    Column("season", Integer, nullable=False),
    Column("entered_at", Moment, nullable=False),
    Column("entered_by", Text, ForeignKey("players.id"), index=True),
    # Whose points were adjusted, or who was passed the line of `former_id`.
    Column("player_id", Text, ForeignKey("players.id"), index=True),
    Column("former_id", Text, ForeignKey("players.id"), index=True),
    Column("game", Text),
    Column("points", Integer),
    Column("note", Text),
    Index(None, "room_id", "season"),
)
