"""Who has entered a tournament and where they were seated, and each room's next night.

No result is here, since those are read from the ledger. As there, a merge rewrites no player's id.
"""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, SmallInteger, Table, Text

from app.platform.database.columns import Moment, RoomId, metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room_id", RoomId, ForeignKey("rooms.id"), nullable=False),
    # From 1 in each room. It is unique, so two that are made at once can't both be stored.
    Column("number", Integer, nullable=False),
    # league or knockout.
    Column("format", Text, nullable=False),
    Column("table_size", SmallInteger, nullable=False),
    # Null for a knock-out.
    Column("stage_count", SmallInteger),
    Column("real_cards", Boolean, nullable=False),
    # These two name people as they were known at `changed_at`. Whoever withdraws is taken out.
    Column("organiser", Text, nullable=False),
    Column("entrants", JSON, nullable=False),
    # The room's, as they were when the first stage was seated.
    Column("settings", JSON(none_as_null=True)),
    # The seatings of a league's stages to come.
    Column("plan", JSON, nullable=False),
    # The latest things that the organiser did to a table or a player.
    Column("acts", JSON, nullable=False),
    # Raised by every change, which also locks the row.
    Column("revision", Integer, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("changed_at", Moment, nullable=False, index=True),
    # When the organiser ended it, or the room's next one was made.
    Column("ended_at", Moment),
    # A summary of who won, made once the room has a later one.
    Column("champions", JSON(none_as_null=True)),
    Index(None, "room_id", "number", unique=True),
)

tournament_stages = Table(
    "tournament_stages",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("stage", SmallInteger, primary_key=True, autoincrement=False),
    Column("sitting_out", JSON, nullable=False),
    Column("seated_at", Moment, nullable=False),
)

tournament_tables = Table(
    "tournament_tables",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id"), primary_key=True),
    Column("stage", SmallInteger, primary_key=True, autoincrement=False),
    Column("number", SmallInteger, primary_key=True, autoincrement=False),
    # The table's own room.
    Column("room_id", RoomId, ForeignKey("rooms.id"), nullable=False, index=True),
    # By seat. The first deals first.
    Column("players", JSON, nullable=False),
    Column("real_cards", Boolean, nullable=False),
    # By the organiser, or with real cards by the next stage.
    Column("is_ended", Boolean, nullable=False),
)

nights = Table(
    "nights",
    metadata,
    Column("room_id", RoomId, ForeignKey("rooms.id"), primary_key=True, autoincrement=False),
    # The first night on the host's own clock, as in 2027-03-02T19:30, and that clock's zone.
    Column("local_time", Text, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("weekly", Boolean, nullable=False),
    # Null once there is no night left to remind anyone of.
    Column("remind_at", Moment, index=True),
    Column("revision", Integer, nullable=False),
    Column("changed_at", Moment, nullable=False, index=True),
)

night_answers = Table(
    "night_answers",
    metadata,
    Column("room_id", RoomId, ForeignKey("rooms.id"), primary_key=True, autoincrement=False),
    Column("player_id", Text, primary_key=True),
    # The night that they have said they are coming to.
    Column("night_at", Moment, nullable=False),
)
