"""The rooms that are live on this node, and what they learn from the database."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from app.identity import players
from app.platform import limits, metrics
from app.platform.errors import Refusal
from app.platform.journal.epochs import epochs_raised_since
from app.platform.server.transport import Outbox
from app.rooms import jobs
from app.rooms.alarms import Alarms, DueRoom
from app.rooms.devices import Devices
from app.rooms.protocol.connection import Connection
from app.rooms.protocol.meter import Meter
from app.rooms.room import Room
from app.rooms.services import Services
from app.rooms.store.presence import RENEW_EVERY, renew
from app.rooms.store.rooms import RoomRow

# A poll looks back this far, for slow commits and for nodes whose clocks differ.
_OVERLAP = timedelta(seconds=10)


class Hub:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: dict[int, Room] = {}
        self.devices = Devices(services.database)
        self.alarms = Alarms(services, self._wake)
        self.started_at = self._polled_at = self._renewed_at = services.clock.now()
        self._changes_posted: set[players.Identity] = set()
        metrics.ROOMS.set_function(self.live_rooms)
        metrics.SOCKETS.set_function(self.devices.total)

    @property
    def rooms(self) -> Mapping[int, Room]:
        return self._rooms

    def live_rooms(self) -> int:
        return len(self._rooms)

    @contextmanager
    def connect(
        self, row: RoomRow, player: players.Player, address: str, outbox: Outbox
    ) -> Iterator[Connection]:
        """Keeps a socket in its room, which is loaded if need be."""
        if self.devices.count(player.id) >= limits.SOCKETS_PER_PLAYER:
            raise Refusal.TOO_MANY_SOCKETS()
        room, services = self._live_room(row), self._services
        meter = Meter(services.rates, player.id, address) if services.rates.enabled else None
        connection = Connection(player, outbox, room.post, services.clock, meter)
        self.devices.add(connection, room)
        room.post(jobs.Connect(connection, row.epoch))
        try:
            yield connection
        finally:
            connection.in_order(lambda: room.post(jobs.Disconnect(connection)), is_urgent=True)
            self.devices.remove(connection)

    async def poll(self) -> None:
        """Trades news with the other nodes: of rooms taken, of players, and of who is here."""
        database, began = self._services.database, self._services.clock.now()
        # With no room live the database is left alone, so that a hosted one can sleep.
        if self._rooms:
            since = self._polled_at - _OVERLAP
            for room_id, epoch in (await epochs_raised_since(database, since)).items():
                room = self._rooms.get(room_id)
                if room is not None and epoch != room.epoch:
                    room.post(jobs.EpochRaised(epoch))
            changes = set(await players.changed_since(database, since))
            for identity in changes - self._changes_posted:
                for room in self._rooms.values():
                    if room.knows(identity.id):
                        room.post(jobs.PlayerChanged(identity))
            self._changes_posted = changes
            if any(each.merged_into for each in changes):
                # A room may have summed a match up just before it heard.
                self._services.summaries.wake()
            # All of them again, since a socket may have been on its way in at the last poll.
            self.devices.close_banned(each.id for each in changes if each.banned_at)
            await self.devices.close_signed_out(each.id for each in changes if each.name)
            await self.devices.show_sign_in_requests()
            await self.devices.show_site_notices()
        self._polled_at = began
        if began - self._renewed_at >= RENEW_EVERY:
            self._renewed_at = began
            await renew(database, self._rooms.keys())

    async def wake_due_rooms(self) -> None:
        await self.alarms.ring(space=max(0, limits.ROOMS_PER_SERVER - len(self._rooms)))

    def close(self) -> None:
        for room in list(self._rooms.values()):
            room.close()

    def _live_room(self, row: RoomRow) -> Room:
        if row.id not in self._rooms:
            if len(self._rooms) >= limits.ROOMS_PER_SERVER:
                raise Refusal.SERVER_FULL()
            self._rooms[row.id] = Room(
                row.id, row.code, self._services, self.started_at, self._forget
            )
        return self._rooms[row.id]

    def _wake(self, due: DueRoom) -> None:
        if (room := self._rooms.get(due.id)) is None:
            room = self._rooms[due.id] = Room(
                due.id, due.code, self._services, self.started_at, self._forget
            )
            # It is claimed only from this epoch, so never from a player who has just come.
            room.epoch = due.epoch
        room.post(jobs.Wake())

    def _forget(self, room: Room) -> None:
        del self._rooms[room.id]
        if room.wake_at is not None:
            self.alarms.expect(room.wake_at)
