"""A live room: one task that takes jobs from a queue, stores their effect and then tells of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from random import uniform

from app.common import limits, metrics
from app.common.errors import Refusal, RequestRefused
from app.rooms import identities, jobs
from app.rooms.commands.play import carry_out
from app.rooms.protocol import inbound
from app.rooms.protocol.broadcast import Audience
from app.rooms.protocol.connection import ack, error
from app.rooms.services import Services
from app.rooms.state.room_state import Table
from app.rooms.timing.absences import Absences
from app.rooms.timing.autoplay import Pace
from app.store.database import Unavailable
from app.store.identity import players
from app.store.journal.epochs import RoomLost, claim_room
from app.store.rooms import current_match
from engine import IllegalMove

log = logging.getLogger(__name__)


class Room:
    def __init__(
        self, room_id: int, code: str, services: Services, on_close: Callable[["Room"], None]
    ) -> None:
        self.id = room_id
        # The epoch that this node last raised the room to.
        self.epoch: int | None = None
        self._services = services
        self._on_close = on_close
        # None until it is loaded, and again after a failure, when only the database is trusted.
        self._table: Table | None = None
        self._audience = Audience(code)
        self._queue: asyncio.Queue[jobs.Job] = asyncio.Queue()
        # Given `self.post` it would close a cycle, and a closed room would stay in memory.
        self._pace = Pace(services, self._queue.put_nowait)
        self._absences = Absences()
        self._review: asyncio.TimerHandle | None = None
        self._retry_at = self._retry_pause = 0.0
        self._closed = False
        self._task = asyncio.create_task(self._run())

    def knows(self, player_id: str) -> bool:
        # One that is being loaded may have read the player just before they changed.
        return self._table is None or player_id in self._table.names

    def post(self, job: jobs.Job) -> None:
        if self._closed:
            _fail(job, Refusal.UNAVAILABLE)
        elif type(job) is jobs.Request and self._queue.qsize() > limits.WAITING_MESSAGES_PER_ROOM:
            job.connection.send(error(job.id, Refusal.TOO_FAST.say()))
        else:
            self._queue.put_nowait(job)

    def close(self) -> None:
        """Takes the room out of memory. Its sockets are told to connect again."""
        self._closed = True
        self._pace.stop()
        self._review_in(None)
        while not self._queue.empty():
            _fail(self._queue.get_nowait(), Refusal.UNAVAILABLE)
        self._audience.close_all(Refusal.ROOM_MOVED)
        self._on_close(self)
        self._task.cancel()

    async def _run(self) -> None:
        while not self._closed:
            job = await self._queue.get()
            try:
                await self._do(job)
            except RoomLost:
                _fail(job, Refusal.UNAVAILABLE)
                self.close()
            except Unavailable:
                _fail(job, Refusal.UNAVAILABLE)
                self._drop()
            except Exception:
                log.exception("A room failed, and will be loaded again.", extra={"room": self.id})
                _fail(job, Refusal.INTERNAL_ERROR)
                self._drop()
            if not self._queue.empty():
                # Taking from a queue that has jobs never gives other rooms a turn.
                await asyncio.sleep(0)

    async def _do(self, job: jobs.Job) -> None:
        if type(job) is jobs.Request:
            await self._answer(job, self._table or await self._load())
            return
        match job:
            case jobs.EpochRaised(epoch):
                if self.epoch is not None and epoch > self.epoch:
                    raise RoomLost
                return
            case jobs.Join(_, epoch) if self.epoch is not None and epoch > self.epoch:
                # Another node has had the room since. This socket brings it back here.
                self._table = self.epoch = None
            case jobs.Part(connection):
                self._audience.release(self._table, connection)
            case jobs.Review() if not self._audience and self._queue.empty():
                self.close()
                return
            case jobs.PlayerChanged(identity) if identity.name is None or identity.merged_into:
                self._audience.forget_chat_of(identity.id)
                self._table = None
        table = self._table or await self._load()
        self._apply(job, table)
        await self._publish(table)

    def _apply(self, job: jobs.Job, table: Table) -> None:
        match job:
            case jobs.Join(connection):
                try:
                    self._audience.admit(table, connection)
                except RequestRefused as refused:
                    connection.close(refused.refusal)
                    table.show_room()
            case jobs.TimeUp():
                self._pace.time_up(table)
            case jobs.AutoMove():
                self._pace.auto_move(table, job)
            case jobs.PlayerChanged(identity):
                if table.names.get(identity.id) is not None:
                    table.names[identity.id] = identity.name
                table.show_room()
            case _:
                table.show_room()

    async def _answer(self, request: jobs.Request, table: Table) -> None:
        connection, message = request.connection, request.message
        if connection not in self._audience:
            return
        try:
            answer = carry_out(table, connection, message)
        except (RequestRefused, IllegalMove) as refusal:
            connection.answer(error(request.id, refusal.said))
            return
        if type(message) in (inbound.Move, inbound.Back):
            self._pace.take_over(table, connection.player.id)
        connection.hold()
        await self._publish(table)
        connection.answer(ack(request.id, answer))
        if type(message) is inbound.Move:
            metrics.MOVE_SECONDS.observe(time.monotonic() - request.received_at)

    async def _publish(self, table: Table) -> None:
        if table.news.room:
            wait = self._absences.review(table)
            self._review_in(wait if self._audience else self._services.timings.empty_room)
        if (change := table.take_change()) is not None:
            await self._services.writer.store(change)
            self._retry_pause = 0
        news = table.take_news()
        news.state |= self._pace.keep_up(table)
        self._audience.tell(table, news, self._pace.clock)

    async def _load(self) -> Table:
        if time.monotonic() < self._retry_at:
            raise Unavailable
        self._pace.stop()
        database = self._services.database
        claim = await claim_room(database, self.id, held=self.epoch)
        self.epoch = claim.epoch
        match = None if claim.match_id is None else await current_match(database, claim.match_id)
        table = Table(claim, match, self._audience.attendance, self._services)
        identities.settle(table, await players.identities(database, identities.people_named(table)))
        await self._publish(table)
        self._table = table
        return table

    def _drop(self) -> None:
        self._table = None
        self._pace.stop()
        if time.monotonic() >= self._retry_at:
            timings = self._services.timings
            self._retry_pause = min(
                self._retry_pause * 2 or timings.first_retry, timings.last_retry
            )
            self._retry_at = time.monotonic() + self._retry_pause * uniform(0.5, 1)
        self._review_in(self._retry_at - time.monotonic())

    def _review_in(self, seconds: float | None) -> None:
        if self._review is not None:
            self._review.cancel()
            self._review = None
        if seconds is not None:
            # Timers may fire a millisecond early.
            loop = asyncio.get_running_loop()
            self._review = loop.call_later(seconds + 0.01, self.post, jobs.Review())


def _fail(job: jobs.Job, problem: Refusal) -> None:
    if isinstance(job, jobs.Request):
        job.connection.answer(error(job.id, problem.say()))
    elif isinstance(job, jobs.Join):
        job.connection.close(problem)
