"""The sockets on this node by player, for what concerns a person whichever room they are in."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.identity import players
from app.identity.sign_in_requests import waiting_requests
from app.platform.database import Database
from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms import jobs
from app.rooms.frames import SignInRequest, encode, notice
from app.rooms.protocol.connection import Connection
from app.rooms.room import Room
from app.rooms.store.site_notices import standing_notices


@dataclass(slots=True)
class _Visit:
    room: Room
    # The ids of the requests to sign in that the socket was last sent.
    asked: tuple[str, ...] = ()
    # The keys of the operator's standing notices that it has been sent.
    told: tuple[str, ...] = ()


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._visits: dict[str, dict[Connection, _Visit]] = {}
        self._asked: set[str] = set()

    def total(self) -> int:
        return sum(map(len, self._visits.values()))

    def count(self, player_id: str) -> int:
        return len(self._visits.get(player_id, ()))

    def add(self, connection: Connection, room: Room) -> None:
        self._visits.setdefault(connection.player.id, {})[connection] = _Visit(room)

    def remove(self, connection: Connection) -> None:
        visits = self._visits[connection.player.id]
        del visits[connection]
        if not visits:
            del self._visits[connection.player.id]

    async def close_signed_out(self, player_ids: Iterable[str]) -> None:
        """Closes these players' sockets whose token no longer works."""
        visits = [visit for each in player_ids for visit in self._visits.get(each, {}).items()]
        if not visits:
            return
        devices = {connection.player.device for connection, _ in visits}
        signed_in = await players.signed_in_devices(self._database, devices)
        for connection, visit in visits:
            if connection.player.device not in signed_in:
                _shut_out(connection, visit, Refusal.NOT_SIGNED_IN)

    def close_banned(self, player_ids: Iterable[str]) -> None:
        for player_id in player_ids:
            for connection, visit in list(self._visits.get(player_id, {}).items()):
                _shut_out(connection, visit, Refusal.BANNED)

    async def show_site_notices(self) -> None:
        """Sends each socket the operator's standing notices, once each."""
        frames = {
            key: encode(notice(Notice.FROM_OPERATOR, text=text) | {"key": key})
            for key, text in await standing_notices(self._database)
        }
        keys = tuple(frames)
        for visits in self._visits.values() if frames else ():
            for connection, visit in visits.items():
                for key in keys:
                    if key not in visit.told:
                        connection.send(frames[key])
                visit.told = keys

    async def show_sign_in_requests(self) -> None:
        """Sends each socket its player's waiting requests, if they have changed."""
        waiting = await waiting_requests(self._database)
        for player_id in self._asked | waiting.keys():
            requests = waiting.get(player_id, [])
            ids = tuple(request.id for request in requests)
            items = [SignInRequest(id=each.id, numbers=each.numbers) for each in requests]
            for connection, visit in self._visits.get(player_id, {}).items():
                if visit.asked != ids:
                    visit.asked = ids
                    connection.send(encode({"type": "sign_in_requests", "items": items}))
        self._asked = set(waiting)


def _shut_out(connection: Connection, visit: _Visit, why: Refusal) -> None:
    connection.close(why)
    # A client may ignore the close, so the room must stop listening to it.
    visit.room.post(jobs.Disconnect(connection))
