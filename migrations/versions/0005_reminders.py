"""Reminders"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ROOM_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("id", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("private_key", sa.Text(), nullable=False),
        sa.Column("public_key", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_push_keys"),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("device", sa.Text(), nullable=False),
        sa.Column("endpoint", sa.Text(), nullable=False),
        sa.Column("p256dh", sa.Text(), nullable=False),
        sa.Column("auth", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["device"], ["tokens.hash"], name="fk_push_subscriptions_device", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("device", name="pk_push_subscriptions"),
        sa.UniqueConstraint("endpoint", name="uq_push_subscriptions_endpoint"),
    )
    op.create_table(
        "reminder_choices",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("room_id", ROOM_ID, nullable=False),
        sa.Column("friends", sa.Boolean(), nullable=False),
        sa.Column("turn", sa.Boolean(), nullable=False),
        sa.Column("time", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_reminder_choices_player_id"
        ),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name="fk_reminder_choices_room_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "room_id", name="pk_reminder_choices"),
    )
    op.create_index("ix_reminder_choices_room_id", "reminder_choices", ["room_id"])
