"""Publishes who is connected to this node's rooms, for the home pages that any node serves."""

from app.rooms.room import Room
from app.rooms.services import Services
from app.rooms.store.presence import RENEW_EVERY, Present, publish_presence


class Attendance:
    """It writes beside the rooms' own commits, so no move or arrival waits for it."""

    def __init__(self, services: Services) -> None:
        self._services = services
        # A player's id for each socket.
        self._present: dict[Room, list[str]] = {}
        self._changed: set[Room] = set()
        self._renewed_at = services.clock.now()

    def add(self, room: Room, player_id: str) -> None:
        self._present.setdefault(room, []).append(player_id)
        self._changed.add(room)

    def remove(self, room: Room, player_id: str) -> None:
        self._present[room].remove(player_id)
        if not self._present[room]:
            del self._present[room]
        self._changed.add(room)

    async def publish(self) -> None:
        now = self._services.clock.now()
        if now - self._renewed_at >= RENEW_EVERY:
            self._changed.update(self._present)
            self._renewed_at = now
        rows = [
            Present(room.id, room.epoch, self._present.get(room, ()))
            for room in self._changed
            if room.epoch is not None
        ]
        # A room that is still loading waits its turn. A failed write is made good by the renewal.
        self._changed = {room for room in self._changed & self._present.keys() if not room.epoch}
        if rows:
            await publish_presence(self._services.database, rows, now)
