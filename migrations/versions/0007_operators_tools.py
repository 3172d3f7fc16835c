"""The operator's tools"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("players", sa.Column("banned_at", MOMENT))
    op.add_column("rooms", sa.Column("closed_at", MOMENT))
    op.create_table(
        "site_notices",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("posted_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_site_notices")),
    )
