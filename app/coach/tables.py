"""What the coach has worked out."""

from sqlalchemy import JSON, Column, ForeignKey, Index, SmallInteger, Table, Text

from app.platform.database.columns import Moment, metadata

reviews = Table(
    "reviews",
    metadata,
    Column("part_id", Text, ForeignKey("parts.id", ondelete="CASCADE"), primary_key=True),
    Column("round", SmallInteger, primary_key=True, autoincrement=False),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    # The route's whole answer.
    Column("review", JSON, nullable=False),
    # Of the coach that made it. A review by an earlier one is worked out again.
    Column("edition", SmallInteger, nullable=False, server_default="1"),
    # Who made the moves. Null for a bot, and for a seat that changed hands in the round.
    Column("player_id", Text),
    Column("made_at", Moment),
    Index(None, "player_id", "made_at"),
)
