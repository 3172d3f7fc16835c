"""Keeps a match moving: runs its turn clock, and moves for bots and for people who don't."""

import asyncio
import logging
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from app.platform.clock import Timer
from app.rooms.jobs import AutoMove, Job, TimeUp
from app.rooms.services import Services
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.room_state import RoomState
from app.rooms.state.unit_of_work import Updates
from app.rooms.timing.turn_clock import (
    TurnClock,
    is_asked_in_absence,
    is_played_for,
    seconds_allowed,
)
from engine import IllegalMove
from engine.types import Json

log = logging.getLogger(__name__)

_plan_numbers = count()
# What a room's setting multiplies its bots' pauses by.
_PAUSE_SCALES = {"slow": 2, "normal": 1, "fast": 0.4}


class _Plan(NamedTuple):
    """A move that will be made for a seat after a pause, and for a hard bot after a search."""

    number: int
    seq: int
    pause: float
    timer: Timer
    search: asyncio.Task[Json | None] | None

    def cancel(self) -> None:
        self.timer.cancel()
        if self.search is not None:
            self.search.cancel()


class Autoplay:
    def __init__(self, services: Services, post: Callable[[Job], None]) -> None:
        self.turn_clock = TurnClock(services.clock, lambda: post(TimeUp()))
        self._services = services
        self._post = post
        self._plans: dict[int, _Plan] = {}
        # The seats that the clock ran out on. They are played for until the next clock starts.
        self._overdue: set[int] = set()
        self._turn_began = 0
        # As of the last `room` message, which shows whatever would change these.
        self._is_running = self._plays_for_anyone = False

    def follow(self, room: RoomState, updates: Updates) -> None:
        """Called after every change. A clock that starts or stops makes a `state` due."""
        match = room.match
        if updates.room:
            self._is_running, self._plays_for_anyone = _is_running(room), _plays_for_anyone(room)
        if match is None or not self._is_running:
            updates.state |= self.turn_clock.is_shown
            self.stop()
            return
        was_shown = self.turn_clock.is_shown
        if updates.active_seat in self._overdue:
            # Someone who turns up in the middle of their stand-in's turn gets a new clock.
            self.turn_clock.stop()
        if self.turn_clock.follow(match, seconds_allowed(room, match)):
            self._overdue.clear()
            self._turn_began = match.seq
            updates.state |= was_shown or self.turn_clock.is_shown
        if (left := room.deadline.seconds_left) is not None:
            self.turn_clock.set_left(left)
        if self._plays_for_anyone or self._overdue or self._plans:
            self._plan_moves(room, match)

    def stop(self) -> None:
        self.turn_clock.stop()
        self._overdue.clear()
        for plan in self._plans.values():
            plan.cancel()
        self._plans.clear()

    def time_up(self, room: RoomState) -> None:
        # A move may have got into the queue first.
        if not self.turn_clock.has_run_out or self._overdue:
            return
        match = room.require_match()
        self._overdue = set(match.engine.waiting_on)
        # Letting a vote or a cut go by is no sign of having gone.
        if not match.on_short_clock and room.deadline.note_miss():
            for seat in self._overdue:
                if (player_id := room.seats.line_up[seat].player_id) is not None:
                    room.presence.miss_turn(player_id)

    def carry_out(self, room: RoomState, job: AutoMove) -> None:
        seat, plan = job.seat, self._plans.get(job.seat)
        if plan is None or plan.number != job.plan:
            return
        del self._plans[seat]
        match, holder = room.require_match(), room.seats.line_up[seat]
        player_id, level = holder.player_id, holder.bot
        silence = match.game.silence.get(match.engine.phase)
        # Silence refuses a vote, which could then pass only with everyone online together.
        if level is None and silence and not is_asked_in_absence(room, match, player_id):
            room.play.apply_move(match, seat, silence)
            return
        searched = plan.search and plan.search.result()
        chosen = searched or _choose(match, seat, "easy" if level == "easy" else "normal")
        try:
            room.play.apply_move(match, seat, chosen, stand_in=level is None)
        except IllegalMove as refused:
            log.error("A bot's move was refused: %s", refused.code, extra={"game": match.game.id})
            room.play.apply_move(
                match, seat, _choose(match, seat, "baseline"), stand_in=level is None
            )

    def _plan_moves(self, room: RoomState, match: LiveMatch) -> None:
        due = {
            seat: self._pause(room, match, seat)
            for seat in match.engine.waiting_on
            if seat in self._overdue or is_played_for(room, match, seat)
        }
        for seat, plan in list(self._plans.items()):
            if due.get(seat) != plan.pause or match.is_stale(seat, plan.seq):
                self._plans.pop(seat).cancel()
        for seat, pause in due.items():
            if seat not in self._plans:
                searches = room.seats.line_up[seat].bot == "hard" and seat not in self._overdue
                self._plans[seat] = self._plan(match, seat, pause, searches=searches)

    def _pause(self, room: RoomState, match: LiveMatch, seat: int) -> float:
        timings = self._services.timings
        is_first_move = match.on_short_clock or match.seq == self._turn_began
        if seat in self._overdue and is_first_move:
            return 0
        if match.between_rounds and any(map(room.presence.is_reading, room.seats.people)):
            return timings.reading * self._services.bot_delay
        pause = timings.bot_pause if is_first_move else timings.bot_step
        return pause * _PAUSE_SCALES[room.settings.bot_speed] * self._services.bot_delay

    def _plan(self, match: LiveMatch, seat: int, pause: float, *, searches: bool) -> _Plan:
        job, post, search = AutoMove(seat, next(_plan_numbers)), self._post, None
        if searches:
            pool = self._services.bot_pool
            search = asyncio.create_task(
                pool.search(match.game, match.sight(seat), match.dice(seat))
            )

        def when_paused() -> None:
            if search is None:
                post(job)
            else:
                search.add_done_callback(lambda _: post(job))

        timer = self._services.clock.call_later(pause, when_paused)
        return _Plan(job.plan, match.seq, pause, timer, search)


def _is_running(room: RoomState) -> bool:
    lobby = room.lobby
    if not room.is_playing or lobby.clock.paused_by is not None:
        return False
    return room.runs_unattended or not room.presence.connected.isdisjoint(lobby.seating.people)


def _plays_for_anyone(room: RoomState) -> bool:
    people = room.seats.people
    has_bots = len(people) < len(room.seats.taken)
    return has_bots or room.settings.is_slow or any(map(room.presence.is_away, people))


def _choose(match: LiveMatch, seat: int, level: str) -> Json:
    return match.game.bots[level](match.sight(seat), match.dice(seat))
