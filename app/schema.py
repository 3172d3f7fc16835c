"""Every feature's tables, in `metadata`. A change to them needs a migration."""

import app.coach.tables
import app.identity.tables
import app.ledger.tables
import app.platform.tables
import app.puzzles.tables
import app.reminders.tables
import app.rooms.tables
import app.tournaments.tables  # noqa: F401
from app.platform.database.columns import metadata

__all__ = ["metadata"]
