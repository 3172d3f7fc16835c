"""A player's record against each level of bot, counted from their own finished matches."""

from pydantic import BaseModel, Field
from sqlalchemy import text

from app.platform.database import Database
from engine.game import LEVELS, Level

# A bot that only played on for someone who had left was nobody's chosen opponent.
_RECORDS = text("""
    SELECT game, bot, count(*) FILTER (WHERE mine > theirs) AS ahead,
        count(*) FILTER (WHERE mine < theirs) AS behind,
        count(*) FILTER (WHERE mine = theirs) AS level
    FROM (
        SELECT me.game, held.bot, me.total AS mine, max((
            SELECT total FROM round_scores WHERE match_id = me.match_id AND seat = held.seat
            ORDER BY round DESC LIMIT 1)) AS theirs
        FROM match_players me JOIN matches ON matches.id = me.match_id
            JOIN match_seats held ON held.match_id = me.match_id AND held.bot IS NOT NULL
        WHERE me.player_id = :player AND me.total IS NOT NULL AND with_bots AND NOT practice
            AND NOT EXISTS (
                SELECT 1 FROM match_players WHERE match_id = me.match_id AND seat = held.seat)
        GROUP BY me.match_id, me.game, held.bot, me.total) AS met
    GROUP BY game, bot""")


class BotRecord(BaseModel):
    """How often the caller's total was above, below or equal to the best bot's of this level."""

    game: str
    bot: Level
    ahead: int
    behind: int
    level: int = Field(description="The matches in which the totals were equal.")


async def bot_records(database: Database, player_id: str) -> list[BotRecord]:
    async with database.read() as connection:
        rows = await connection.execute(_RECORDS, {"player": player_id})
    found = [BotRecord(**row._asdict()) for row in rows]
    return sorted(found, key=lambda record: (record.game, LEVELS.index(record.bot)))
