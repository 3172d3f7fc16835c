"""The pause, and a slow game's turn clock, which runs while the room is out of memory."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from app.platform.clock import Clock
from app.rooms.state.lobby import SlowTurn, TableClock
from app.rooms.state.unit_of_work import Section, UnitOfWork


class Deadline:
    __slots__ = ("_clock", "_stored", "_work")

    def __init__(self, work: UnitOfWork, stored: Section[TableClock], clock: Clock) -> None:
        self._work = work
        self._stored = stored
        self._clock = clock

    @property
    def turn(self) -> SlowTurn | None:
        return self._stored.value.turn

    @property
    def seconds_left(self) -> float | None:
        """Negative once the time has run out."""
        if (turn := self.turn) is None:
            return None
        return (turn.due_at - (turn.paused_at or self._clock.now())).total_seconds()

    def follow(self, wait: str, seconds: float) -> None:
        """Starts the clock unless it is running for this wait, and holds it during a pause."""
        turn, now = self.turn, self._clock.now()
        if turn is None or turn.wait != wait:
            turn = SlowTurn(wait=wait, due_at=now + timedelta(seconds=seconds))
            self._stored.update(turn=turn)
        is_paused = self._stored.value.paused_by is not None
        if is_paused and turn.paused_at is None:
            self._change(paused_at=now)
        elif not is_paused and turn.paused_at is not None:
            self._change(paused_at=None, due_at=turn.due_at + (now - turn.paused_at))

    def pause(self, player_id: str | None) -> None:
        """None resumes."""
        self._stored.update(paused_by=player_id)

    def stop(self) -> None:
        if self.turn is not None:
            self._stored.update(turn=None)

    def forgive(self) -> None:
        """Someone who turns up in the middle of their stand-in's turn gets a new clock."""
        if self.turn is not None and self.turn.is_missed:
            self.stop()

    def warn(self) -> None:
        self._change(is_warned=True)
        self._work.updates.time_short = True

    def note_miss(self) -> bool:
        """False if this miss was counted before the room was last loaded."""
        is_new = self.turn is None or not self.turn.is_missed
        self._change(is_missed=True)
        return is_new

    def set_alarm(self, wake_at: datetime | None) -> None:
        self._stored.update(wake_at=wake_at)

    def _change(self, **fields: Any) -> None:
        if self.turn is not None:
            self._stored.update(turn=replace(self.turn, **fields))
