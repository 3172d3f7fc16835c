"""Credit rounds to people"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ROOM_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)
SITTING_GAP_SECONDS = 6 * 3600


def upgrade() -> None:
    op.add_column("matches", sa.Column("chain_id", sa.Text()))
    op.add_column("matches", sa.Column("first_dealer", sa.SmallInteger()))
    op.create_index("ix_matches_chain_id", "matches", ["chain_id"])
    op.add_column("handovers", sa.Column("after_seq", sa.BigInteger()))
    op.add_column("match_players", sa.Column("points", sa.Integer()))
    op.add_column("match_players", sa.Column("passed_to", sa.Text()))
    op.create_index("ix_match_players_passed_to", "match_players", ["passed_to"])
    place: dict[str, Any] = {
        "room_id": ROOM_ID,
        "season": sa.Integer(),
        "sitting": sa.Integer(),
        "ended_at": MOMENT,
    }
    for name, kind in {"player_id": sa.Text(), "bot": sa.Text(), **place}.items():
        op.add_column("round_scores", sa.Column(name, kind))
    credit_rounds()
    number_sittings()
    with op.batch_alter_table("round_scores") as table:
        for name in place:
            table.alter_column(name, nullable=False)
        table.create_index(
            "ix_round_scores_room_id_sitting_ended_at", ["room_id", "sitting", "ended_at"]
        )
    create_tally()
    correct_standings()
    fold_search_keys()
    op.create_index("ix_rooms_name_key_id", "rooms", ["name_key", "id"])


def credit_rounds() -> None:
    """Rounds had no times. The one that ended its match takes that time, and others its start."""
    op.execute("""
        UPDATE round_scores SET room_id = matches.room_id, season = 1,
            player_id = held.player_id, bot = held.bot,
            ended_at = CASE WHEN round_scores.last_seq = matches.last_seq
                THEN matches.ended_at ELSE matches.started_at END
        FROM matches JOIN match_seats AS held ON held.match_id = matches.id
        WHERE matches.id = round_scores.match_id AND held.seat = round_scores.seat""")
    of_seat = """FROM handovers
        WHERE handovers.match_id = round_scores.match_id AND handovers.seat = round_scores.seat"""
    later = f"{of_seat} AND handovers.round > round_scores.round"
    op.execute(f"""
        UPDATE round_scores
        SET (player_id, bot) = (SELECT from_player_id, from_bot {later} ORDER BY number LIMIT 1)
        WHERE EXISTS (SELECT 1 {later})""")
    left = f"{of_seat} AND handovers.round <= round_scores.round AND from_player_id IS NOT NULL"
    op.execute(f"""
        UPDATE round_scores
        SET bot = NULL, player_id = (SELECT from_player_id {left} ORDER BY number DESC LIMIT 1)
        WHERE player_id IS NULL AND EXISTS (SELECT 1 {left})""")


def number_sittings() -> None:
    before = "lag(ended_at) OVER (PARTITION BY room_id ORDER BY last_seq)"
    gap = {
        "postgresql": f"extract(epoch FROM ended_at - {before})",
        "sqlite": f"round((julianday(ended_at) - julianday({before})) * 86400)",
    }[op.get_bind().dialect.name]
    op.execute(f"""
        UPDATE round_scores SET sitting = numbered.sitting
        FROM (
            SELECT match_id, round,
                1 + sum(is_new) OVER (PARTITION BY room_id ORDER BY last_seq) AS sitting
            FROM (
                SELECT match_id, round, room_id, last_seq,
                    CASE WHEN {gap} >= {SITTING_GAP_SECONDS} THEN 1 ELSE 0 END AS is_new
                FROM round_scores WHERE seat = 0) AS rounds) AS numbered
        WHERE numbered.match_id = round_scores.match_id AND numbered.round = round_scores.round""")


def create_tally() -> None:
    op.create_table(
        "tally_lines",
        sa.Column("room_id", ROOM_ID, autoincrement=False, nullable=False),
        sa.Column("sitting", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("season", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("line", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(
            "room_id", "sitting", "season", "game", "line", name="pk_tally_lines"
        ),
    )
    op.create_index("ix_tally_lines_line_sitting", "tally_lines", ["line", "sitting"])
    for sitting in ("sitting", "0"):
        op.execute(f"""
            INSERT INTO tally_lines (room_id, sitting, season, game, line, points, rounds)
            SELECT matches.room_id, {sitting}, season, game,
                coalesce(player_id, bot || '/' || seat), sum(score), count(*)
            FROM round_scores JOIN matches ON matches.id = match_id GROUP BY 1, 2, 3, 4, 5""")

    people = ("entered_by", "player_id", "former_id")
    op.create_table(
        "tally_entries",
        sa.Column("room_id", ROOM_ID, autoincrement=False, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("season", sa.Integer(), nullable=False),
        sa.Column("entered_at", MOMENT, nullable=False),
        *(sa.Column(name, sa.Text()) for name in people),
        sa.Column("game", sa.Text()),
        sa.Column("points", sa.Integer()),
        sa.Column("note", sa.Text()),
        sa.PrimaryKeyConstraint("room_id", "key", name="pk_tally_entries"),
        sa.ForeignKeyConstraint(["room_id"], ["rooms.id"], name="fk_tally_entries_room_id"),
        *(
            sa.ForeignKeyConstraint([name], ["players.id"], name=f"fk_tally_entries_{name}")
            for name in people
        ),
    )
    op.create_index("ix_tally_entries_room_id_season", "tally_entries", ["room_id", "season"])
    for name in people:
        op.create_index(f"ix_tally_entries_{name}", "tally_entries", [name])


def correct_standings() -> None:
    """Wins and streaks were right. Points and doubles went to whoever had the seat last."""
    own = """FROM round_scores WHERE round_scores.match_id = match_players.match_id
        AND round_scores.player_id = match_players.player_id"""
    op.execute(f"""
        UPDATE match_players SET points = (SELECT coalesce(sum(score), 0) {own}),
            doubles = (SELECT count(*) {own} AND is_double AND score > 0)
        WHERE (total IS NOT NULL OR EXISTS (SELECT 1 {own}))
            AND match_id IN (SELECT id FROM matches WHERE status = 'finished')""")
    for table, keys, streaks, zeros in (
        ("standings", ["player_id", "game"], ", streak, best_streak", ", 0, 0"),
        ("room_standings", ["room_id", "player_id", "game"], "", ""),
    ):
        key, mine = ", ".join(keys), ", ".join(f"me.{each}" for each in keys)
        op.execute(f"""
            INSERT INTO {table} ({key}, with_bots, matches, wins, points, doubles{streaks})
            SELECT {mine}, with_bots, count(*), 0, sum(points), sum(doubles){zeros}
            FROM match_players AS me JOIN matches ON matches.id = me.match_id
            WHERE points IS NOT NULL GROUP BY {mine}, with_bots
            ON CONFLICT ({key}, with_bots) DO UPDATE
            SET matches = excluded.matches, points = excluded.points, doubles = excluded.doubles""")


def fold_search_keys() -> None:
    """Amharic letters that sound alike become one, in each of their orders."""
    rows = zip("ሐኀሠዐፀ", "ሀሀሰአጸ", strict=True)
    folds = {ord(old) + order: ord(new) + order for old, new in rows for order in range(7)}
    folds |= str.maketrans("ሃሓኃኣዓሧሗ", "ሀሀሀአአሷኋ")
    connection = op.get_bind()
    keys = connection.execute(sa.text("SELECT id, name_key FROM players WHERE name_key <> ''"))
    changed = [
        {"id": player_id, "key": folded, "joined": folded.replace(" ", "")}
        for player_id, key in keys
        if (folded := key.translate(folds)) != key
    ]
    if changed:
        connection.execute(sa.text("UPDATE players SET name_key = :key WHERE id = :id"), changed)
        copy = """UPDATE friends SET name_key = :joined WHERE friend_id = :id
            AND player_id IN (SELECT friend_id FROM friends WHERE player_id = :id)"""
        connection.execute(sa.text(copy), changed)
