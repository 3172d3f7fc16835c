"""The room socket: admits a client, reads its frames and hands them to the room."""

import time
from typing import NoReturn

from fastapi import APIRouter, WebSocket

from app import limits
from app.phrases import Declined, Problem
from app.rooms import jobs, messages
from app.rooms.allowance import Allowance
from app.rooms.connection import Connection, ack, error, turn_away
from app.rooms.room import Room
from app.store.database import Unavailable
from app.web.auth import identify
from app.web.context import node_of
from app.web.guesses import find_room
from app.web.transport import Wire

router = APIRouter()


@router.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket, code: str) -> None:
    # Accepted first: a proxy gives a handshake little time, and only a close can carry a reason.
    await websocket.accept()
    node, wire = node_of(websocket), Wire.of(websocket.scope)
    try:
        player = await identify(websocket)
        if player is None:
            raise Problem.NOT_SIGNED_IN()
        row = await find_room(websocket, code, player)
        if row.code != code:
            # A proxy sends each spelling to a node of its own.
            raise Problem.NO_SUCH_ROOM()
        connection = Connection(player, wire, is_limited=node.rates.enabled)
        with node.hub.visit(row, connection) as room:
            wire.listen(_Reader(wire, connection, room, is_limited=node.rates.enabled).read)
            # Frames go to the listener, so all that ever arrives here is the disconnect.
            await websocket.receive()
    except Declined as declined:
        turn_away(wire, declined.problem)
    except Unavailable:
        turn_away(wire, Problem.UNAVAILABLE)


class _Reader:
    __slots__ = ("_chat", "_connection", "_is_limited", "_messages", "_refusals", "_room", "_wire")

    def __init__(self, wire: Wire, connection: Connection, room: Room, *, is_limited: bool) -> None:
        self._wire = wire
        self._connection = connection
        self._room = room
        self._is_limited = is_limited
        self._messages = Allowance(*limits.MESSAGES)
        self._chat = Allowance(*limits.CHAT_LINES)
        self._refusals = Allowance(*limits.EXCESS_MESSAGES)

    def read(self, frame: bytes, is_text: bool) -> None:
        if not is_text:
            frame = b""
        sent = messages.decode(frame)
        message_id = messages.id_of(frame, sent)
        try:
            if self._is_limited and not self._messages.take_one():
                self._refuse_excess()
            message = messages.parse(frame, sent)
            if message_id is None:
                raise Problem.BAD_MESSAGE(field="id")
            if self._is_limited and type(message) is messages.Chat and not self._chat.take_one():
                raise Problem.TOO_FAST()
        except Declined as declined:
            self._wire.put(error(message_id, declined.said))
            return
        if type(message) is messages.Ping:
            # Not through the room: a slow database must not look like a dead socket.
            self._wire.put(ack(message_id))
        else:
            self._room.post(jobs.Request(self._connection, message_id, message, time.monotonic()))

    def _refuse_excess(self) -> NoReturn:
        # A client that goes on regardless is not listening.
        if not self._refusals.take_one():
            turn_away(self._wire, Problem.TOO_FAST)
        raise Problem.TOO_FAST()
