"""The room socket: admits a client, reads its frames and hands them to the room."""

import time
from typing import NoReturn

from fastapi import APIRouter, WebSocket

from app.common import limits
from app.common.errors import Refusal, RequestRefused
from app.common.token_bucket import TokenBucket
from app.rooms import jobs
from app.rooms.protocol import inbound
from app.rooms.protocol.connection import Connection, ack, close_for, error
from app.rooms.room import Room
from app.store.database import Unavailable
from app.web.auth import identify
from app.web.code_lookup import find_room
from app.web.context import node_of
from app.web.errors import report_unavailable
from app.web.transport import Transport, open_transport

router = APIRouter()


@router.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket, code: str) -> None:
    # Accepted first: a proxy gives a handshake little time, and only a close can carry a reason.
    async with open_transport(websocket, websocket.app.state.timings.send_deadline) as transport:
        try:
            await _serve(websocket, code, transport)
        except RequestRefused as refused:
            close_for(transport, refused.refusal)
        except Unavailable as failure:
            close_for(transport, report_unavailable(failure).refusal)


async def _serve(websocket: WebSocket, code: str, transport: Transport) -> None:
    node, player = node_of(websocket), await identify(websocket)
    if player is None:
        raise Refusal.NOT_SIGNED_IN()
    row = await find_room(websocket, code, player)
    if row.code != code:
        # A proxy sends each spelling to a node of its own.
        raise Refusal.NO_SUCH_ROOM()
    connection = Connection(player, transport, is_limited=node.rates.enabled)
    with node.hub.visit(row, connection) as room:
        await transport.listen(
            _Reader(transport, connection, room, is_limited=node.rates.enabled).read
        )


class _Reader:
    __slots__ = ("_chat", "_connection", "_is_limited", "_messages", "_refusals", "_room", "_wire")

    def __init__(
        self, wire: Transport, connection: Connection, room: Room, *, is_limited: bool
    ) -> None:
        self._wire = wire
        self._connection = connection
        self._room = room
        self._is_limited = is_limited
        self._messages = TokenBucket(*limits.MESSAGES)
        self._chat = TokenBucket(*limits.CHAT_LINES)
        self._refusals = TokenBucket(*limits.EXCESS_MESSAGES)

    def read(self, frame: bytes, is_text: bool) -> None:
        if not is_text:
            frame = b""
        sent = inbound.decode(frame)
        message_id = inbound.id_of(frame, sent)
        try:
            if self._is_limited and not self._messages.take_one():
                self._refuse_excess()
            message = inbound.parse(frame, sent)
            if message_id is None:
                raise Refusal.BAD_MESSAGE(field="id")
            if self._is_limited and type(message) is inbound.Chat and not self._chat.take_one():
                raise Refusal.TOO_FAST()
        except RequestRefused as refused:
            self._wire.put(error(message_id, refused.said))
            return
        if type(message) is inbound.Ping:
            # Not through the room: a slow database must not look like a dead socket.
            self._wire.put(ack(message_id))
        else:
            self._room.post(jobs.Request(self._connection, message_id, message, time.monotonic()))

    def _refuse_excess(self) -> NoReturn:
        # A client that goes on regardless is not listening.
        if not self._refusals.take_one():
            close_for(self._wire, Refusal.TOO_FAST)
        raise Refusal.TOO_FAST()
