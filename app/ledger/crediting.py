"""Credits each finished round to a person, and keeps the sums of a room's tally.

These are plain SQL, for the reason that aggregates.py gives.
"""

from datetime import timedelta
from typing import Any

from sqlalchemy import BigInteger, Integer, TextClause, bindparam, text

from app.ledger.summary_tables import FIGURES
from app.platform.database.columns import Moment

# This long without a finished round ends a sitting.
SITTING_GAP = timedelta(hours=6)
# The `sitting` of the rows in tally_lines that sum a season.
WHOLE_SEASON = 0

_SEASON = "(SELECT coalesce(max(season), 1) FROM tally_entries WHERE room_id = :room)"
_FIGURES = ", ".join(FIGURES)


def _add_to_line(sign: str = "+") -> str:
    return f"""ON CONFLICT (room_id, sitting, season, game, line) DO UPDATE
        SET points = tally_lines.points {sign} excluded.points,
            rounds = tally_lines.rounds {sign} excluded.rounds"""


def _current_id(parameter: str) -> str:
    """A room may learn of a merge late, so the ids that it writes are looked up."""
    return f"(SELECT coalesce(merged_into, id) FROM players WHERE id = :{parameter})"


def _typed(sql: str, **types: Any) -> TextClause:
    """For times, and for numbers whose type Postgres would work out differently in two places."""
    return text(sql).bindparams(*(bindparam(name, type_=each) for name, each in types.items()))


def _when_scored(column: str) -> str:
    """Who played the seat. The commit may also hold a hand-over that came after the round."""
    return f"""CASE WHEN later.number IS NULL THEN held.{column} ELSE later.from_{column} END"""


_OF_SEAT = "FROM handovers WHERE match_id = :match AND seat = held.seat"
_PERSON = f"""coalesce({_when_scored("player_id")}, (
    SELECT from_player_id {_OF_SEAT} AND round <= :round AND from_player_id IS NOT NULL
    ORDER BY number DESC LIMIT 1))"""


def add_scores(seats: int) -> TextClause:
    """One statement for a whole round, since planning it costs Postgres far more than its rows."""

    def by_seat(name: str) -> str:
        cases = (f"WHEN {seat} THEN CAST(:{name}_{seat} AS INTEGER)" for seat in range(seats))
        return f"CASE held.seat {' '.join(cases)} END"

    return _typed(
        f"""
        INSERT INTO round_scores (match_id, round, seat, score, total, penalty, is_double, last_seq,
            room_id, ended_at, season, sitting, player_id, bot)
        SELECT held.match_id, :round, held.seat, {by_seat("score")}, {by_seat("total")},
            {by_seat("penalty")}, :is_double, :last_seq, :room, :at, {_SEASON},
            coalesce((SELECT sitting + CASE WHEN ended_at <= :long_ago THEN 1 ELSE 0 END
                FROM round_scores WHERE room_id = :room
                ORDER BY sitting DESC, ended_at DESC LIMIT 1), 1),
            (SELECT coalesce(max(passed_to), {_PERSON}) FROM match_players
                WHERE match_id = :match AND player_id = {_PERSON}),
            CASE WHEN {_PERSON} IS NULL THEN {_when_scored("bot")} END
        FROM match_seats AS held LEFT JOIN handovers AS later ON later.match_id = held.match_id
            AND later.number = (SELECT min(number) {_OF_SEAT} AND round > :round)
        WHERE held.match_id = :match""",
        room=BigInteger,
        round=Integer,
        at=Moment,
        long_ago=Moment,
    )


def sum_rounds(scope: str, sign: str = "+") -> TextClause:
    """Adds the rows of round_scores that are in `scope` to their sitting and to their season."""
    return text(f"""
        INSERT INTO tally_lines (room_id, sitting, season, game, line, points, rounds)
        SELECT round_scores.room_id, CASE WHEN whole = 1 THEN {WHOLE_SEASON} ELSE sitting END,
            season, game, coalesce(player_id, bot || '/' || seat), sum(score), count(*)
        FROM round_scores JOIN matches ON matches.id = match_id
            CROSS JOIN (SELECT 0 AS whole UNION ALL SELECT 1) AS spans
        WHERE {scope} GROUP BY 1, 2, 3, 4, 5 {_add_to_line(sign)}""")


SUM_ROUND = sum_rounds("match_id = :match AND round = :round")

ADD_ENTRY = _typed(
    f"""
    INSERT INTO tally_entries (room_id, key, kind, season, entered_at, entered_by,
        player_id, former_id, game, points, note)
    VALUES (:room, :key, :kind, {_SEASON} + :seasons_on, :at, {_current_id("by")},
        {_current_id("player")}, {_current_id("former")}, :game, :points, :note)
    ON CONFLICT DO NOTHING""",
    room=BigInteger,
    at=Moment,
)


def move_line(former: str, heir: str, in_rooms: str) -> list[TextClause]:
    """Makes all that counts for one player count for another. The arguments are SQL."""
    where = f"{former} <> {heir} AND room_id {in_rooms}"
    statements = (
        f"UPDATE round_scores SET player_id = {heir} WHERE player_id = {former} AND {where}",
        f"""INSERT INTO tally_lines (room_id, sitting, season, game, line, points, rounds)
            SELECT room_id, sitting, season, game, {heir}, points, rounds FROM tally_lines
            WHERE line = {former} AND {where} {_add_to_line()}""",
        f"DELETE FROM tally_lines WHERE line = {former} AND {where}",
    )
    return [text(each) for each in statements]


def move_places(former: str, heir: str, where: str) -> list[TextClause]:
    """The same for rooms' standings."""
    added = ", ".join(f"{each} = room_standings.{each} + excluded.{each}" for each in FIGURES)
    return [
        text(f"""INSERT INTO room_standings (room_id, game, with_bots, player_id, {_FIGURES})
            SELECT room_id, game, with_bots, {heir}, {_FIGURES} FROM room_standings
            WHERE player_id = {former} AND {where}
            ON CONFLICT (room_id, player_id, game, with_bots) DO UPDATE SET {added}"""),
        text(f"DELETE FROM room_standings WHERE player_id = {former} AND {where}"),
    ]


_FORMER, _HEIR = _current_id("former"), _current_id("heir")
_THEIRS = f"room_id = :room AND {_FORMER} <> {_HEIR}"

# Within one room. Who sat in its old matches, and each player's own standings, stay as they are.
PASS_LINE = [
    *move_line(_FORMER, _HEIR, "= :room"),
    text(f"""UPDATE tally_entries SET player_id = {_HEIR}
        WHERE kind = 'adjustment' AND player_id = {_FORMER} AND {_THEIRS}"""),
    text(f"""UPDATE match_players SET passed_to = nullif({_HEIR}, player_id)
        WHERE (player_id = {_FORMER} AND passed_to IS NULL OR passed_to = {_FORMER})
            AND {_THEIRS}"""),
    *move_places(_FORMER, _HEIR, _THEIRS),
]
