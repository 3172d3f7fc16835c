"""A phone's line to a server on loopback: slow, narrow, or dead without saying so."""

import asyncio
import re
import threading
from contextlib import suppress

from tests.browser.chromium import PLAIN_HOST

_PACKET = 1400


class _Direction:
    """One way of the line, shared by all its connections."""

    def __init__(self):
        self.bytes = 0
        self.lost = 0
        self.is_losing = False
        self.free_at = 0.0


class _Frames:
    """Follows what a server sends on one connection, which may become a socket."""

    def __init__(self):
        self._unread, self._is_socket = b"", False

    def any_compressed(self, packet):
        self._unread += packet
        if not self._is_socket:
            handshake = re.search(rb"(?s)HTTP/1.1 101 .*?\r\n\r\n", self._unread)
            if not handshake:
                return False
            self._unread, self._is_socket = self._unread[handshake.end() :], True
        while len(frame := self._unread) >= 4:
            if frame[0] & 0x40:
                return True
            size = 2 + frame[1] if frame[1] < 126 else 4 + int.from_bytes(frame[2:4])
            if len(frame) < size:
                break
            self._unread = frame[size:]
        return False


class Line:
    """A TCP proxy. Browsers reach the server at `url`, which is plain HTTP on no trusted host."""

    def __init__(self, server, round_trip=0.0, bits_per_second=float("inf")):
        self.round_trip = round_trip
        self.up, self.down = _Direction(), _Direction()
        self.is_refusing = False
        # Ends a socket at the first compressed frame from the server, and counts those it ended.
        self.breaks_compressed, self.broken = False, 0
        self._port = server.port
        self._rate = bits_per_second / 8
        self._writers = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = f"http://{PLAIN_HOST}:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def lose(self, up=True, down=True):
        """From now on nothing arrives, not even a close. A connection that lost data stays dead."""
        self.up.is_losing, self.down.is_losing = up, down

    def mend(self):
        self.lose(up=False, down=False)

    def cut(self):
        """Resets every connection."""
        self._run(self._cut())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _cut(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def _close(self):
        self._listener.close()
        await self._cut()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, from_browser, to_browser):
        if self.is_refusing:
            to_browser.transport.abort()
            return
        self._writers.add(to_browser)
        # On loopback TCP's handshake is free, so its round trip is added here.
        opens_at = self._loop.time() + self.round_trip
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers.add(to_server)
            await asyncio.gather(
                self._carry(from_browser, to_server, self.up, opens_at),
                self._carry(from_server, to_browser, self.down, opens_at),
            )
        to_browser.close()

    async def _carry(self, reader, writer, way, opens_at):
        packets = asyncio.Queue()

        async def deliver():
            while True:
                due, packet = await packets.get()
                await asyncio.sleep(due - self._loop.time())
                if not packet or writer.is_closing():
                    return writer.close()
                writer.write(packet)

        async def take():
            frames = _Frames()
            await asyncio.sleep(opens_at - self._loop.time())
            while True:
                packet = await reader.read(_PACKET)
                if way.is_losing:
                    way.lost += len(packet)
                    return
                if self.breaks_compressed and way is self.down and frames.any_compressed(packet):
                    self.broken += 1
                    packet = b""
                way.bytes += len(packet)
                way.free_at = max(way.free_at, self._loop.time()) + len(packet) / self._rate
                packets.put_nowait((way.free_at + self.round_trip / 2, packet))
                if not packet:
                    return

        await asyncio.gather(take(), deliver())
