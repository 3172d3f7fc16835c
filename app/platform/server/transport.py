"""How a room socket's frames travel: over plain ASGI, or over a faster way that a server offers."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol, TypeAlias

from starlette.websockets import WebSocket

from app.platform.server.asgi_transport import AsgiTransport

# Takes a frame's bytes, and whether it was a text frame.
Listener: TypeAlias = Callable[[bytes, bool], None]

# The ASGI extension under which a server offers its own, as {"transport": a weak reference}.
EXTENSION = "kaadi.transport"


class GameFrame(bytes):
    """A frame that holds only what the engine made, and so may be compressed.

    If text that another player chose shared a compressed stream with a hand, the lengths of the
    frames would give the hand away. So names and chat are always plain `bytes`.
    """

    __slots__ = ()


class Outbox(Protocol):
    """Never waits and never raises. A client that falls too far behind is dropped."""

    def put(self, *frames: bytes) -> None: ...
    def close(self, code: int, reason: str) -> None: ...


class Transport(Outbox, Protocol):
    async def listen(self, listener: Listener) -> int | None:
        """Hands each incoming frame to `listener`, until either side closes. Gives the code."""


@asynccontextmanager
async def open_transport(websocket: WebSocket, send_deadline: float) -> AsyncIterator[Transport]:
    """Accepts the socket. A client that takes no frame for `send_deadline` seconds is dropped."""
    await websocket.accept()
    if offered := websocket.scope.get("extensions", {}).get(EXTENSION):
        yield offered["transport"]()
    else:
        async with AsgiTransport(websocket, send_deadline) as transport:
            yield transport
