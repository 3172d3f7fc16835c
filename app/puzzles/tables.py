"""Puzzles, and how each player did at them."""

from sqlalchemy import (
    JSON,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
)

from app.platform.database.columns import Moment, metadata

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    # Null unless it is a daily one.
    Column("date", Date),
    # From 1 to 7. Null for one that was made of a player's own mistake.
    Column("level", SmallInteger),
    Column("rules_version", Integer, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("position", JSON, nullable=False),
    Column("goal", JSON, nullable=False),
    UniqueConstraint("game", "date"),
    Index(None, "game", "level", "date", "id"),
)

puzzle_results = Table(
    "puzzle_results",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("puzzle_id", Text, ForeignKey("puzzles.id"), primary_key=True, index=True),
    Column("tries", Integer, nullable=False),
    # A digest of the latest try, so that one which is sent again counts once.
    Column("last_try", Text, nullable=False),
    # failed, solved or shown. The last two are final.
    Column("outcome", Text, nullable=False),
    Column("tried_at", Moment, nullable=False),
)
