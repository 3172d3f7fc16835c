"""The database's tables. A change here needs a migration in migrations/versions/."""

from app.store.schema.aggregates import (
    FIGURES,
    friends,
    meetings,
    records,
    room_standings,
    standings,
)
from app.store.schema.base import Moment, metadata
from app.store.schema.history import handovers, match_players, match_seats, matches, round_scores
from app.store.schema.identity import passes, players, tokens
from app.store.schema.live import journal, rooms

__all__ = [
    "FIGURES",
    "Moment",
    "friends",
    "handovers",
    "journal",
    "match_players",
    "match_seats",
    "matches",
    "meetings",
    "metadata",
    "passes",
    "players",
    "records",
    "room_standings",
    "rooms",
    "round_scores",
    "standings",
    "tokens",
]
