"""The room socket over plain ASGI, which works under any server.

ASGI's `send` waits for as long as a client does not read, and a room must never wait. So frames
go into an outbox that is bounded in size and in time, and a task of the socket's own sends them.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from starlette.status import WS_1009_MESSAGE_TOO_BIG
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.platform import limits


class AsgiTransport:
    def __init__(self, websocket: WebSocket, send_deadline: float) -> None:
        self._websocket = websocket
        self._send_deadline = send_deadline
        self._outbox: deque[bytes] = deque()
        self._outbox_bytes = 0
        self._close_message: Message | None = None
        self._has_work = asyncio.Event()
        self._closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def __aenter__(self) -> Self:
        self._sender = asyncio.create_task(self._send_all())
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._close_message is None:
            self._drop()
        # A client that we close still gets its last frames, and the reason.
        await asyncio.wait([self._sender], timeout=self._send_deadline)
        if self._sender.cancel() or self._sender.cancelled():
            return
        self._sender.result()

    def put(self, *frames: bytes) -> None:
        if self._closed.done():
            return
        self._outbox.extend(frames)
        self._outbox_bytes += sum(map(len, frames))
        self._has_work.set()
        if self._outbox_bytes > limits.OUTBOX_BYTES:
            self._drop()

    def close(self, code: int, reason: str) -> None:
        if not self._closed.done():
            self._close_message = {"type": "websocket.close", "code": code, "reason": reason}
            self._closed.set_result(None)
            self._has_work.set()

    async def listen(self, listener: Callable[[bytes, bool], None]) -> int | None:
        receiver = asyncio.create_task(self._receive_all(listener))
        try:
            ends: list[asyncio.Future[Any]] = [receiver, self._closed]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            return receiver.result() if receiver.done() else None
        finally:
            receiver.cancel()

    async def _receive_all(self, listener: Callable[[bytes, bool], None]) -> int | None:
        while True:
            message = await self._websocket.receive()
            if message["type"] == "websocket.disconnect" or self._closed.done():
                return message.get("code")
            text = message.get("text")
            frame = message["bytes"] if text is None else text.encode()
            if len(frame) > limits.FRAME_BYTES:
                self.close(WS_1009_MESSAGE_TOO_BIG, "")
            else:
                listener(frame, text is not None)

    async def _send_all(self) -> None:
        try:
            # The client is too slow or gone. uvicorn raises RuntimeError once it has closed.
            with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
                while self._outbox or self._close_message is None:
                    if self._outbox:
                        frame = self._outbox.popleft()
                        self._outbox_bytes -= len(frame)
                        await self._send({"type": "websocket.send", "text": frame.decode()})
                    else:
                        self._has_work.clear()
                        await self._has_work.wait()
                await self._send(self._close_message)
        finally:
            self._stop_taking_frames()

    async def _send(self, message: Message) -> None:
        async with asyncio.timeout(self._send_deadline):
            await self._websocket.send(message)

    def _drop(self) -> None:
        self._sender.cancel()
        self._stop_taking_frames()

    def _stop_taking_frames(self) -> None:
        self._outbox.clear()
        if not self._closed.done():
            self._closed.set_result(None)
