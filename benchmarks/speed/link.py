"""The least of a websocket client. A full one would take more CPU than the servers it measures."""

import asyncio
from collections.abc import Callable
from typing import Self, cast

_TEXT, _PING, _PONG = 1, 9, 10
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: a2FhZGkga2FhZGkga2FhZA==\r\nSec-WebSocket-Version: 13\r\n"
    "Authorization: Bearer {token}\r\n\r\n"
)


class Link(asyncio.Protocol):
    def __init__(self, on_text: Callable[[bytes], None]) -> None:
        self._on_text = on_text
        self._unread = b""
        self._opened = asyncio.get_running_loop().create_future()

    async def open(self, port: int, path: str, token: str = "none") -> Self:
        loop = asyncio.get_running_loop()
        transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        transport.write(_HANDSHAKE.format(path=path, token=token).encode())
        await self._opened
        return self

    def send(self, payload: bytes, opcode: int = _TEXT) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the payload as it is.
        self._transport.write(b"%c%b\0\0\0\0%b" % (0x80 | opcode, length, payload))

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        data, at = self._unread + data, 0
        if not self._opened.done():
            if b"\r\n\r\n" not in data:
                self._unread = data
                return
            assert data.startswith(b"HTTP/1.1 101"), data
            self._opened.set_result(None)
            at = data.index(b"\r\n\r\n") + 4
        while len(data) >= at + 2:
            opcode, size, start = data[at] & 0x0F, data[at + 1], at + 2
            if size == 126:
                size, start = int.from_bytes(data[start : start + 2]), start + 2
            if len(data) < start + size:
                break
            at = start + size
            if opcode == _TEXT:
                self._on_text(data[start:at])
            elif opcode == _PING:
                self.send(data[start:at], _PONG)
        self._unread = data[at:]
