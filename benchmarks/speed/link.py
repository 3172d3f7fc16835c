"""The least of a websocket client. A full one would take more CPU than the servers it measures."""

import asyncio
import zlib
from collections.abc import Callable
from typing import Self, cast

_TEXT, BINARY, _PING, _PONG = 1, 2, 9, 10
_IS_COMPRESSED = 0x40
_OFFER = "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: a2FhZGkga2FhZGkga2FhZA==\r\nSec-WebSocket-Version: 13\r\n"
    "Authorization: Bearer {token}\r\nX-Forwarded-For: {address}\r\n{offer}\r\n"
)


class Link(asyncio.Protocol):
    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self._on_message = on_message
        self._unread = b""
        self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        self._opened = asyncio.get_running_loop().create_future()

    async def open(
        self,
        port: int,
        path: str,
        token: str = "none",
        *,
        compresses: bool = False,
        address: str = "127.0.0.1",
    ) -> Self:
        loop = asyncio.get_running_loop()
        transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        offer = _OFFER if compresses else ""
        transport.write(
            _HANDSHAKE.format(path=path, token=token, address=address, offer=offer).encode()
        )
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
            flags, opcode, size, start = data[at], data[at] & 0x0F, data[at + 1], at + 2
            if size == 126:
                size, start = int.from_bytes(data[start : start + 2]), start + 2
            if len(data) < start + size:
                break
            at = start + size
            if flags & _IS_COMPRESSED:
                self._on_message(self._inflater.decompress(data[start:at] + b"\0\0\xff\xff"))
            elif opcode <= BINARY:
                self._on_message(data[start:at])
            elif opcode == _PING:
                self.send(data[start:at], _PONG)
        self._unread = data[at:]
