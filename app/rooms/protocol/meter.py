"""Counts what one socket's messages cost, against its player's and its address's allowances."""

from app.platform.errors import Refusal
from app.platform.journal.changes import Change
from app.platform.rates.rate_limits import Allowances, SharedBudget
from app.rooms.commands import Command

# About what a row and its index take, apart from its text.
_ROW_BYTES = 60


class Meter:
    __slots__ = ("_address", "_allowances", "_player_id")

    def __init__(self, allowances: Allowances, player_id: str, address: str) -> None:
        self._allowances = allowances
        self._player_id = player_id
        self._address = address

    def count_frame(self) -> None:
        if not self._allowances.frames.take_one(self._player_id, self._address):
            raise Refusal.TOO_FAST()

    def count_command(self, command: Command) -> None:
        if command.rate is not None:
            budgets = self._allowances.of_command(command.name, command.rate)
            if not budgets.take_one(self._player_id):
                raise Refusal.TOO_FAST()
        self.require_budget(command)

    def count_newcomer(self, room_code: str) -> None:
        if not self._allowances.newcomers.take_one(f"{room_code} {self._address}"):
            raise Refusal.TOO_FAST()

    def count_excess(self) -> bool:
        """False once the player has been told many times that they are too fast."""
        return self._allowances.excess.take_one(self._player_id)

    def require_budget(self, command: Command) -> None:
        """Some messages take a search, so counting them alone would not bound their cost."""
        who = self._player_id, self._address
        has_space = not command.stores or self._allowances.storage.covers(*who)
        if not (has_space and self._work_of(command).covers(*who)):
            raise Refusal.TOO_FAST()

    async def pace(self) -> None:
        """Waits while the address has just had more than its share of the event loop."""
        await self._allowances.peak_work.wait_while_spent(self._address)

    def spend_time(self, command: Command, seconds: float) -> None:
        self._allowances.peak_work.spend(self._address, seconds)
        self._work_of(command).spend(self._player_id, self._address, seconds)

    def spend_space(self, change: Change, *, is_own: bool) -> None:
        """What a room does by itself, such as a bot's move, counts only for the address."""
        values = (value for _, row in change.rows for value in row.values())
        size = _ROW_BYTES * len(change.rows) + sum(len(v) for v in values if type(v) is str)
        storage = self._allowances.storage
        if is_own:
            storage.spend(self._player_id, self._address, size)
        elif not storage.by_address.is_spent(self._address):
            storage.by_address.spend(self._address, size)

    def _work_of(self, command: Command) -> SharedBudget:
        return self._allowances.refused_moves if command.is_move else self._allowances.work
