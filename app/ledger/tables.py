"""The ledger, and the summaries that make it quick to look up.

A participant's id is a player's, or a bot's such as "easy/2". A merge rewrites none of the ledger's
ids: whoever reads one looks up whom that player has become.
"""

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
    text,
    true,
)

from app.platform.database.columns import Moment, RoomId, metadata

# Everyone who has been in a room, if only to watch.
room_members = Table(
    "room_members",
    metadata,
    Column("room_id", RoomId, ForeignKey("rooms.id"), primary_key=True, autoincrement=False),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
    Column("colour", SmallInteger, nullable=False),
    Column("joined_at", Moment, nullable=False),
    # When they were last known to be connected, and whether they then still were.
    Column("seen_at", Moment, nullable=False),
    Column("connected", Boolean, nullable=False, server_default=false()),
    # In a row, since they last acted.
    Column("missed_turns", SmallInteger, nullable=False, server_default="0"),
    # False for a name that someone else added. Such a player has no token.
    Column("has_device", Boolean, nullable=False, server_default=true()),
)

_IS_STALE = text("stale")

# The rounds that people agreed to play, whoever came and went.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room_id", RoomId, ForeignKey("rooms.id"), nullable=False),
    Column("game", Text, nullable=False),
    # playing, finished or abandoned.
    Column("status", Text, nullable=False, index=True),
    # A move was taken back, so it counts for nothing.
    Column("practice", Boolean, nullable=False, server_default=false()),
    # It was scored on the pad. It has one part with no seed and no moves, a seating for everyone
    # who has played, and a result from its first round on.
    Column("real_cards", Boolean, nullable=False, server_default=false()),
    Column("started_at", Moment, nullable=False),
    Column("ended_at", Moment),
    # Its summaries are to be made again.
    Column("stale", Boolean, nullable=False, server_default=false()),
    Index(None, "room_id", "started_at", "id"),
    Index(None, "room_id", "game", "started_at", "id"),
    Index("ix_matches_stale", "started_at", sqlite_where=_IS_STALE, postgresql_where=_IS_STALE),
)

