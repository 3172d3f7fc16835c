"""Keeps rounds played with real cards, names with no device, and what has been struck out."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for table, name, default in (
        ("room_members", "has_device", sa.true()),
        ("matches", "real_cards", sa.false()),
        ("rounds", "struck", sa.false()),
    ):
        op.add_column(table, sa.Column(name, sa.Boolean(), server_default=default, nullable=False))
    op.add_column("tally_entries", sa.Column("match_id", sa.Text()))
    op.add_column("tally_entries", sa.Column("round", sa.SmallInteger()))
    op.add_column("tally_entries", sa.Column("struck_by", sa.Text()))
