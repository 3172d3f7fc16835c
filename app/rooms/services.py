"""What all of a node's rooms share."""

from collections.abc import Callable
from dataclasses import dataclass

from app.common.timings import Timings
from app.rooms.timing.bot_pool import Searchers
from app.store.database import Database
from app.store.journal.writer import Writer


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    writer: Writer
    searchers: Searchers
    timings: Timings
    bot_delay: float
    # Gives each new match its secret seed.
    seeds: Callable[[], bytes]
