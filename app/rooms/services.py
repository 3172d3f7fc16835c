"""What a room is given, and shares with the other rooms of its node."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field

from app.ledger.summaries import Summaries
from app.platform.clock import Clock
from app.platform.cpu_time import Slices
from app.platform.database import Database
from app.platform.downtime import Downtime
from app.platform.journal.writer import Writer
from app.platform.rates.rate_limits import RateLimiter
from app.platform.timings import Timings
from app.reminders.reminders import Reminders
from app.rooms.bot_pool import BotPool

# Far more moves than most matches have.
_LONG_REPLAY = 2000
_REST_SECONDS = 0.002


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
    rates: RateLimiter
    # Gives each new match its secret seed.
    seeds: Callable[[], bytes]
    # Held by the room that is replaying a very long match.
    long_load: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def replaying(self, moves: int) -> AsyncIterator[Slices]:
        """Long replays run one at a time, and rest between their slices."""
        is_long = moves > _LONG_REPLAY
        async with self.long_load if is_long else nullcontext():
            yield Slices(lambda: asyncio.sleep(_REST_SECONDS if is_long else 0))
