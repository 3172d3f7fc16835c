"""Which games a player is new to: those of which they have yet to play a match on this site."""

from sqlalchemy import Exists, select

from app.identity.tables import players
from app.ledger.tables import matches, results, rounds
from app.platform.database import Database
from app.platform.database.keyed_queries import Lookup
from engine.games import GAMES


def _has_played(game: str) -> Exists:
    """A match that was given up before a round had ended taught them little."""
    return (
        select(results.c.match_id)
        .join(matches, matches.c.id == results.c.match_id)
        .join(rounds, rounds.c.match_id == results.c.match_id)
        .where(results.c.player_id == players.c.id, results.c.game == game)
        .where(results.c.ended_at.is_not(None), ~matches.c.real_cards)
        .exists()
    )


_PLAYED = {game: _has_played(game) for game in GAMES}
_BY_PLAYER = Lookup(select(players.c.id, *_PLAYED.values()))


async def games_new_to(database: Database, player_id: str) -> tuple[str, ...]:
    rows = await _BY_PLAYER.rows(database, player_id)
    return tuple(
        game for row in rows for game, played in zip(_PLAYED, row, strict=True) if not played
    )
