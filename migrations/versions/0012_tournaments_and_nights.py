"""Tournaments, their tables, and each room's next night"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ROOM_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "night_answers",
        sa.Column("room_id", ROOM_ID, autoincrement=False, nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("night_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["room_id"], ["rooms.id"], name=op.f("fk_night_answers_room_id")),
        sa.PrimaryKeyConstraint("room_id", "player_id", name=op.f("pk_night_answers")),
    )
    op.create_table(
        "nights",
        sa.Column("room_id", ROOM_ID, autoincrement=False, nullable=False),
        sa.Column("local_time", sa.Text(), nullable=False),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("weekly", sa.Boolean(), nullable=False),
        sa.Column("remind_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["room_id"], ["rooms.id"], name=op.f("fk_nights_room_id")),
        sa.PrimaryKeyConstraint("room_id", name=op.f("pk_nights")),
    )
    with op.batch_alter_table("nights", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_nights_changed_at"), ["changed_at"], unique=False)
        batch_op.create_index(batch_op.f("ix_nights_remind_at"), ["remind_at"], unique=False)

    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("room_id", ROOM_ID, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("table_size", sa.SmallInteger(), nullable=False),
        sa.Column("stage_count", sa.SmallInteger(), nullable=True),
        sa.Column("real_cards", sa.Boolean(), nullable=False),
        sa.Column("organiser", sa.Text(), nullable=False),
        sa.Column("entrants", sa.JSON(), nullable=False),
        sa.Column("settings", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("plan", sa.JSON(), nullable=False),
        sa.Column("acts", sa.JSON(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("ended_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("champions", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(["room_id"], ["rooms.id"], name=op.f("fk_tournaments_room_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tournaments")),
    )
    with op.batch_alter_table("tournaments", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tournaments_changed_at"), ["changed_at"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_tournaments_room_id_number"), ["room_id", "number"], unique=True
        )

    op.create_table(
        "tournament_stages",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("stage", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("sitting_out", sa.JSON(), nullable=False),
        sa.Column("seated_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f("fk_tournament_stages_tournament_id")
        ),
        sa.PrimaryKeyConstraint("tournament_id", "stage", name=op.f("pk_tournament_stages")),
    )
    op.create_table(
        "tournament_tables",
        sa.Column("tournament_id", sa.Text(), nullable=False),
        sa.Column("stage", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("number", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("room_id", ROOM_ID, nullable=False),
        sa.Column("players", sa.JSON(), nullable=False),
        sa.Column("real_cards", sa.Boolean(), nullable=False),
        sa.Column("is_ended", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name=op.f("fk_tournament_tables_room_id")
        ),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f("fk_tournament_tables_tournament_id")
        ),
        sa.PrimaryKeyConstraint(
            "tournament_id", "stage", "number", name=op.f("pk_tournament_tables")
        ),
    )
    with op.batch_alter_table("tournament_tables", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tournament_tables_room_id"), ["room_id"], unique=False)

    with op.batch_alter_table("rooms", schema=None) as batch_op:
        batch_op.add_column(sa.Column("parent_id", ROOM_ID, nullable=True))
        batch_op.create_index(batch_op.f("ix_rooms_parent_id"), ["parent_id"], unique=False)
