"""The rooms that are live on this node, and what they learn from the database."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from app.common import limits, metrics
from app.common.clock import now
from app.common.errors import Refusal
from app.rooms import jobs
from app.rooms.protocol.connection import Connection
from app.rooms.room import Room
from app.rooms.services import Services
from app.store.database import Unavailable
from app.store.identity import players
from app.store.journal.epochs import epochs_raised_since
from app.store.rooms import RoomRow
from app.store.sweep import abandon_idle_matches

log = logging.getLogger(__name__)

# A poll looks back this far, for slow commits and for nodes whose clocks differ.
_OVERLAP = timedelta(seconds=10)


class Hub:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[int, Room] = {}
        self._sockets: Counter[str] = Counter()
        self._polled_at = now()
        self._changes_told: set[players.Identity] = set()
        metrics.ROOMS.set_function(lambda: len(self._rooms))
        metrics.SOCKETS.set_function(self._sockets.total)

    @contextmanager
    def visit(self, row: RoomRow, connection: Connection) -> Iterator[Room]:
        """Keeps a socket in its room, which is woken if need be."""
        player_id = connection.player.id
        if self._sockets[player_id] >= limits.SOCKETS_PER_PLAYER:
            raise Refusal.TOO_MANY_SOCKETS()
        if row.id not in self._rooms:
            if len(self._rooms) >= limits.ROOMS_PER_SERVER:
                raise Refusal.SERVER_FULL()
            self._rooms[row.id] = Room(row.id, row.code, self._services, self._forget)
        room = self._rooms[row.id]
        self._sockets[player_id] += 1
        room.post(jobs.Join(connection, row.epoch))
        try:
            yield room
        finally:
            room.post(jobs.Part(connection))
            self._sockets[player_id] -= 1
            if not self._sockets[player_id]:
                del self._sockets[player_id]

    async def keep_polling(self) -> None:
        while True:
            await asyncio.sleep(self._services.timings.poll_interval)
            try:
                await self._poll()
            except Unavailable as failure:
                log.warning("The database does not answer: %s", failure)

    async def keep_sweeping(self) -> None:
        timings = self._services.timings
        while True:
            idle_since = now() - timedelta(seconds=timings.idle_match)
            try:
                if count := await abandon_idle_matches(self._services.database, idle_since):
                    log.info("Abandoned %d idle matches.", count)
            except Unavailable as failure:
                log.warning("The sweep of idle matches failed: %s", failure)
            await asyncio.sleep(timings.sweep_interval)

    def close(self) -> None:
        for room in list(self._rooms.values()):
            room.close()

    def _forget(self, room: Room) -> None:
        del self._rooms[room.id]

    async def _poll(self) -> None:
        database, began = self._services.database, now()
        # With no room live the database is left alone, so that a hosted one can sleep.
        if self._rooms:
            since = self._polled_at - _OVERLAP
            for room_id, epoch in (await epochs_raised_since(database, since)).items():
                room = self._rooms.get(room_id)
                if room is not None and epoch != room.epoch:
                    room.post(jobs.EpochRaised(epoch))
            changes = set(await players.changed_since(database, since))
            for identity in changes - self._changes_told:
                for room in self._rooms.values():
                    if room.knows(identity.id):
                        room.post(jobs.PlayerChanged(identity))
            self._changes_told = changes
        self._polled_at = began
