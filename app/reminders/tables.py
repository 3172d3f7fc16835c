"""Where reminders are sent, which of them people want, and the keys that sign them."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, SmallInteger, Table, Text

from app.platform.database.columns import Moment, RoomId, metadata

# One row, made when it is first needed. Every subscription is tied to its public key.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", SmallInteger, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
    Column("public_key", Text, nullable=False),
)

# It hangs on the device's token, so it follows a merge and goes with a sign-out or a deletion.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    # The host name that the browser knows this site by. Push services ask who is sending.
    Column("site", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
)

# Someone who has no row for a room wants all of its reminders.
reminder_choices = Table(
    "reminder_choices",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("room_id", RoomId, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("friends", Boolean, nullable=False),
    Column("turn", Boolean, nullable=False),
    Column("time", Boolean, nullable=False),
    Index(None, "room_id"),
)
