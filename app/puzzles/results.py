"""How each player did at each puzzle."""

from sqlalchemy import delete, exists, or_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.puzzles.tables import puzzle_results as results


async def pass_results_on(connection: AsyncConnection, former: str, heir: str) -> None:
    """Where both have tried a puzzle, the earlier solution stands, so no streak is broken."""
    other = results.alias()
    same = other.c.puzzle_id == results.c.puzzle_id
    is_beaten = or_(results.c.outcome != "solved", results.c.tried_at > other.c.tried_at)
    beaten = exists().where(
        same, other.c.player_id == former, other.c.outcome == "solved", is_beaten
    )
    await connection.execute(delete(results).filter_by(player_id=heir).where(beaten))
    doubled = exists().where(same, other.c.player_id == heir)
    await connection.execute(delete(results).filter_by(player_id=former).where(doubled))
    await connection.execute(update(results).filter_by(player_id=former).values(player_id=heir))
