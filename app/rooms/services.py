"""What a room is given, and shares with the other rooms of its node."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from app.ledger.summaries import Summaries
from app.platform.clock import Clock
from app.platform.database import Database
from app.platform.downtime import Downtime
from app.platform.journal.writer import Writer
from app.platform.rates.rate_limits import Allowances
from app.platform.timings import Timings
from app.reminders.reminders import Reminders
from app.rooms.bot_pool import BotPool


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    clock: Clock
    database: Database
    downtime: Downtime
    writer: Writer
    summaries: Summaries
    bot_pool: BotPool
    reminders: Reminders
    timings: Timings
    bot_delay: float
    # None if rates are not limited.
    allowances: Allowances | None
    # Gives each new match its secret seed.
    seeds: Callable[[], bytes]
    # Held by the room that is replaying a very long match.
    long_load: asyncio.Lock = field(default_factory=asyncio.Lock)
