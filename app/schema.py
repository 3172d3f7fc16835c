"""The database's tables. A change here needs a migration in migrations/versions/."""

from app.admin.tables import site_notices
from app.coach.tables import reviews
from app.identity.tables import passes, players, sign_in_requests, tokens
from app.ledger.summary_tables import FIGURES, friends, meetings, records, room_standings, standings
from app.ledger.tables import handovers, match_players, match_seats, matches, round_scores
from app.ledger.tally_tables import tally_entries, tally_lines
from app.platform.database.columns import Moment, metadata
from app.reminders.tables import push_keys, push_subscriptions, reminder_choices
from app.rooms.tables import chat_lines, journal, room_members, room_presence, rooms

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
