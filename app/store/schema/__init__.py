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
from app.store.schema.coach import reviews
from app.store.schema.history import handovers, match_players, match_seats, matches, round_scores
from app.store.schema.identity import passes, players, sign_in_requests, tokens
from app.store.schema.live import chat_lines, journal, room_members, room_presence, rooms
from app.store.schema.reminders import push_keys, push_subscriptions, reminder_choices
from app.store.schema.site import site_notices
from app.store.schema.tally import tally_entries, tally_lines

__all__ = [
    "FIGURES",
    "Moment",
    "chat_lines",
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
    "push_keys",
    "push_subscriptions",
    "records",
    "reminder_choices",
    "reviews",
    "room_members",
    "room_presence",
    "room_standings",
    "rooms",
    "round_scores",
    "sign_in_requests",
    "site_notices",
    "standings",
    "tally_entries",
    "tally_lines",
    "tokens",
]
