"""uvicorn's HTTP protocol, with bounds on a request's size and on the time that it takes to arrive.

This relies on private parts of uvicorn, so pyproject.toml bounds its version.
"""

import asyncio
from typing import Any, ClassVar

import orjson
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from app.platform import limits
from app.platform.errors import Refusal

# The parser keeps a header until it ends, so it is fed a little at a time.
_PIECE_BYTES = 4096
_REASON = orjson.dumps(Refusal.TOO_LARGE.say(most=limits.HEADER_BYTES))
_TOO_LARGE = STATUS_LINE[431] + (
    b"content-type: application/json\r\ncontent-length: %d\r\nconnection: close\r\n\r\n%b"
    % (len(_REASON), _REASON)
)


class BoundedHttp(HttpToolsProtocol):
    request_deadline: ClassVar[float]
    answer_deadline: ClassVar[float]

    # Of the request that is arriving. Trailers and the framing of chunks count as headers.
    _header_bytes = _body_bytes = 0
    _arriving: asyncio.TimerHandle | None = None
    _leaving: asyncio.TimerHandle | None = None
    _is_upgraded = False
    _unanswered: tuple[RequestResponseCycle, ...] = ()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_request()

    def data_received(self, data: bytes) -> None:
        fed = 0
        while fed < len(data) and not (self._is_upgraded or self.transport.is_closing()):
            piece = data[fed : fed + min(_PIECE_BYTES, limits.HEADER_BYTES - self._header_bytes)]
            fed += len(piece)
            self._expect_request()
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes >= limits.HEADER_BYTES:
                self.transport.write(_TOO_LARGE)
                self.transport.close()
            elif (
                self._body_bytes > limits.DISCARDED_BODY_BYTES
                or len(self.pipeline) > limits.PIPELINED_REQUESTS
            ):
                self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expect_request()

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        cycles = filter(None, (*self._unanswered, self.cycle))
        self._unanswered = tuple(each for each in cycles if not each.response_complete)

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        self._body_bytes += len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._header_bytes = self._body_bytes = 0
        self._stop_expecting()
        if self.cycle is not None and self.cycle.response_complete:
            # It was answered before it had all arrived, so uvicorn's idle timer is not running.
            self._expect_request()

    def handle_websocket_upgrade(self) -> None:
        self._is_upgraded = True
        self._stop_expecting()
        super().handle_websocket_upgrade()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._leaving = self.loop.call_later(self.answer_deadline, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._leaving is not None:
            self._leaving.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        if self._leaving is not None:
            self._leaving.cancel()
        # Of pipelined requests uvicorn tells only the last, and the first would write to nothing.
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()
        self._unanswered = ()
        super().connection_lost(exc)

    def _expect_request(self) -> None:
        if self._arriving is None:
            self._arriving = self.loop.call_later(self.request_deadline, self.transport.abort)

    def _stop_expecting(self) -> None:
        if self._arriving is not None:
            self._arriving.cancel()
            self._arriving = None
