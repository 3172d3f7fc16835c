"""What a room is given, and shares with the other rooms of its node."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from app.common.clock import Clock
from app.common.timings import Timings
from app.push.reminders import Reminders
from app.rooms.allowances import Allowances
from app.rooms.bot_pool import BotPool
from app.store.database import Database
from app.store.journal.writer import Writer


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    clock: Clock
    database: Database
    writer: Writer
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
