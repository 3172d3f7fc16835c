"""The driver's side of a room, for each of the servers."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import uniform

import orjson

from benchmarks.speed.link import BINARY, Link
from benchmarks.speed.scripts import SEATS, Script

_SEQ_AT = len(b'{"type":"state","seq":')


@dataclass
class Tally:
    # From sending each move until all four seats have seen it.
    seconds: list[float] = field(default_factory=list)
    failures: list[bytes] = field(default_factory=list)


class Table(ABC):
    """Takes one step at a time, and the next once every seat has heard of it."""

    def __init__(self, tally: Tally) -> None:
        self.links: list[Link] = []
        self._tally = tally
        self._steps = self._play()
        self._unheard = 0
        self._sent_at: float | None = None
        self._interval = self._due = 0.0
        self._moves_left: float = 0
        self._stopped: asyncio.Future[None] | None = None

    @abstractmethod
    async def connect(self, port: int) -> None: ...

    @abstractmethod
    def _play(self) -> Iterator[None]:
        """Sends, sets how many frames to wait for, and yields until they have come."""

    def run(self, moves: float = float("inf"), interval: float = 0) -> asyncio.Future[None]:
        """Done after so many moves, or after `stop`. With an interval, one move each interval."""
        self._moves_left, self._interval = moves, interval
        self._due = time.monotonic() + uniform(0, interval)
        self._stopped = asyncio.get_running_loop().create_future()
        self._go_on()
        return self._stopped

    def stop(self) -> None:
        self._moves_left = 0

    def close(self) -> None:
        for link in self.links:
            link.close()

    def _move(self, seat: int, frame: bytes, answers: int) -> None:
        self._unheard, self._sent_at = answers, time.monotonic()
        self.links[seat].send(frame)

    def _heard(self) -> None:
        self._unheard -= 1
        if self._unheard == 0:
            if self._sent_at is not None:
                self._tally.seconds.append(time.monotonic() - self._sent_at)
                self._sent_at = None
                self._moves_left -= 1
                self._due += self._interval
            self._go_on()

    def _go_on(self) -> None:
        if self._moves_left <= 0:
            if self._stopped is not None and not self._stopped.done():
                self._stopped.set_result(None)
        elif self._interval:
            asyncio.get_running_loop().call_later(self._due - time.monotonic(), next, self._steps)
        else:
            next(self._steps)


class KaadiTable(Table):
    # Known once the match has started.
    script: Script

    def __init__(
        self,
        tally: Tally,
        code: str,
        tokens: list[str],
        scripts: dict[str, Script],
        *,
        compresses: bool = False,
    ):
        super().__init__(tally)
        self._compresses = compresses
        self._code, self._tokens, self._scripts = code, tokens, scripts
        self._state = b""
        self._seqs = [0] * SEATS
        self._greetings: list[asyncio.Future[None]] = []

    async def connect(self, port: int) -> None:
        """Done when every seat has its room, and its state if a match is under way."""
        self._greetings = [asyncio.get_running_loop().create_future() for _ in self._tokens]
        self.links = await asyncio.gather(
            *(
                Link(partial(self._read, seat)).open(
                    port, f"/ws/{self._code}", token, compresses=self._compresses
                )
                for seat, token in enumerate(self._tokens)
            )
        )
        await asyncio.gather(*self._greetings)
        self._greetings = []

    def _play(self) -> Iterator[None]:
        while True:
            self._unheard = SEATS - 1
            for link in self.links[1:]:
                link.send(b'{"type":"ready","id":0}')
            yield
            self._unheard = SEATS + 1
            self.links[0].send(b'{"type":"start","id":0}')
            yield
            self.script = self._scripts[orjson.loads(self._state)["view"]["seed_hash"]]
            for seat, move in self.script.moves:
                frame = b'{"type":"move","id":0,"seq":%d,"move":%b}' % (self._seqs[seat], move)
                self._move(seat, frame, SEATS + 1)
                yield

    def _read(self, seat: int, frame: bytes) -> None:
        is_state = frame.startswith(b'{"type":"state"')
        if self._greetings and (is_state or not self._state) and not self._greetings[seat].done():
            self._greetings[seat].set_result(None)
        if is_state:
            seq = int(frame[_SEQ_AT : frame.index(b",", _SEQ_AT)])
            if seq > self._seqs[seat]:
                self._seqs[seat], self._state = seq, frame
                self._heard()
        elif frame.startswith(b'{"type":"ack"'):
            self._heard()
        elif frame.startswith(b'{"type":"error"'):
            self._tally.failures.append(frame)


class BareTable(Table):
    async def connect(self, port: int) -> None:
        for _ in range(SEATS):
            self.links.append(await Link(lambda _: self._heard()).open(port, f"/ws/{id(self)}"))

    def _play(self) -> Iterator[None]:
        frame = b'{"type":"move","id":0,"seq":%d,"move":{"type":"trail","card":"9S"}}'
        for seq in count():
            self._move(seq % SEATS, frame % seq, SEATS)
            yield


class BoardgameTable(Table):
    """Speaks Socket.IO, as boardgame.io's own client does."""

    def __init__(self, tally: Tally, moves_a_match: int) -> None:
        super().__init__(tally)
        self._moves_a_match = moves_a_match

    async def connect(self, port: int) -> None:
        for seat in range(SEATS):
            path = "/socket.io/?EIO=4&transport=websocket"
            self.links.append(await Link(partial(self._read, seat)).open(port, path))

    def _play(self) -> Iterator[None]:
        self._unheard = SEATS
        for link in self.links:
            link.send(b"40/fishing,")
        yield
        for number in count():
            match = f"{id(self)}-{number}"
            for seat, link in enumerate(self.links):
                self._unheard = 1
                link.send(b"42/fishing," + orjson.dumps(["sync", match, str(seat), None, SEATS]))
                yield
            for state in range(self._moves_a_match):
                seat = state % SEATS
                move = {"type": "play", "args": [0], "playerID": str(seat)}
                update = ["update", {"type": "MAKE_MOVE", "payload": move}, state, match, str(seat)]
                self._move(seat, b"42/fishing," + orjson.dumps(update), SEATS)
                yield

    def _read(self, seat: int, frame: bytes) -> None:
        if frame.startswith((b'42/fishing,["update"', b'42/fishing,["sync"', b"40/fishing")):
            self._heard()
        elif frame == b"2":
            self.links[seat].send(b"3")


class ColyseusTable(Table):
    """Speaks Colyseus's binary protocol. The first byte of a frame is its kind."""

    _JOIN, _STATE, _PATCH = 10, 14, 15
    # A message of the type "play", with the number 0.
    _PLAY = b"\x0d\xa4play\x00"

    def __init__(self, tally: Tally, reserve_seats: Callable[[], list[str]]) -> None:
        super().__init__(tally)
        self._reserve_seats = reserve_seats

    async def connect(self, port: int) -> None:
        for path in self._reserve_seats():
            self._frames: asyncio.Queue[int] = asyncio.Queue()
            link = await Link(self._read).open(port, path)
            assert await self._frames.get() == self._JOIN
            link.send(bytes([self._JOIN]), BINARY)
            assert await self._frames.get() == self._STATE
            self.links.append(link)

    def _play(self) -> Iterator[None]:
        for turn in count():
            self._unheard, self._sent_at = SEATS, time.monotonic()
            self.links[turn % SEATS].send(self._PLAY, BINARY)
            yield

    def _read(self, frame: bytes) -> None:
        if frame[0] == self._PATCH:
            self._heard()
        else:
            self._frames.put_nowait(frame[0])