# What the engine plays: a stretch of a match with one set of seats. The first has the match's id.
parts = Table(
    "parts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("match_id", Text, ForeignKey("matches.id"), nullable=False, index=True),
    # Every house rule, with the rounds that were left.
    Column("rules", JSON, nullable=False),
    Column("rules_version", Integer, nullable=False),
    # Never leaves the server.
    Column("seed", LargeBinary, nullable=False),
    # Null if the seed chose.
    Column("first_dealer", SmallInteger),
    # Its moves are this room's journal rows after first_seq, up to last_seq.
    Column("room_id", RoomId, nullable=False),
    Column("first_seq", BigInteger, nullable=False),
    Column("last_seq", BigInteger),
    # As in the journal, for when no move says.
    Column("waiting", SmallInteger, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("ended_at", Moment),
)

# Who took which seat: first the line-up that a part began with, and then each hand-over.
seatings = Table(
    "seatings",
    metadata,
    Column("part_id", Text, ForeignKey("parts.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", SmallInteger, nullable=False),
    Column("holder", Text, nullable=False),
    # The holder, unless a host has passed their place on.
    Column("counts_for", Text, nullable=False),
    # The part's round and that round's next move, from 1. The round is 0 for the first line-up.
    Column("round", SmallInteger, nullable=False),
    Column("move", Integer),
)

rounds = Table(
    "rounds",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    # From 1, straight through the match.
    Column("round", SmallInteger, primary_key=True, autoincrement=False),
    Column("part_id", Text, nullable=False),
    # It orders a match's rounds. With real cards it is `round`, or that of the round corrected.
    Column("last_seq", BigInteger, nullable=False),
    Column("is_double", Boolean, nullable=False),
    # Its entry was struck out, so it counts for nothing.
    Column("struck", Boolean, nullable=False, server_default=false()),
    # Where it falls in the room's tally. Seasons and sittings are numbered from 1.
    Column("room_id", RoomId, nullable=False),
    Column("season", Integer, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("ended_at", Moment, nullable=False),
    Index(None, "room_id", "sitting", "ended_at"),
)

scores = Table(
    "scores",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id"), primary_key=True),
    Column("round", SmallInteger, primary_key=True, autoincrement=False),
    # With real cards, the order of play from the dealer.
    Column("seat", SmallInteger, primary_key=True, autoincrement=False),
    Column("participant", Text, nullable=False),
    Column("points", Integer, nullable=False),
    # Already taken off the points.
    Column("penalty", Integer, nullable=False),
)

# What hosts have entered in a room's tally.
tally_entries = Table(
    "tally_entries",
    metadata,
    Column("room_id", RoomId, ForeignKey("rooms.id"), primary_key=True, autoincrement=False),
    # Chosen by the sender, so that an entry is stored once however late it is sent again.
    Column("key", Text, primary_key=True),
    # season, adjustment, pass or round.
    Column("kind", Text, nullable=False),
    # The season that it falls in, or begins.
    Column("season", Integer, nullable=False),
    Column("entered_at", Moment, nullable=False),
    Column("entered_by", Text, ForeignKey("players.id"), index=True),
    # Whose points were adjusted, or who was passed the place of `former_id`.
    Column("player_id", Text, ForeignKey("players.id"), index=True),
    Column("former_id", Text, ForeignKey("players.id"), index=True),
    Column("game", Text),
    Column("points", Integer),
    Column("note", Text),
    # The round with real cards that it entered.
    Column("match_id", Text),
    Column("round", SmallInteger),
    Column("struck_by", Text),
    Index(None, "room_id", "season"),
)

# The rest are summaries, which can be thrown away. Their indexes end in the columns that a lookup
# needs, so that it reads nothing else.

# A match's lines. The figures are null unless the match counts and the line has a result.
results = Table(
    "results",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("number", SmallInteger, primary_key=True, autoincrement=False),
    # Whose own history it is in, and whose place in the room. They differ after a place is passed.
    Column("player_id", Text),
    Column("line", Text),
    # The level, if it is a bot's.
    Column("bot", Text),
    Column("room_id", RoomId, nullable=False),
    Column("game", Text, nullable=False),
    Column("with_bots", Boolean, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("ended_at", Moment),
    Column("result", Text),
    Column("points", Integer),
    Column("doubles", SmallInteger),
    Index(None, "player_id", "started_at", "match_id"),
    Index(None, "player_id", "game", "started_at", "match_id"),
    Index(None, "player_id", "room_id", "started_at", "match_id", "game"),
    Index(
        "ix_results_of_player",
        *("player_id", "game", "with_bots", "ended_at", "result", "points", "doubles"),
    ),
    Index(
        "ix_results_in_room",
        *("line", "room_id", "game", "with_bots", "result", "points", "doubles"),
    ),
)

# Each pair of people in each match, both ways round.
meetings = Table(
    "meetings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("friend_id", Text, primary_key=True),
    Column("started_at", Moment, primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("room_id", RoomId, nullable=False),
    Column("with_bots", Boolean, nullable=False),
    # The player's points less the friend's, if both have a result.
    Column("lead", Integer),
    Index("ix_meetings", "player_id", "started_at", "match_id", "friend_id", "game", "room_id"),
    Index("ix_meetings_leads", "player_id", "friend_id", "game", "with_bots", "lead"),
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

# The scores of a room's earlier sittings. The tally reads any later ones from the ledger itself.
sitting_sums = Table(
    "sitting_sums",
    metadata,
    Column("room_id", RoomId, primary_key=True, autoincrement=False),
    Column("sitting", Integer, primary_key=True, autoincrement=False),
    Column("season", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, primary_key=True),
    Column("participant", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
)
