"""Whose cards each socket is shown. A shared phone is a spectator until someone lifts its curtain.

A curtain belongs to one socket, so a page that is loaded again begins behind it.
"""

from typing import NamedTuple

from app.platform.errors import Refusal
from app.rooms.commands import Message
from app.rooms.commands.play import Ask, Lift, Move
from app.rooms.protocol.connection import Connection
from app.rooms.state.room_state import RoomState


class _Lifted(NamedTuple):
    seat: int
    player_id: str
    # The match's id and its round.
    round: tuple[str, int]
    # The phone's seats that the game was waiting for, as of the last change.
    asked: set[int]


class Curtains:
    __slots__ = ("_lifted", "_moved")

    def __init__(self) -> None:
        self._lifted: dict[Connection, _Lifted] = {}
        # The sockets that have yet to be sent the other side of their curtain.
        self._moved: list[Connection] = []

    def seat_shown(self, room: RoomState, connection: Connection) -> int | None:
        if not room.phones.is_shared(connection.player.id):
            return room.seats.number_in_match(connection.player.id)
        lifted = self._lifted.get(connection)
        return lifted.seat if lifted else None

    def hear(self, room: RoomState, connection: Connection, message: Message) -> str:
        """Moves the curtain if the message says so, and returns whose message it is."""
        owner = connection.player.id
        if not (room.phones.is_shared(owner) and isinstance(message, Ask | Lift | Move)):
            return owner
        if isinstance(message, Lift):
            return self._lift(room, connection, message.seat)
        # A move that is sent again after the line has dropped finds the curtain down.
        if isinstance(message, Move) and message.seat is not None:
            return _player_at(room, owner, message.seat)
        if connection not in self._lifted:
            raise Refusal.CURTAIN_DOWN()
        return self._lifted[connection].player_id

    def follow(self, room: RoomState) -> list[Connection]:
        """Called after every change. Lets curtains fall, and returns those that have moved."""
        for connection, before in list(self._lifted.items()):
            now = _as_it_stands(room, connection.player.id, before.seat)
            if now is not None and _stays_up(before, now):
                self._lifted[connection] = now
            else:
                del self._lifted[connection]
                self._moved.append(connection)
        moved, self._moved = self._moved, []
        return moved

    def forget(self, connection: Connection) -> None:
        self._lifted.pop(connection, None)

    def _lift(self, room: RoomState, connection: Connection, seat: int | None) -> str:
        owner = connection.player.id
        if seat is None:
            self.forget(connection)
        elif lifted := _as_it_stands(room, owner, seat):
            self._lifted[connection] = lifted
        else:
            raise Refusal.NOT_ON_THIS_PHONE()
        self._moved.append(connection)
        return owner if seat is None else self._lifted[connection].player_id


def _stays_up(before: _Lifted, now: _Lifted) -> bool:
    """Until their turn or the round ends, or the phone is wanted for somebody else's turn."""
    if (now.player_id, now.round) != (before.player_id, before.round):
        return False
    return now.seat in now.asked or (now.seat not in before.asked and now.asked <= before.asked)


def _as_it_stands(room: RoomState, owner: str, seat: int) -> _Lifted | None:
    match, seats = room.match, _seats_on(room, owner)
    if match is None or not room.is_playing or seat not in seats:
        return None
    engine = match.engine
    return _Lifted(seat, seats[seat], (match.id, engine.round), seats.keys() & engine.waiting_on)


def _player_at(room: RoomState, owner: str, seat: int) -> str:
    if (player_id := _seats_on(room, owner).get(seat)) is None:
        raise Refusal.NOT_ON_THIS_PHONE()
    return player_id


def _seats_on(room: RoomState, owner: str) -> dict[int, str]:
    seats = ((room.seats.number_in_match(each), each) for each in room.phones.players_on(owner))
    return {seat: player_id for seat, player_id in seats if seat is not None}
