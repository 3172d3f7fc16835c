"""Real rooms with no process, socket or sleep: they are given a clock, a database and outboxes.

`MemoryServer`, `MemoryPlayer` and `MemoryParty` are used like `Server`, `Player` and `Party`.
Time stands still unless a test calls `server.wait`, or waits for a message that only a timer sends.
"""

import asyncio
from collections import deque
from contextlib import ExitStack
from random import Random
from selectors import SelectSelector

from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from app.identity import players
from app.ledger.newcomers import games_new_to
from app.ledger.summaries import Summaries
from app.platform.assets import assets
from app.platform.downtime import Downtime
from app.platform.errors import RequestRefused
from app.platform.journal.writer import Writer
from app.platform.push_origins import PushOrigins
from app.platform.rates.rate_limits import RateLimiter
from app.platform.timings import Timings
from app.platform.user_text import clean_name
from app.reminders.reminders import Reminders
from app.rooms.hub import Hub
from app.rooms.protocol.connection import close_for
from app.rooms.services import Services
from app.rooms.state.lobby import Lobby
from app.rooms.state.settings import Settings
from app.rooms.store.rooms import create_room, room_with_code
from tests.harness.client import Player, Socket
from tests.harness.manual_clock import ManualClock
from tests.harness.memory_database import MemoryDatabase
from tests.harness.memory_push import ORIGIN, MemoryPush
from tests.harness.party import Party

_LONGEST_WAIT = 3600


class InlineBotPool:
    """Answers for a hard bot at once, with the normal bot's move."""

    def __init__(self):
        self.searches = 0

    async def search(self, game, sight, dice):
        self.searches += 1
        return game.bots["normal"](sight, dice)


class StopWhenIdle(SelectSelector):
    """The rooms wait for nothing real, so all is done once the loop would wait without end."""

    def select(self, timeout=None):
        if timeout is None:
            asyncio.get_running_loop().stop()
        return super().select(timeout or 0)


class MemoryServer:
    """Bots pause as they do in real play. `seed` fixes the deals."""

    # Unless a test sets this, everybody has played both games before.
    has_newcomers = False

    def __init__(self, *, seed=0, limits_rates=False, **timings):
        self.clock, self.bot_pool, self.wires = ManualClock(), InlineBotPool(), []
        self.database, deals = MemoryDatabase(self.clock), Random(seed)
        self._loop = asyncio.SelectorEventLoop(StopWhenIdle())
        self.push, origins = MemoryPush(), PushOrigins(ORIGIN)
        writer = Writer(self.database)
        self.services = Services(
            clock=self.clock,
            database=self.database,
            writer=writer,
            downtime=Downtime(self.database),
            summaries=Summaries(self.database),
            bot_pool=self.bot_pool,
            reminders=Reminders(self.clock, self.database, self.push, origins, assets().catalogue),
            timings=Timings(**timings),
            bot_delay=1,
            rates=RateLimiter(self.clock, writer.drain, enabled=limits_rates),
            seeds=lambda: deals.randbytes(32),
        )
        self.hub = Hub(self.services)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.call(self.hub.close)
        self.run(self.services.reminders.close())
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self.run(asyncio.sleep(0))
        self._loop.close()
        self.database.file.close()

    def run(self, coroutine):
        """Its result, once it and all that it has set off in the rooms are done."""
        # Playwright leaves an event loop running in this thread.
        outer = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            task = self._loop.create_task(coroutine)
            self._loop.run_forever()
            return task.result()
        finally:
            asyncio._set_running_loop(outer)

    def call(self, function, *arguments):
        async def call():
            return function(*arguments)

        return self.run(call())

    def wait(self, seconds, until=lambda: False):
        """Lets that much time pass, or less if `until` comes true."""
        limit = self.clock.monotonic() + seconds
        while not until() and self.call(self.clock.step, limit):
            pass

    def poll(self):
        """What a node does every second: rooms hear of renames, merges and deletions."""
        self.run(self.hub.poll())

    def restart(self):
        """Only the database is kept."""
        self.call(self.hub.close)
        for wire in list(self.wires):
            wire.close()
        self.hub = Hub(self.services)

    def query(self, sql):
        with self.database.file as file:
            return file.execute(sql).fetchall()


class MemoryPlayer(Player):
    address = "192.0.2.1"

    def __init__(self, server, name="Ada"):
        self.server = server
        player, self.token = server.run(players.create_player(server.database, clean_name(name)))
        self.id, self.name = player.id, player.name

    def make_room(self, game="elewenjewe", rules=None, turn_seconds=90, hints=True):
        settings = Settings.chosen(game, rules, turn_seconds=turn_seconds, hints=hints)
        lobby = Lobby.new(self.id, settings)
        return self.server.run(create_room(self.server.database, lobby.to_stored()))

    def connect(self, code, server=None):
        return MemorySocket(self, code, server or self.server)


class MemorySocket(Socket):
    def _open(self, server):
        return MemoryWire(server, self.player.token, self.code, self.player.address)

    def receive(self, seconds=_LONGEST_WAIT):
        return super().receive(seconds)


class MemoryParty(Party):
    new_player = MemoryPlayer


class MemoryOutbox:
    def __init__(self):
        self.frames, self.closed = deque(), None

    def put(self, *frames):
        if self.closed is None:
            self.frames += frames

    def close(self, code, reason):
        self.closed = self.closed or Close(code, reason)


class MemoryWire:
    """The client's end of a socket, with the methods of the websockets library's."""

    def __init__(self, server, token, code, address):
        self._server, self._outbox, self._visit = server, MemoryOutbox(), ExitStack()
        server.wires.append(self)
        server.run(self._connect(token, code, address))

    def send(self, text):
        self._server.call(self._connection.receive, text.encode(), True)

    def recv(self, seconds):
        outbox = self._outbox
        self._server.wait(seconds, until=lambda: outbox.frames or outbox.closed)
        if outbox.frames:
            return outbox.frames.popleft()
        if outbox.closed is None:
            raise TimeoutError("The room has nothing more to send.")
        self.close()
        raise ConnectionClosed(outbox.closed, None)

    def close(self):
        if self in self._server.wires:
            self._server.wires.remove(self)
            self._outbox.close(1000, "")
            self._server.call(self._visit.close)

    async def _connect(self, token, code, address):
        database, hub = self._server.database, self._server.hub
        player = await players.player_with_token(database, token)
        if self._server.has_newcomers:
            player = player._replace(new_to=await games_new_to(database, player.id))
        row = await room_with_code(database, code)
        try:
            self._connection = self._visit.enter_context(
                hub.connect(row, player, address, self._outbox)
            )
        except RequestRefused as refused:
            close_for(self._outbox, refused.refusal)
