"""Tables that only sum up the others, and so have no foreign keys to check.

history/aggregates.py keeps them.
"""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Index,
    Integer,
    Table,
    Text,
)

from app.platform.database.columns import Moment, RoomId, metadata

# Each pair of people in each match, both ways round. The indexes end in the columns that a lookup
# filters on, so that it reads nothing else.
meetings = Table(
    "meetings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("friend_id", Text, primary_key=True),
    Column("started_at", Moment, primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("room_id", RoomId, nullable=False),
    Index("ix_meetings", "player_id", "started_at", "match_id", "friend_id", "game", "room_id"),
    sqlite_with_rowid=False,
)

# Each pair who have met, both ways round, and when their latest match began.
friends = Table(
    "friends",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("friend_id", Text, primary_key=True),
    Column("met_at", Moment, nullable=False),
    # A copy of the friend's name key, without spaces. Joining thousands to `players` is too slow.
    Column("name_key", Text),
    Index(None, "player_id", "met_at", "friend_id", "name_key"),
)


def _tally(name: str, keys: list[Column[Any]], *counts: str) -> Table:
    """Counts over finished matches: by game, and with those against bots apart."""
    return Table(
        name,
        metadata,
        *keys,
        Column("game", Text, primary_key=True),
        Column("with_bots", Boolean, primary_key=True),
        *(Column(count, Integer, nullable=False) for count in counts),
    )


FIGURES = ("matches", "wins", "points", "doubles")

standings = _tally(
    "standings", [Column("player_id", Text, primary_key=True)], *FIGURES, "streak", "best_streak"
)

room_standings = _tally(
    "room_standings",
    [
        Column("room_id", RoomId, primary_key=True, autoincrement=False),
        Column("player_id", Text, primary_key=True, index=True),
    ],
    *FIGURES,
)

# How often a player's total was above, below or equal to a friend's.
records = _tally(
    "records",
    [Column("player_id", Text, primary_key=True), Column("friend_id", Text, primary_key=True)],
    "ahead",
    "behind",
    "level",
)
