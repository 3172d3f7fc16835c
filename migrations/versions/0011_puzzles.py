"""Keeps puzzles and their results, and notes whose moves a review is of."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("date", sa.Date(), nullable=True),
        sa.Column("level", sa.SmallInteger(), nullable=True),
        sa.Column("rules_version", sa.Integer(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("position", sa.JSON(), nullable=False),
        sa.Column("goal", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_puzzles")),
        sa.UniqueConstraint("game", "date", name=op.f("uq_puzzles_game_date")),
    )
    with op.batch_alter_table("puzzles", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_puzzles_game_level_date_id"),
            ["game", "level", "date", "id"],
            unique=False,
        )

    op.create_table(
        "puzzle_results",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("puzzle_id", sa.Text(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("last_try", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("tried_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_puzzle_results_player_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["puzzle_id"], ["puzzles.id"], name=op.f("fk_puzzle_results_puzzle_id")
        ),
        sa.PrimaryKeyConstraint("player_id", "puzzle_id", name=op.f("pk_puzzle_results")),
    )
    with op.batch_alter_table("puzzle_results", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_puzzle_results_puzzle_id"), ["puzzle_id"], unique=False
        )

    with op.batch_alter_table("reviews", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("edition", sa.SmallInteger(), server_default="1", nullable=False)
        )
        batch_op.add_column(sa.Column("player_id", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("made_at", sa.DateTime(timezone=True), nullable=True))
        batch_op.create_index(
            batch_op.f("ix_reviews_player_id_made_at"), ["player_id", "made_at"], unique=False
        )
