"""Players, and the secrets that their devices are known by."""

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    Integer,
    SmallInteger,
    Table,
    Text,
)

from app.platform.database.columns import Moment, RoomId, metadata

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
    Column("merged_into", Text, ForeignKey("players.id"), index=True),
    # The id of the emblem that they chose.
    Column("face", SmallInteger),
    # When they took a name that does not look like their last.
    Column("named_at", Moment),
    # Raised with changed_at, so that older news of a player can be told from newer.
    Column("revision", Integer, nullable=False, server_default="0"),
    # Set while the operator has them banned.
    Column("banned_at", Moment),
    # When they last came to the site, to within a day. Null until a day after they signed up.
    Column("visited_at", Moment),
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
    # The hash of the key that a transfer was used with. Only that key can use it again.
    Column("used_with", Text),
)

# A browser's request to be signed in as a member of a room, for one of their devices to approve.
sign_in_requests = Table(
    "sign_in_requests",
    metadata,
    Column("id", Text, primary_key=True),
    # Of the asker's secret, which an approval turns into a pass.
    Column("hash", Text, nullable=False, unique=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("room_id", RoomId, ForeignKey("rooms.id"), nullable=False),
    # The number that both screens show.
    Column("number", SmallInteger, nullable=False),
    # waiting, approved, mismatched or refused.
    Column("status", Text, nullable=False),
    Column("created_at", Moment, nullable=False, index=True),
    Index(None, "player_id", "created_at"),
)
