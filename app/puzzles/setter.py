"""Makes puzzles behind live play, a round of bots' play at a time, and keeps them."""

import asyncio
import secrets
from datetime import date
from functools import partial
from itertools import count
from weakref import WeakValueDictionary

from app.platform.codes import PUZZLE_ID_LENGTH, new_code
from app.platform.database import Database
from app.platform.rates.quota import Asker, Quota
from app.puzzles import calendar, store
from app.puzzles.store import Kept
from engine.puzzles.setting import puzzles_in_round


class Setter:
    def __init__(self, database: Database, quota: Quota) -> None:
        self._database, self._quota = database, quota
        # Each lasts for as long as someone waits for that date's puzzle.
        self._making: WeakValueDictionary[tuple[str, date], asyncio.Lock] = WeakValueDictionary()

    async def daily(self, asker: Asker, game: str, day: date) -> Kept:
        """A node makes it once, however many ask. Among nodes, the first stored stands."""
        async with self._making.setdefault((game, day), asyncio.Lock()):
            while (kept := await store.by_date(self._database, game, day)) is None:
                await self.make(asker, game, calendar.level_of(day), day)
        return kept

    async def make(self, asker: Asker, game: str, level: int, day: date | None = None) -> Kept:
        # A secret seed, so that nobody can work tomorrow's out from the source.
        rounds = (partial(puzzles_in_round, game, secrets.token_bytes(32), n) for n in count())
        while level not in (found := await self._quota.run(asker, next(rounds))):
            pass
        kept = Kept(new_code(PUZZLE_ID_LENGTH), day, level, found[level])
        await store.keep(self._database, kept)
        return kept
