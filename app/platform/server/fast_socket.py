"""The `Transport` that `kaadi serve` uses: uvicorn's websocket protocol, with ASGI bypassed.

Outgoing frames go straight into the connection's write buffer, which is bounded in size and in
time. Incoming frames go straight to the listener, which spares each message a queue, a task switch
and two system calls. This relies on private parts of uvicorn and websockets, so pyproject.toml
bounds their versions.
"""

import asyncio
import socket
import struct
import weakref
from typing import ClassVar, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import ServerExtensionFactory
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

from app.platform import limits
from app.platform.server.transport import EXTENSION, GameFrame, Listener

_CLOSING_SECONDS = 2
# The deadline runs while more than this waits. Left alone, the kernel would buffer megabytes.
_BEHIND_BYTES = 16 * 1024
_KERNEL_BYTES = 64 * 1024
# A frame's first byte.
_TEXT, _COMPRESSED_TEXT = 0x81, 0xC1


class CompressionSlots:
    """Deflate cuts a match's data to a tenth, but keeps about 50 KB a socket, so it is rationed."""

    # The window holds a round of turns, so states and answers are nearly copies of what is in it.
    _OFFER: ClassVar = ServerPerMessageDeflateFactory(
        server_max_window_bits=13,
        client_max_window_bits=11,
        compress_settings={"memLevel": 3},
    )

    def __init__(self) -> None:
        self._holders: set[object] = set()

    def on_offer(self) -> list[ServerExtensionFactory]:
        return [self._OFFER] if len(self._holders) < limits.COMPRESSED_SOCKETS else []

    def take(self, socket: object) -> None:
        self._holders.add(socket)

    def release(self, socket: object) -> None:
        self._holders.discard(socket)


def text_frame(text: bytes, kind: int = _TEXT) -> bytes:
    """RFC 6455, 5.2. Going through the library's protocol object took a twentieth of a move."""
    size = len(text)
    if size < 126:
        return struct.pack("!BB", kind, size) + text
    if size < 2**16:
        return struct.pack("!BBH", kind, 126, size) + text
    return struct.pack("!BBQ", kind, 127, size) + text


class FastTransport(WebSocketsSansIOProtocol):
    send_deadline: ClassVar[float]
    compression: ClassVar[CompressionSlots]

    _listener: Listener | None = None
    _early: list[tuple[bytes, bool]]
    _deadline: asyncio.TimerHandle | None = None

    async def listen(self, listener: Listener) -> int | None:
        self._listener = listener
        for frame in self._early:
            listener(*frame)
        self._early.clear()
        # The handshake is over, and its headers take a twentieth of a room's memory.
        self.request.headers.clear()
        self.response.headers.clear()
        self._resume_reading()
        # Frames go to the listener, so all that ever arrives here is the disconnect.
        return cast(int | None, (await self.receive()).get("code"))

    def put(self, *frames: bytes) -> None:
        if not self._is_open():
            return
        self.transport.write(
            b"".join(map(self._framed if self.conn.extensions else text_frame, frames))
        )
        if self._deadline and self.transport.get_write_buffer_size() > limits.OUTBOX_BYTES:
            self.transport.abort()

    def close(self, code: int, reason: str) -> None:
        if not self._is_open():
            return
        self.stop_keepalive()
        self.conn.send_close(code, reason)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.close_timer = self.loop.call_later(_CLOSING_SECONDS, self.transport.abort)
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self._resume_reading()

    def handle_connect(self, event: Request) -> None:
        self._early = []
        wants_plain = "compress=0" in event.path.partition("?")[2].split("&")
        self.conn.available_extensions = [] if wants_plain else self.compression.on_offer()
        super().handle_connect(event)
        if self.response.status_code == 101:
            if self.conn.extensions:
                self.compression.take(self)
            self.scope["extensions"][EXTENSION] = {"transport": weakref.ref(self)}
            self.transport.set_write_buffer_limits(_BEHIND_BYTES)
            link = self.transport.get_extra_info("socket")
            link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BYTES)

    def send_receive_event_to_app(self) -> None:
        frame, self.frames = b"".join(self.frames), []
        if self.close_sent:
            return
        if self._listener is not None:
            self._listener(frame, self.curr_msg_data_type == "text")
        else:
            self._early.append((frame, self.curr_msg_data_type == "text"))
            self.read_paused = True
            self.transport.pause_reading()

    def pause_writing(self) -> None:
        self._deadline = self.loop.call_later(self.send_deadline, self.transport.abort)

    def resume_writing(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None

    def keepalive_timeout(self) -> None:
        self.transport.abort()

    def shutdown(self) -> None:
        if self.transport.get_write_buffer_size() or not self.handshake_complete:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        self._listener = None
        self.compression.release(self)
        self.resume_writing()
        super().connection_lost(exc)
        # The parser refers back to its protocol, which would then wait for a full collection.
        self.conn.parser.close()

    def _framed(self, text: bytes) -> bytes:
        """RFC 7692 lets the sender choose for each message whether to compress it."""
        if type(text) is not GameFrame:
            return text_frame(text)
        compressed = self.conn.extensions[0].encode(Frame(Opcode.TEXT, text))
        return text_frame(bytes(compressed.data), _COMPRESSED_TEXT)

    def _is_open(self) -> bool:
        return not (self.close_sent or self.transport.is_closing())

    def _resume_reading(self) -> None:
        if self.read_paused and not self.transport.is_closing():
            self.read_paused = False
            self.transport.resume_reading()
