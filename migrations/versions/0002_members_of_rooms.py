"""Members of rooms, their faces and presence, requests to sign in, and names for rooms"""

from collections import defaultdict
from datetime import UTC, timedelta

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_COLOURS = 12
_ROOMS_AT_ONCE = 500


def upgrade() -> None:
    op.create_table(
        "room_presence",
        sa.Column(
            "room_id",
            sa.BigInteger().with_variant(sa.Integer(), "sqlite"),
            autoincrement=False,
            nullable=False,
        ),
        sa.Column("epoch", sa.BigInteger(), nullable=False),
        sa.Column("player_ids", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("room_id", name=op.f("pk_room_presence")),
    )
    members = op.create_table(
        "room_members",
        sa.Column(
            "room_id",
            sa.BigInteger().with_variant(sa.Integer(), "sqlite"),
            autoincrement=False,
            nullable=False,
        ),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("colour", sa.SmallInteger(), nullable=False),
        sa.Column("joined_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_room_members_player_id")
        ),
        sa.ForeignKeyConstraint(["room_id"], ["rooms.id"], name=op.f("fk_room_members_room_id")),
        sa.PrimaryKeyConstraint("room_id", "player_id", name=op.f("pk_room_members")),
    )
    with op.batch_alter_table("room_members", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_room_members_player_id"), ["player_id"], unique=False)

    op.create_table(
        "sign_in_requests",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("room_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("number", sa.SmallInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_sign_in_requests_player_id")
        ),
        sa.ForeignKeyConstraint(
            ["room_id"], ["rooms.id"], name=op.f("fk_sign_in_requests_room_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sign_in_requests")),
        sa.UniqueConstraint("hash", name=op.f("uq_sign_in_requests_hash")),
    )
    with op.batch_alter_table("sign_in_requests", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_sign_in_requests_created_at"), ["created_at"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_sign_in_requests_player_id_created_at"),
            ["player_id", "created_at"],
            unique=False,
        )

    with op.batch_alter_table("journal", schema=None) as batch_op:
        batch_op.add_column(sa.Column("waiting", sa.SmallInteger(), nullable=True))

    with op.batch_alter_table("passes", schema=None) as batch_op:
        batch_op.add_column(sa.Column("used_with", sa.Text(), nullable=True))

    with op.batch_alter_table("players", schema=None) as batch_op:
        batch_op.add_column(sa.Column("face", sa.SmallInteger(), nullable=True))
        batch_op.add_column(sa.Column("named_at", sa.DateTime(timezone=True), nullable=True))
        batch_op.add_column(sa.Column("revision", sa.Integer(), server_default="0", nullable=False))

    with op.batch_alter_table("rooms", schema=None) as batch_op:
        batch_op.add_column(sa.Column("name", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("name_key", sa.Text(), nullable=True))

    _fill(members)


def _fill(members: sa.Table) -> None:
    """Those who played in a room, by their first match there, and then the rest of its lobby."""
    connection = op.get_bind()
    heirs: dict[str, str] = dict(
        connection.execute(sa.text("SELECT id, coalesce(merged_into, id) FROM players")).all()
    )
    played = defaultdict(list)
    for room_id, player_id in connection.execute(
        sa.text("""
            SELECT room_id, player_id FROM match_players JOIN players ON players.id = player_id
            GROUP BY room_id, player_id ORDER BY min(started_at), min(created_at), player_id""")
    ):
        played[room_id].append(player_id)
    rooms = sa.text("SELECT id, lobby, created_at FROM rooms WHERE id > :last ORDER BY id LIMIT :n")
    typed = rooms.columns(lobby=sa.JSON(), created_at=sa.DateTime(timezone=True))
    last = -1
    while page := connection.execute(typed, {"last": last, "n": _ROOMS_AT_ONCE}).all():
        rows = []
        for room_id, lobby, created_at in page:
            seated = [seat.get("player_id") for seat in lobby.get("seats", ()) if seat]
            named = [*played[room_id], lobby.get("host"), *seated, *(lobby.get("admitted") or ())]
            people = dict.fromkeys(heirs[each] for each in named if each in heirs)
            began = created_at.replace(tzinfo=created_at.tzinfo or UTC)
            rows += [
                {
                    "room_id": room_id,
                    "player_id": player_id,
                    "colour": place % _COLOURS,
                    "joined_at": began + timedelta(microseconds=place),
                }
                for place, player_id in enumerate(people)
            ]
        if rows:
            op.bulk_insert(members, rows)
        last = page[-1].id
