"""Index what refers to players"""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table, column in (
        ("match_seats", "player_id"),
        ("handovers", "from_player_id"),
        ("handovers", "to_player_id"),
        ("players", "merged_into"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
