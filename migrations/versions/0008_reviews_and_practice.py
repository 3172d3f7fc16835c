"""Keeps the coach's reviews, and marks the matches in which a move was taken back."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("match_id", sa.Text(), nullable=False),
        sa.Column("round", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("seat", sa.SmallInteger(), autoincrement=False, nullable=False),
        sa.Column("review", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["match_id"], ["matches.id"], name=op.f("fk_reviews_match_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("match_id", "round", "seat", name=op.f("pk_reviews")),
    )
    op.add_column(
        "matches", sa.Column("practice", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
