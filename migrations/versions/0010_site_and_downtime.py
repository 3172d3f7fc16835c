"""The site's id, its last backup, the times when it was off, and each player's last visit"""

import secrets
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

MOMENT = sa.DateTime(timezone=True)
SIGNS_OF_LIFE = {"rooms": "active_at", "room_members": "seen_at", "tokens": "created_at"}


def upgrade() -> None:
    site = op.create_table(
        "site",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("running_at", MOMENT, nullable=False),
        sa.Column("backed_up_at", MOMENT),
        sa.PrimaryKeyConstraint("id", name="pk_site"),
    )
    op.create_table(
        "downtimes",
        sa.Column("began_at", MOMENT, nullable=False),
        sa.Column("ended_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("began_at", name="pk_downtimes"),
    )
    op.add_column("players", sa.Column("visited_at", MOMENT))
    op.bulk_insert(site, [{"id": secrets.token_hex(4), "running_at": last_sign_of_life()}])


def last_sign_of_life() -> datetime:
    """The database may be a backup, or that of a server which has long been off."""
    latest = (
        op.get_bind().scalar(sa.select(sa.func.max(sa.table(name, sa.column(at, MOMENT)).c[at])))
        for name, at in SIGNS_OF_LIFE.items()
    )
    return max(filter(None, latest), default=datetime.now(UTC))
