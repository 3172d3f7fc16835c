"""A live room: one task that takes jobs from a queue, stores their effect, then broadcasts it."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import datetime
from random import uniform

from app.platform import limits, metrics
from app.platform.clock import Timer
from app.platform.cpu_time import metered
from app.platform.database import Unavailable
from app.platform.errors import Refusal, RequestRefused
from app.platform.journal.epochs import RoomLost, claim_room
from app.platform.log_throttle import throttled_logger
from app.rooms import jobs
from app.rooms.loading import load_state, read_people
from app.rooms.protocol.broadcast import Broadcaster
from app.rooms.protocol.connection import Request
from app.rooms.protocol.meter import Meter
from app.rooms.protocol.outbound import ack, error
from app.rooms.services import Services
from app.rooms.state.presence import Presence
from app.rooms.state.room_state import RoomState
from app.rooms.timing.autoplay import Autoplay
from app.rooms.timing.reminding import Reminding
from app.rooms.timing.upkeep import Upkeep
from engine.refusals import Refused

log = logging.getLogger(__name__)
# An outage fails every room, again and again.
outage_log = throttled_logger(f"{__name__}.outage")
# An arrival is stored this much later, so that it does not wait for the database.
_SAVE_SECONDS = 1


class Room:
    def __init__(
        self,
        room_id: int,
        code: str,
        services: Services,
        started_at: datetime,
        on_close: Callable[["Room"], None],
    ) -> None:
        self.id = room_id
        # The epoch that this node last raised the room to.
        self.epoch: int | None = None
        # Its alarm, for the node to remember once the room has left memory.
        self.wake_at: datetime | None = None
        self._services = services
        self._clock = services.clock
        self._on_close = on_close
        # None until it is loaded, and again after a failure, when only the database is trusted.
        self._state: RoomState | None = None
        self._presence = Presence(services.clock, started_at)
        self._sockets = Broadcaster(code, self._presence)
        self._queue: asyncio.Queue[jobs.Job] = asyncio.Queue()
        # The queue's `Connect` jobs. The first lets in all, so that a crowd is told of once.
        self._arriving: list[jobs.Connect] = []
        # Given `self.post` it would close a cycle, and a closed room would stay in memory.
        self._autoplay = Autoplay(services, self._queue.put_nowait)
        turn_clock = self._autoplay.turn_clock
        self._reminding = Reminding(room_id, code, services, self._sockets, turn_clock)
        self._upkeep = Upkeep()
        self._review: Timer | None = None
        self._save: Timer | None = None
        self._retry_at = self._retry_pause = 0.0
        self._closed = False
        # Whoever last sent a message answers for what the room goes on to store by itself.
        self._payer: Meter | None = None
        self._task = asyncio.create_task(self._run())

    def knows(self, player_id: str) -> bool:
        # One that is being loaded may have read the player just before they changed.
        if self._state is None or player_id in self._state.names:
            return True
        return bool(self._sockets.doorstep.sockets_of(player_id))

    def is_looking(self, player_id: str) -> bool:
        return self._sockets.is_looking(player_id)

    def post(self, job: jobs.Job) -> None:
        if self._closed:
            _fail(job, Refusal.UNAVAILABLE)
        elif type(job) is Request and self._queue.qsize() > limits.WAITING_MESSAGES_PER_ROOM:
            job.connection.send(error(job.id, Refusal.TOO_FAST.say()))
        else:
            self._queue.put_nowait(job)
            if type(job) is jobs.Connect:
                self._arriving.append(job)

    def close(self) -> None:
        """Takes the room out of memory. Its sockets are told to connect again."""
        self._closed = True
        self._autoplay.stop()
        self._reminding.stop()
        self._review_in(None)
        if self._save is not None:
            self._save.cancel()
        while not self._queue.empty():
            _fail(self._queue.get_nowait(), Refusal.UNAVAILABLE)
        self._sockets.close_all(Refusal.ROOM_MOVED)
        self._on_close(self)
        self._task.cancel()

    async def _run(self) -> None:
        while not self._closed:
            job = await self._queue.get()
            try:
                if type(job) is not Request:
                    await self._handle(job)
                elif job.command.is_move or (meter := job.connection.meter) is None:
                    await self._answer(job)
                else:
                    await metered(self._answer(job), meter.spend_time)
            except RoomLost:
                log.info("A room has been taken over.", extra={"room": self.id})
                _fail(job, Refusal.UNAVAILABLE)
                self.close()
            except Unavailable as failure:
                if not self._is_backing_off:
                    outage_log.warning(
                        "A room has no database: %s", failure, extra={"room": self.id}
                    )
                _fail(job, Refusal.UNAVAILABLE)
                self._drop_state()
            except Exception:
                log.exception("A room failed, and will be loaded again.", extra={"room": self.id})
                _fail(job, Refusal.INTERNAL_ERROR)
                self._drop_state()
            if type(job) is jobs.Connect and job in self._arriving:
                self._arriving.remove(job)
            if not self._queue.empty():
                # Taking from a queue that has jobs never gives other rooms a turn.
                await asyncio.sleep(0)

    async def _answer(self, request: Request) -> None:
        """Runs a client's command. Adds the order of things: store, broadcast, acknowledge."""
        state, connection = self._state or await self._load(), request.connection
        if connection not in self._sockets:
            if connection in self._sockets.doorstep.waiting:
                connection.answer(error(request.id, Refusal.STILL_KNOCKING.say()))
            return
        self._reminding.hear_from(connection)
        command, meter = request.command, connection.meter
        began = time.perf_counter()
        try:
            if command.reads_ledger:
                answer = await command.run_on_ledger(state, connection.player.id, request.message)
            else:
                sender = self._sockets.curtains.hear(state, connection, request.message)
                answer = command.run(state, sender, request.message, request.id)
        except Refused as refused:
            if meter is not None and command.is_move:
                meter.spend_time(time.perf_counter() - began)
            connection.answer(error(request.id, refused.said))
            return
        connection.hold()
        await self._commit(state, meter)
        connection.answer(ack(request.id, answer))
        if command.is_move:
            metrics.MOVE_SECONDS.observe(self._clock.monotonic() - request.received_at)

    async def _handle(self, job: jobs.Job) -> None:
        """Any job but a client's command. First come the cases that need no loaded state."""
        match job:
            case jobs.EpochRaised(epoch):
                if self.epoch is not None and epoch > self.epoch:
                    raise RoomLost
                return
            case jobs.Connect(_, epoch) if self.epoch is not None and epoch > self.epoch:
                # Another node has had the room since. This socket brings it back here.
                self._state = self.epoch = None
            case jobs.Connect() if self._state is not None and job not in self._arriving:
                return
            case jobs.Disconnect(connection):
                self._reminding.hear_from(connection)
                self._sockets.remove(connection)
            case jobs.Pin(bulletin):
                self._sockets.pin(bulletin)
                return
            case jobs.Save():
                self._save = None
                if self._state is not None:
                    await self._commit(self._state, is_saving=True)
                return
            case jobs.Review() if not self._sockets and self._queue.empty():
                if self._state is not None:
                    # An open table's match ends here, if everyone has lapsed.
                    self._state.refresh()
                    await self._commit(self._state, is_saving=True)
                if self._queue.empty() and not self._is_due_soon():
                    self.close()
                return
            case jobs.PlayerChanged(identity) if identity.is_gone:
                if self._state is not None:
                    await read_people(self._state, self.id)
                    if identity.id in self._state.names:
                        self._state.chat.forget(identity.id)
        state = self._state or await self._load()
        self._apply(job, state)
        has_left = type(job) is jobs.Disconnect and not job.connection.is_cut_off
        await self._commit(state, is_saving=has_left)

    def _apply(self, job: jobs.Job, state: RoomState) -> None:
        match job:
            case jobs.Connect():
                self._let_in(state)
            case jobs.TimeUp():
                self._autoplay.time_up(state)
            case jobs.AutoMove():
                self._autoplay.carry_out(state, job)
            case jobs.PlayerChanged(identity) if self._sockets.doorstep.sockets_of(identity.id):
                # If they still can, they knock again as who they are now.
                self._sockets.doorstep.send_away(identity.id, Refusal.ROOM_MOVED)
                state.refresh()
            case jobs.PlayerChanged(identity) if state.names.exists(identity.id):
                state.names.learn([identity])
            case _:
                state.refresh()

    def _let_in(self, state: RoomState) -> None:
        arriving, self._arriving = self._arriving, []
        for job in arriving:
            if job.epoch > (self.epoch or 0):
                self._arriving.append(job)
                continue
            try:
                self._sockets.add(state, job.connection)
                self._reminding.greet(job.connection)
            except RequestRefused as refused:
                job.connection.close(refused.refusal)
                state.refresh()

    async def _commit(
        self, state: RoomState, sender: Meter | None = None, *, is_saving: bool = False
    ) -> None:
        self._payer = sender or self._payer
        if state.needs_room_message():
            self._sockets.answer_door(state)
            wait = self._upkeep.review(state)
            self._review_in(wait if self._sockets else self._wait_while_empty(state, wait))
            self.wake_at = state.lobby.clock.wake_at or self.wake_at
        if (change := state.take_change(is_saving=is_saving)).rows:
            if self._payer is not None:
                self._payer.spend_rows(len(change.rows))
            await self._services.writer.store(change)
            self._retry_pause = 0
        if self._save is None and not self._presence.is_saved:
            self._save = self._clock.call_later(_SAVE_SECONDS, lambda: self.post(jobs.Save()))
        updates = state.take_updates()
        if updates.stale:
            await self._services.summaries.catch_up()
        self._autoplay.follow(state, updates)
        self._sockets.broadcast(state, updates, self._autoplay.turn_clock.countdown())
        self._reminding.follow(state, updates)

    async def _load(self) -> RoomState:
        if self._is_backing_off:
            raise Unavailable
        self._autoplay.stop()
        self._reminding.stop()
        claim = await claim_room(self._services.database, self.id, held=self.epoch)
        self.epoch = claim.epoch
        state = await load_state(claim, self._presence, self._services)
        await self._commit(state)
        self._state = state
        return state

    def _wait_while_empty(self, state: RoomState, wait: float | None) -> float:
        timings = self._services.timings
        if not state.runs_unattended and state.lobby.clock.wake_at is None:
            return timings.empty_room
        return timings.alarm_ahead if wait is None else min(wait, timings.alarm_ahead)

    def _is_due_soon(self) -> bool:
        alarm = self._state.lobby.clock.wake_at if self._state else None
        ahead = self._services.timings.alarm_ahead
        return alarm is not None and (alarm - self._clock.now()).total_seconds() <= ahead

    @property
    def _is_backing_off(self) -> bool:
        return self._clock.monotonic() < self._retry_at

    def _drop_state(self) -> None:
        """Forgets what is in memory, and loads it again after a pause that grows."""
        self._state = None
        self._autoplay.stop()
        self._reminding.stop()
        # The stored alarm may be earlier than the one that failed to be stored.
        self.wake_at = self.wake_at and self._clock.now()
        now, timings = self._clock.monotonic(), self._services.timings
        if not self._is_backing_off:
            doubled = self._retry_pause * 2 or timings.first_retry
            self._retry_pause = min(doubled, timings.last_retry)
            self._retry_at = now + self._retry_pause * uniform(0.5, 1)
        self._review_in(self._retry_at - now)

    def _review_in(self, seconds: float | None) -> None:
        if self._review is not None:
            self._review.cancel()
            self._review = None
        if seconds is not None:
            # Timers may fire a millisecond early.
            self._review = self._clock.call_later(seconds + 0.01, lambda: self.post(jobs.Review()))


def _fail(job: jobs.Job, refusal: Refusal) -> None:
    if isinstance(job, Request):
        job.connection.answer(error(job.id, refusal.say()))
    elif isinstance(job, jobs.Connect):
        job.connection.close(refusal)
