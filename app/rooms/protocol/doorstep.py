"""The sockets of newcomers who have knocked, and are sent nothing of the room while they wait."""

from collections.abc import Iterable
from typing import NamedTuple

from app.platform import limits
from app.platform.errors import Refusal
from app.rooms.frames import Knock, KnocksFrame, encode
from app.rooms.protocol.connection import Connection
from app.rooms.state.room_state import RoomState

_KNOCKING = encode({"type": "knocking"})
_NOBODY = encode({"type": "knocks", "items": []})


class _Declined(NamedTuple):
    name: str
    # When they may knock again.
    until: float


class Doorstep:
    __slots__ = ("_declined", "_told", "waiting")

    def __init__(self) -> None:
        self.waiting: list[Connection] = []
        self._declined: dict[str, _Declined] = {}
        # The list that each socket was last sent, unless that was empty.
        self._told: dict[Connection, bytes] = {}

    def sockets_of(self, player_id: str) -> list[Connection]:
        return [each for each in self.waiting if each.player.id == player_id]

    def must_knock(self, room: RoomState, player_id: str) -> bool:
        door = room.lobby.door
        is_known = player_id in room.names.members or player_id in door.welcome
        return door.newcomers_knock and not is_known

    def knock(self, connection: Connection, now: float) -> None:
        self._forget_old_declines(now)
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
            if is_admitted and player_id in self._declined:
                del self._declined[player_id]
                room.access.welcome(player_id)
            elif not is_admitted and (sockets := self.sockets_of(player_id)):
                until = room.services.clock.monotonic() + limits.KNOCK_AGAIN_SECONDS
                self._declined[player_id] = _Declined(sockets[0].player.name, until)
                self.send_away(player_id, Refusal.KNOCK_DECLINED)
        for connection in list(self.waiting):
            if not room.access.admits(connection.player.id):
                self.send_away(connection.player.id, Refusal.ROOM_LOCKED)
        admitted = [
            each
            for each in self.waiting
            if answers.get(each.player.id) or not self.must_knock(room, each.player.id)
        ]
        for connection in admitted:
            self.leave(connection)
        return admitted

    def tell_hosts(self, room: RoomState, inside: Iterable[Connection]) -> None:
        """Nobody else is sent the names, since a nuisance can write anything in one."""
        if not (self.waiting or self._told or self._declined or room.lobby.door.removed):
            return
        names = {each.player.id: each.player.name for each in self.waiting}
        message: KnocksFrame = {"type": "knocks", "items": _listed(names)}
        if kept_out := self._kept_out(room):
            message["kept_out"] = _listed(kept_out)
        knocks, hosts, told, self._told = encode(message), room.hosts.empowered, self._told, {}
        for connection in inside:
            frame = knocks if connection.player.id in hosts else _NOBODY
            if frame != told.get(connection, _NOBODY):
                connection.send(frame)
            if frame != _NOBODY:
                self._told[connection] = frame

    def _kept_out(self, room: RoomState) -> dict[str, str]:
        """The latest to be declined, and then those who were removed."""
        self._forget_old_declines(room.services.clock.monotonic())
        latest = list(self._declined.items())[::-1][: limits.KNOCKS_PER_ROOM]
        removed = filter(room.lobby.is_removed, reversed(room.lobby.door.removed))
        labels = {each: room.names.label(each) for each in removed if room.names.exists(each)}
        return {who: declined.name for who, declined in latest} | labels

    def _forget_old_declines(self, now: float) -> None:
        self._declined = {who: each for who, each in self._declined.items() if each.until > now}


def _listed(names: dict[str, str]) -> list[Knock]:
    return [Knock(id=player_id, name=name) for player_id, name in names.items()]
