"""A slow game's turn clock. It is stored, so it runs while the room is out of memory."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from app.platform.clock import Clock
from app.rooms.state.lobby import SlowTurn
from app.rooms.state.unit_of_work import UnitOfWork


class Deadline:
    __slots__ = ("_clock", "_work")

    def __init__(self, work: UnitOfWork, clock: Clock) -> None:
        self._work = work
        self._clock = clock

    @property
    def turn(self) -> SlowTurn | None:
        return self._work.lobby.slow_turn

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
            self._work.update_lobby(slow_turn=turn)
        is_paused = self._work.lobby.paused_by is not None
        if is_paused and turn.paused_at is None:
            self._change(paused_at=now)
        elif not is_paused and turn.paused_at is not None:
            self._change(paused_at=None, due_at=turn.due_at + (now - turn.paused_at))

    def stop(self) -> None:
        if self.turn is not None:
            self._work.update_lobby(slow_turn=None)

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
        if wake_at != self._work.lobby.wake_at:
            self._work.update_lobby(wake_at=wake_at)

    def _change(self, **fields: Any) -> None:
        if self.turn is not None:
            self._work.update_lobby(slow_turn=replace(self.turn, **fields))
