"""Holds one socket to the limits of its player and its address."""

import asyncio
from collections import deque
from collections.abc import Callable

from app.platform import limits
from app.platform.errors import Refusal
from app.platform.rates.rate_limits import RateLimiter
from app.rooms.commands import Command

# While an address has no time left, a frame counts as this many. Ordinary play still fits.
_SURCHARGE = 16


class Meter:
    __slots__ = ("_address", "_passing", "_player_id", "_rates", "_waiting")

    def __init__(self, rates: RateLimiter, player_id: str, address: str) -> None:
        self._rates = rates
        self._player_id = player_id
        self._address = address
        self._waiting: deque[Callable[[], None]] | None = None
        self._passing: asyncio.Task[None] | None = None

    def count_frame(self) -> None:
        is_covered = self._rates.pacer.work.take(self._address, limits.WORK_PER_MESSAGE)
        cost = 1 if is_covered else _SURCHARGE
        self._rates.spend(limits.MESSAGES, "frame", self._player_id, cost=cost)

    def count_command(self, command: Command) -> None:
        if self._waiting and len(self._waiting) >= limits.WAITING_MESSAGES_PER_SOCKET:
            raise Refusal.TOO_FAST()
        if command.rate is not None:
            self._rates.spend(command.rate, command.name, self._player_id)
        rates = self._rates
        if (
            command.stores
            and rates.own_rows.is_spent(self._player_id)
            and rates.rows.is_spent(self._address)
        ):
            raise Refusal.TOO_FAST()

    def count_newcomer(self, room_code: str) -> None:
        self._rates.spend(limits.NEWCOMERS, "newcomer", room_code, self._address)

    def pass_on(self, post: Callable[[], None], *, is_urgent: bool) -> None:
        """Posts a job in its address's turn, or at once if it is urgent, but always in order."""
        if self._waiting is not None:
            self._waiting.append(post)
        elif is_urgent:
            post()
        else:
            self._waiting = deque([post])
            self._passing = asyncio.create_task(self._pass_in_turn(self._waiting))

    def spend_time(self, seconds: float) -> None:
        self._rates.pacer.work.spend(self._address, seconds)

    def spend_rows(self, count: int) -> None:
        if self._rates.rows.is_spent(self._address):
            self._rates.own_rows.spend(self._player_id, count)
        else:
            self._rates.rows.spend(self._address, count)

    async def _pass_in_turn(self, waiting: deque[Callable[[], None]]) -> None:
        while waiting:
            async with self._rates.pacer.turn(self._address, "message"):
                waiting.popleft()()
        self._waiting = self._passing = None
