"""Keeps a match moving: runs its clock, and plays for bots and for people who don't."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from app.rooms.jobs import AutoMove, Job, TimeUp
from app.rooms.services import Services
from app.rooms.state.live_match import Play
from app.rooms.state.room_state import Table
from app.rooms.timing.turn_clock import Clock
from engine import IllegalMove
from engine.types import Json

log = logging.getLogger(__name__)


class _Turn(NamedTuple):
    """A move that is on its way."""

    seq: int
    pause: float
    task: asyncio.Task[None]


class Pace:
    def __init__(self, services: Services, post: Callable[[Job], None]) -> None:
        self.clock = Clock(services.timings, lambda: post(TimeUp()))
        self._services = services
        self._post = post
        self._turns: dict[int, _Turn] = {}
        # The seats that the clock ran out on. They are played for until the next clock starts.
        self._overdue: set[int] = set()
        self._turn_began = 0

    def keep_up(self, table: Table) -> bool:
        """Called after every change. Says whether the clock that players see has changed."""
        play = table.play
        if play is None or not _is_running(table, play):
            was_showing = self.clock.reading()[0] is not None
            self.stop()
            return was_showing
        restarted = self.clock.follow(play, table.lobby.turn_seconds)
        if restarted:
            self._overdue.clear()
            self._turn_began = play.seq
        self._plan_turns(table, play)
        return restarted and self.clock.reading()[0] is not None

    def stop(self) -> None:
        self.clock.stop()
        self._overdue.clear()
        for turn in self._turns.values():
            turn.task.cancel()
        self._turns.clear()

    def time_up(self, table: Table) -> None:
        # A move may have got into the queue first.
        if not self.clock.has_run_out or self._overdue:
            return
        play = table.playing()
        self._overdue = set(play.match.waiting_on)
        # Letting a vote or a cut go by is no sign of having gone.
        if play.match.phase not in play.game.short_clocks:
            for seat in self._overdue:
                if (player_id := play.holders[seat].player_id) is not None:
                    table.attendance.miss_turn(player_id)
                    table.show_room()

    def take_over(self, table: Table, player_id: str) -> None:
        """Someone who turns up in the middle of their stand-in's turn gets a new clock."""
        if self._overdue and table.play and table.play.seat_of(player_id) in self._overdue:
            self.clock.stop()

    def auto_move(self, table: Table, job: AutoMove) -> None:
        turn = self._turns.get(job.seat)
        if turn is None or turn.task is not job.task:
            return
        del self._turns[job.seat]
        play, seat = table.playing(), job.seat
        level = play.holders[seat].bot
        silence = play.game.silence.get(play.match.phase)
        if level is None and silence is not None:
            table.move(play, seat, silence)
            return
        chosen = job.searched or _choose(play, seat, "easy" if level == "easy" else "normal")
        try:
            table.move(play, seat, chosen, stand_in=level is None)
        except IllegalMove as refusal:
            log.error("A bot's move was refused: %s", refusal.code, extra={"game": play.game.id})
            table.move(play, seat, _choose(play, seat, "baseline"), stand_in=level is None)

    def _plan_turns(self, table: Table, play: Play) -> None:
        due = {
            seat: self._pause(table, play, seat)
            for seat in play.match.waiting_on
            if (player_id := play.holders[seat].player_id) is None
            or seat in self._overdue
            or table.attendance.is_away(player_id)
        }
        for seat, turn in list(self._turns.items()):
            if due.get(seat) != turn.pause or play.is_stale(seat, turn.seq):
                self._turns.pop(seat).task.cancel()
        for seat, pause in due.items():
            if seat not in self._turns:
                task = asyncio.create_task(self._think(play, seat, pause))
                self._turns[seat] = _Turn(play.seq, pause, task)

    def _pause(self, table: Table, play: Play, seat: int) -> float:
        timings, attendance = self._services.timings, table.attendance
        is_short = play.match.phase in play.game.short_clocks
        is_first_move = is_short or play.seq == self._turn_began
        if seat in self._overdue and is_first_move:
            return 0
        if play.between_rounds and any(
            attendance.is_attentive(player_id) and player_id not in attendance.have_read
            for player_id in table.lobby.people
        ):
            return timings.reading * self._services.bot_delay
        return (timings.bot_pause if is_first_move else timings.bot_step) * self._services.bot_delay

    async def _think(self, play: Play, seat: int, pause: float) -> None:
        loop = asyncio.get_running_loop()
        ready_at = loop.time() + pause
        searched = None
        if play.holders[seat].bot == "hard" and seat not in self._overdue:
            searchers = self._services.searchers
            searched = await searchers.search(play.game.id, play.sight(seat), play.dice(seat))
        await asyncio.sleep(ready_at - loop.time())
        self._post(AutoMove(seat, searched, asyncio.current_task()))


def _is_running(table: Table, play: Play) -> bool:
    if play.status != "playing" or table.lobby.paused_by is not None:
        return False
    present = table.attendance.present
    return any(holder.player_id in present for holder in play.holders)


def _choose(play: Play, seat: int, level: str) -> Json:
    return play.game.bots[level](play.sight(seat), play.dice(seat))
