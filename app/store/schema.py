"""The schema. A change here needs a migration in migrations/versions/."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    TypeDecorator,
)


class Moment(TypeDecorator[datetime]):
    """A time in UTC, which SQLite would hand back without its zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=value.tzinfo or UTC)


# SQLite numbers rows by itself only for a key of the type INTEGER.
_RoomId = BigInteger().with_variant(Integer, "sqlite")

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    # Null once the player has deleted themselves.
    Column("name", Text),
    # The name as a search finds it: see user_text.search_key.
    Column("name_key", Text),
    Column("created_at", Moment, nullable=False),
    # Set by a rename, a merge or a deletion. Nodes poll it to tell their live rooms.
    Column("changed_at", Moment, index=True),
    # The player that this one was merged into. It never names another merged player.
    Column("merged_into", Text, ForeignKey("players.id")),
)

# One for each device that a player is signed in on.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", Moment, nullable=False),
)

# A secret that signs a device in: a transfer link's, or a recovery code.
passes = Table(
    "passes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    # transfer or recovery.
    Column("kind", Text, nullable=False),
    # Null for a recovery code, which lasts until it is replaced.
    Column("expires_at", Moment),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", _RoomId, primary_key=True),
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
    Column("room_id", _RoomId, primary_key=True, autoincrement=False),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("seat", SmallInteger, nullable=False),
    # JSON.
    Column("move", Text, nullable=False),
    # Made for a person who was away, or whose time ran out.
    Column("stand_in", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room_id", _RoomId, ForeignKey("rooms.id"), nullable=False),
    Column("game", Text, nullable=False),
    # Every house rule, defaults included.
    Column("rules", JSON, nullable=False),
    Column("rules_version", Integer, nullable=False),
    # Never leaves the server.
    Column("seed", LargeBinary, nullable=False),
    # playing, finished or abandoned.
    Column("status", Text, nullable=False, index=True),
    # The match's moves are the room's journal rows after first_seq, up to last_seq.
    Column("first_seq", BigInteger, nullable=False),
    Column("last_seq", BigInteger),
    # A list of seats.
    Column("winners", JSON, nullable=False),
    # A bot had a seat at the start. Such matches are counted apart.
    Column("with_bots", Boolean, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("ended_at", Moment),
    Index(None, "room_id", "started_at", "id"),
    Index(None, "room_id", "game", "started_at", "id"),
)

# Who holds each seat now, or held it at the end: a player, or a bot of some level.
match_seats = Table(
    "match_seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id")),
    Column("bot", Text),
)

# Everyone who has held a seat in a match, if only for a part of it.
match_players = Table(
    "match_players",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("seat", SmallInteger, nullable=False),
    # Copied from the match, so that a page of one player's matches is one range of an index.
    Column("room_id", _RoomId, nullable=False),
    Column("game", Text, nullable=False),
    Column("started_at", Moment, nullable=False),
    # The seat's result, once the match has finished, for the last person who held it.
    Column("total", Integer),
    Column("won", Boolean),
    # Double games won.
    Column("doubles", SmallInteger),
    Index(None, "player_id", "started_at", "match_id"),
    Index(None, "player_id", "game", "started_at", "match_id"),
    Index(None, "player_id", "room_id", "started_at", "match_id", "game"),
)

# A seat that changed hands during a match.
handovers = Table(
    "handovers",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    # From 0, in the order that they happened.
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("round", SmallInteger, nullable=False),
    Column("seat", SmallInteger, nullable=False),
    Column("from_player_id", Text, ForeignKey("players.id")),
    Column("from_bot", Text),
    Column("to_player_id", Text, ForeignKey("players.id")),
    Column("to_bot", Text),
)

round_scores = Table(
    "round_scores",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("round", SmallInteger, primary_key=True, autoincrement=False),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    Column("score", Integer, nullable=False),
    # The seat's running total, this round included.
    Column("total", Integer, nullable=False),
    # Already taken off the score.
    Column("penalty", Integer, nullable=False),
    # The same for every seat: whether the round was a double game, and the move that ended it.
    Column("is_double", Boolean, nullable=False),
    Column("last_seq", BigInteger, nullable=False),
)

# The tables below only sum up match_players, so they have no foreign keys to check.
# history/aggregates.py keeps them up to date.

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
    Column("room_id", _RoomId, nullable=False),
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
        Column("room_id", _RoomId, primary_key=True, autoincrement=False),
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
