"""The sockets of newcomers who have knocked, and are sent nothing of the room while they wait."""

from collections.abc import Iterable

from app.platform import limits
from app.platform.errors import Refusal
from app.rooms.frames import Knock, encode
from app.rooms.protocol.connection import Connection
from app.rooms.state.room_state import RoomState

_KNOCKING = encode({"type": "knocking"})
_NOBODY = encode({"type": "knocks", "items": []})


class Doorstep:
    __slots__ = ("_declined", "_told", "waiting")

    def __init__(self) -> None:
        self.waiting: list[Connection] = []
        # When each player who was declined may knock again.
        self._declined: dict[str, float] = {}
        # The list that each socket was last sent, unless that was empty.
        self._told: dict[Connection, bytes] = {}

    def sockets_of(self, player_id: str) -> list[Connection]:
        return [each for each in self.waiting if each.player.id == player_id]

    def knock(self, connection: Connection, now: float) -> None:
        self._declined = {who: until for who, until in self._declined.items() if until > now}
        if connection.player.id in self._declined:
            raise Refusal.KNOCK_DECLINED()
        if len({each.player.id for each in (*self.waiting, connection)}) > limits.KNOCKS_PER_ROOM:
            raise Refusal.TOO_MANY_SPECTATORS()
        self.waiting.append(connection)
        connection.send(_KNOCKING)

    def leave(self, connection: Connection) -> None:
        if connection in self.waiting:
            self.waiting.remove(connection)

    def send_away(self, player_id: str, why: Refusal) -> None:
        for connection in self.sockets_of(player_id):
            connection.close(why)
            self.leave(connection)

    def take_admitted(self, room: RoomState) -> list[Connection]:
        """Applies the host's answers. Gives the sockets that need wait no longer."""
        answers = room.access.take_answers()
        for player_id, is_admitted in answers.items():
            if not is_admitted and self.sockets_of(player_id):
                now = room.services.clock.monotonic()
                self._declined[player_id] = now + limits.KNOCK_AGAIN_SECONDS
                self.send_away(player_id, Refusal.KNOCK_DECLINED)
        for connection in list(self.waiting):
            if not room.access.admits(connection.player.id):
                self.send_away(connection.player.id, Refusal.ROOM_LOCKED)
        admitted = [
            each
            for each in self.waiting
            if answers.get(each.player.id) or not must_knock(room, each.player.id)
        ]
        for connection in admitted:
            self.leave(connection)
        return admitted

    def tell_hosts(self, hosts: list[str], inside: Iterable[Connection]) -> None:
        """Nobody else is sent the names, since a nuisance can write anything in one."""
        if not (self.waiting or self._told):
            return
        names = {each.player.id: each.player.name for each in self.waiting}
        items = [Knock(id=player_id, name=name) for player_id, name in names.items()]
        knocks, told, self._told = encode({"type": "knocks", "items": items}), self._told, {}
        for connection in inside:
            frame = knocks if connection.player.id in hosts else _NOBODY
            if frame != told.get(connection, _NOBODY):
                connection.send(frame)
            if frame != _NOBODY:
                self._told[connection] = frame


def must_knock(room: RoomState, player_id: str) -> bool:
    return room.lobby.door.newcomers_knock and player_id not in room.names.members
