"""Keeps the tables that sum up match_players, so that no lookup has to read a whole history.

Each statement adds the rows in a scope: one match as it starts or ends, or those that a merge
moves. They are plain SQL: the two databases share an upsert, and SQLAlchemy's dialects don't.
"""

from typing import NamedTuple

from sqlalchemy import TextClause, text

from app.ledger.summary_tables import FIGURES

# A room may learn of a merge late, so the ids that it writes are looked up.
ADD_PLAYER = text("""
    INSERT INTO match_players (match_id, player_id, seat, room_id, game, started_at)
    SELECT matches.id, coalesce(merged_into, players.id), :seat, room_id, game, started_at
    FROM matches, players WHERE matches.id = :match AND players.id = :player
    ON CONFLICT DO NOTHING""")

# The last person to hold the seat answers for it, so leaving it to a bot dodges no loss.
SET_RESULT = text("""
    UPDATE match_players SET total = :total, won = :won
    WHERE match_id = :match AND seat = :seat AND player_id = coalesce(
        (SELECT player_id FROM match_seats WHERE match_id = :match AND seat = :seat),
        (SELECT from_player_id FROM handovers
         WHERE match_id = :match AND seat = :seat AND from_player_id IS NOT NULL
         ORDER BY number DESC LIMIT 1))""")

# The rounds of a line that was passed on during the match are its heir's, if the heir played too.
_OWN_ROUNDS = """FROM round_scores WHERE round_scores.match_id = :match AND (
    round_scores.player_id = match_players.player_id
    OR round_scores.player_id = match_players.passed_to AND round_scores.player_id NOT IN (
        SELECT player_id FROM match_players AS heir WHERE heir.match_id = :match))"""
# After SET_RESULT. Someone who was replaced has no result, but keeps what their rounds scored.
SET_POINTS = text(f"""
    UPDATE match_players SET points = (SELECT coalesce(sum(score), 0) {_OWN_ROUNDS}),
        doubles = (SELECT count(*) {_OWN_ROUNDS} AND is_double AND score > 0)
    WHERE match_id = :match AND (total IS NOT NULL OR EXISTS (SELECT 1 {_OWN_ROUNDS}))""")

COPY_NAME = text("""
    UPDATE friends
    SET name_key = (SELECT replace(name_key, ' ', '') FROM players WHERE id = :player)
    WHERE friend_id = :player
        AND player_id IN (SELECT friend_id FROM friends WHERE player_id = :player)""")

_RESULTS = """match_players me JOIN matches
    ON matches.id = me.match_id AND me.points IS NOT NULL AND NOT matches.practice"""
_OTHERS = "match_players other ON other.match_id = me.match_id AND other.player_id <> me.player_id"
_WINS = "count(*) FILTER (WHERE me.won)"
_SUMS = f"count(*), {_WINS}, sum(me.points), sum(me.doubles)"


class Tallies(NamedTuple):
    # For when someone takes a seat.
    meetings: tuple[TextClause, ...]
    # For when a match has finished, after SET_POINTS.
    results: tuple[TextClause, ...]


def tallies(scope: str, pairs: str, lines: str, sign: str | None = None) -> Tallies:
    """`scope` and, for rooms, `lines` are conditions on `me`. `pairs` is on `other` as well.

    With a `sign`, the results are added or taken away, and streaks are left alone.
    """

    def added(table: str, *columns: str) -> str:
        return ", ".join(f"{c} = {table}.{c} {sign or '+'} excluded.{c}" for c in columns)

    meetings = f"""
        INSERT INTO meetings (player_id, friend_id, started_at, match_id, game, room_id)
        SELECT me.player_id, other.player_id, me.started_at, me.match_id, me.game, me.room_id
        FROM match_players me JOIN {_OTHERS} WHERE {pairs}
        ON CONFLICT DO NOTHING"""
    friends = f"""
        INSERT INTO friends (player_id, friend_id, met_at, name_key)
        SELECT me.player_id, other.player_id, max(me.started_at),
            (SELECT replace(name_key, ' ', '') FROM players WHERE id = other.player_id)
        FROM match_players me JOIN {_OTHERS} WHERE {pairs} GROUP BY 1, 2
        ON CONFLICT (player_id, friend_id) DO UPDATE SET met_at = excluded.met_at
        WHERE excluded.met_at > friends.met_at"""
    # The streaks are right for one match at a time. A merge counts them afresh. The row to add
    # has a streak of 1 for a win, 0 for a loss, and keeps the old one if it has no result.
    kept_streak = """coalesce(max(CASE WHEN me.won IS NULL THEN (
        SELECT streak FROM standings AS was WHERE was.player_id = me.player_id
            AND was.game = me.game AND was.with_bots = matches.with_bots) END), 0)"""
    streaks = """,
        streak = CASE WHEN excluded.wins > 0 THEN standings.streak + 1 ELSE excluded.streak END,
        best_streak = CASE WHEN standings.streak = standings.best_streak
            THEN standings.best_streak + excluded.wins ELSE standings.best_streak END"""
    standings = f"""
        INSERT INTO standings
            (player_id, game, with_bots, {", ".join(FIGURES)}, streak, best_streak)
        SELECT me.player_id, me.game, matches.with_bots, {_SUMS},
            {_WINS} + {kept_streak}, {_WINS}
        FROM {_RESULTS} WHERE {scope} GROUP BY 1, 2, 3
        ON CONFLICT (player_id, game, with_bots)
        DO UPDATE SET {added("standings", *FIGURES)} {"" if sign else streaks}"""
    room_standings = f"""
        INSERT INTO room_standings (room_id, game, with_bots, player_id, {", ".join(FIGURES)})
        SELECT me.room_id, me.game, matches.with_bots, coalesce(me.passed_to, me.player_id), {_SUMS}
        FROM {_RESULTS} WHERE {lines} GROUP BY 1, 2, 3, 4
        ON CONFLICT (room_id, player_id, game, with_bots)
        DO UPDATE SET {added("room_standings", *FIGURES)}"""
    records = f"""
        INSERT INTO records (player_id, friend_id, game, with_bots, ahead, behind, level)
        SELECT me.player_id, other.player_id, me.game, matches.with_bots,
            count(*) FILTER (WHERE me.total > other.total),
            count(*) FILTER (WHERE me.total < other.total),
            count(*) FILTER (WHERE me.total = other.total)
        FROM {_RESULTS} JOIN {_OTHERS} AND other.total IS NOT NULL
        WHERE me.total IS NOT NULL AND {pairs} GROUP BY 1, 2, 3, 4
        ON CONFLICT (player_id, friend_id, game, with_bots)
        DO UPDATE SET {added("records", "ahead", "behind", "level")}"""
    return Tallies(
        meetings=(text(meetings), text(friends)),
        results=(text(standings), text(room_standings), text(records)),
    )


OF_MATCH = tallies(*["me.match_id = :match"] * 3)
