"""Phones that open their invitations all at once, each asking for what a new browser would."""

import asyncio
import re
import tempfile
import time
from itertools import count

import orjson

from benchmarks.speed.link import Link
from tests.harness.client import Player
from tests.harness.server import Server

PHONES, _GUESTS_PER_ROOM, _RUNS = 40, 4, 5
# As many as a browser opens to one site.
_CONNECTIONS = 6


class _Connection:
    """The least of an HTTP client. A full one would take more CPU than the server."""

    def __init__(self, port: int, address: str) -> None:
        self._port, self._address = port, address
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, *, body: bytes = b"", encoding: str = "br") -> bytes:
        """The whole answer, with its headers."""
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        head = (
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: a\r\n"
            f"X-Forwarded-For: {self._address}\r\nAccept-Encoding: {encoding}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        answer = await reader.readuntil(b"\r\n\r\n")
        assert answer.startswith(b"HTTP/1.1 20"), answer
        length = re.search(rb"content-length: (\d+)", answer)
        return answer + await reader.readexactly(int(length[1]) if length else 0)

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()


async def _arrive(port: int, code: str, address: str) -> Link:
    """Done once the phone has its files and its seat."""
    first, *_ = connections = [_Connection(port, address) for _ in range(_CONNECTIONS)]
    page = (await first.ask(f"/r/{code}", encoding="identity")).decode()
    files = list(dict.fromkeys(re.findall(r"/static/\w+/[\w/.-]+\.(?:css|js|json|svg)\b", page)))

    async def fetch(connection: _Connection) -> None:
        while files:
            await connection.ask(files.pop())

    await asyncio.gather(*map(fetch, connections))
    signed_in = await first.ask(f"/r/{code}", body=b'{"name":"Guest"}')
    token = signed_in.partition(b"kaadi=")[2].partition(b";")[0].decode()
    answers: asyncio.Queue[bytes] = asyncio.Queue()
    link = await Link(answers.put_nowait).open(port, f"/ws/{code}?sit", token, address=address)
    while (answer := orjson.loads(await answers.get())).get("id") != "sit":
        pass
    assert answer["type"] == "ack", answer
    for connection in connections:
        connection.close()
    return link


async def time_arrivals() -> tuple[list[float], list[float]]:
    """The seconds until the last is seated: from one address, and from an address each."""
    networks = count()

    async def run(server: Server, addresses: int) -> float:
        network = f"10.0.{next(networks)}"
        server.http.headers["X-Forwarded-For"] = f"{network}.255"
        codes = [Player(server).make_room() for _ in range(PHONES // _GUESTS_PER_ROOM)]
        began = time.monotonic()
        phones = (
            _arrive(server.port, code, f"{network}.{number % addresses}")
            for number, code in enumerate(codes * _GUESTS_PER_ROOM)
        )
        links = await asyncio.wait_for(asyncio.gather(*phones), 120)
        seconds = time.monotonic() - began
        for link in links:
            link.close()
        await asyncio.sleep(1)
        return seconds

    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/kaadi.sqlite3", env={"KAADI_RATE_LIMITS": "on"}) as server,
    ):
        # A file's first request compresses it.
        await run(server, PHONES)
        runs = [(await run(server, 1), await run(server, PHONES)) for _ in range(_RUNS)]
    return [one for one, _ in runs], [many for _, many in runs]
