"""Players, and the secrets that their devices are known by."""

from sqlalchemy import (
    Column,
    ForeignKey,
    Table,
    Text,
)

from app.store.schema.base import Moment, metadata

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
