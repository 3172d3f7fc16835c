"""Time in which the site was off. Nobody could come then, so it makes nobody idle or absent."""

from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select, update

from app.platform.database import Database
from app.platform.tables import downtimes, site

# A night with the laptop shut is an ordinary part of a day.
_SHORTEST = timedelta(days=1)


class Downtime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._running_at: datetime | None = None
        self._stretches: list[tuple[datetime, datetime]] = []

    async def load(self) -> None:
        """The site's row is read first, so a stretch that a node is just storing is not missed."""
        async with self._database.read() as connection:
            running_at = await connection.scalar(select(site.c.running_at))
            stored = await connection.execute(select(downtimes).order_by(downtimes.c.began_at))
            stretches = [(row.began_at, row.ended_at) for row in stored]
        if stretches and running_at is not None:
            running_at = max(running_at, stretches[-1][1])
        self._running_at, self._stretches = running_at, stretches

    async def note_running(self) -> None:
        """Call it with each sweep, so that it wakes no sleeping database of its own."""
        async with self._database.write() as connection:
            last = await connection.scalar(select(site.c.running_at).with_for_update())
            now = self._database.now()
            # Left by a clock that was far ahead, and has been put right.
            await connection.execute(
                delete(downtimes).where(downtimes.c.ended_at > now + _SHORTEST)
            )
            if last is not None and now - last >= _SHORTEST:
                await connection.execute(insert(downtimes).values(began_at=last, ended_at=now))
            await connection.execute(update(site).values(running_at=now))
        await self.load()

    def seconds_on(self, seconds: float) -> float:
        """For how many of the last `seconds` the site was on."""
        now = self._database.now()
        since = now - timedelta(seconds=seconds)
        off = (ended - max(began, since) for began, ended in self._until(now) if ended > since)
        return seconds - sum(off, timedelta()).total_seconds()

    def ago(self, time_on: timedelta) -> datetime:
        """The moment since which the site has been on for this long."""
        now = self._database.now()
        moment = now - time_on
        for began, ended in reversed(self._until(now)):
            if ended > moment:
                moment -= ended - began
        return moment

    def _until(self, now: datetime) -> list[tuple[datetime, datetime]]:
        """A node that has just started, or woken from a long sleep, has not stored the last."""
        if self._running_at is not None and now - self._running_at >= _SHORTEST:
            return [*self._stretches, (self._running_at, now)]
        return self._stretches
