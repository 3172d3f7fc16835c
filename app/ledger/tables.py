"""Matches: who played them, and how each round was scored."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    SmallInteger,
    Table,
    Text,
    false,
)

from app.platform.database.columns import Moment, RoomId, metadata

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room_id", RoomId, ForeignKey("rooms.id"), nullable=False),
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
    # A move was taken back. Such matches are in no standings.
    Column("practice", Boolean, nullable=False, server_default=false()),
    Column("started_at", Moment, nullable=False),
    Column("ended_at", Moment),
    # The first match of the evening that this one goes on with. Null for that first match.
    Column("chain_id", Text, index=True),
    # Null if the seed chose.
    Column("first_dealer", SmallInteger),
    Index(None, "room_id", "started_at", "id"),
    Index(None, "room_id", "game", "started_at", "id"),
)

# Who holds each seat now, or held it at the end: a player, or a bot of some level.
match_seats = Table(
    "match_seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id"), index=True),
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
    Column("room_id", RoomId, nullable=False),
    Column("game", Text, nullable=False),
    Column("started_at", Moment, nullable=False),
    # The seat's result, once the match has finished, for the last person who held it.
    Column("total", Integer),
    Column("won", Boolean),
    # The double games won and the points of their own rounds, once the match has finished. Null
    # for someone who has neither a result nor a round.
    Column("doubles", SmallInteger),
    Column("points", Integer),
    # Whose place in the room's standings this adds to, if the host has passed their line on.
    Column("passed_to", Text, index=True),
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
    Column("from_player_id", Text, ForeignKey("players.id"), index=True),
    Column("from_bot", Text),
    Column("to_player_id", Text, ForeignKey("players.id"), index=True),
    Column("to_bot", Text),
    # The room's last move before it. Null if only the round was recorded.
    Column("after_seq", BigInteger),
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
    # Whom the score counts for: the last person who had held the seat, or else a bot of this level.
    Column("player_id", Text),
    Column("bot", Text),
    # Where it falls in the room's tally. Seasons and sittings are numbered from 1.
    Column("room_id", RoomId, nullable=False),
    Column("season", Integer, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("ended_at", Moment, nullable=False),
    Index(None, "room_id", "sitting", "ended_at"),
)
