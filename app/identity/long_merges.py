"""Finishes the merges of long histories, a few matches at a time."""

import asyncio
from contextlib import suppress

from sqlalchemy import select

from app.identity.accounts import lock_living
from app.identity.tables import players
from app.ledger.merging import pass_history_on
from app.ledger.tables import match_players
from app.platform.database import Database, Unavailable

_STEPS_BEFORE_ANSWERING = 2
# Nothing else records an unfinished merge, so nothing can be lost with the server.
_UNFINISHED = select(players.c.id).where(
    players.c.merged_into.is_not(None),
    select(match_players).where(match_players.c.player_id == players.c.id).exists(),
)


class LongMerges:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_due = asyncio.Event()
        self.wake = self._is_due.set

    async def carry_on(self, former: str) -> None:
        """Moves the matches that its owner will look at first, and leaves the rest to `finish`."""
        try:
            # The merge is stored already, so a failure here must not fail the request.
            with suppress(Unavailable):
                for _ in range(_STEPS_BEFORE_ANSWERING):
                    await take_step(self._database, former)
        finally:
            self.wake()

    async def finish(self) -> None:
        """Waits to be woken, so that a hosted database can sleep."""
        await self._is_due.wait()
        self._is_due.clear()
        try:
            async with self._database.read() as connection:
                left = list(await connection.scalars(_UNFINISHED))
            while left and not self._is_due.is_set():
                left = [former for former in left if not await take_step(self._database, former)]
        except Exception:
            self.wake()
            raise


async def take_step(database: Database, former: str) -> bool:
    """Safe on several nodes at once. Returns whether the merge is finished."""
    heir_now = select(players.c.merged_into).filter_by(id=former)
    async with database.write_in_bulk() as connection:
        if (heir := await connection.scalar(heir_now)) is None:
            return True
        await lock_living(connection, heir)
        # The heir may have been merged in their turn, while we waited for the lock.
        if await connection.scalar(heir_now) != heir:
            return False
        return await pass_history_on(connection, former, heir, is_first=False)
