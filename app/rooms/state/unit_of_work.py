"""What a room has done in memory, and has yet to store and to broadcast."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Generic, TypeVar, cast

from app.ledger.match import Match
from app.ledger.summaries import summary
from app.platform.journal.changes import Change
from app.platform.journal.epochs import Claim
from app.reminders.message import Kind
from app.rooms.frames import Frame, notice
from app.rooms.state.lobby import Lobby
from app.rooms.store.rooms import clear_tables, set_lobby
from engine import Outcome
from engine.phrases import Param, Phrase
from engine.types import Json

T = TypeVar("T")


@dataclass(slots=True)
class Updates:
    """What the room's sockets are sent once the change is stored."""

    # Whether a new `room` message, and a new `state` message, are due.
    room: bool = False
    state: bool = False
    # Moves have been undone, so what everyone was told of the round must be replaced.
    recap: bool = False
    # The move that the state follows, and whether a stand-in made it.
    outcome: Outcome | None = None
    stand_in: bool = False
    # A seat whose player has just shown that they are there.
    active_seat: int | None = None
    # Notices and chat lines.
    messages: list[Frame] = field(default_factory=list)
    # Reminders that people have asked for: the kind, from whom, and to whom if not to everyone.
    reminders: tuple[tuple[Kind, str, str | None], ...] = ()
    # A slow game's turn has just reached its last part.
    time_short: bool = False
    # Summaries have been marked stale.
    stale: bool = False


class UnitOfWork:
    """Shared by the parts of a room's state. The room's task empties it after each job."""

    __slots__ = ("_is_active", "_stored", "_sums_up", "change", "lobby", "record", "updates")

    def __init__(self, claim: Claim, record: Match | None) -> None:
        self.lobby = self._stored = Lobby.from_stored(claim.lobby)
        # The current or last match, as the ledger has it.
        self.record = record
        self.change = Change(claim.room_id, claim.epoch)
        self.updates = Updates(room=True, state=True)
        self._is_active = self._sums_up = False

    @property
    def ledger_id(self) -> int:
        """The room whose ledger has this one's matches."""
        return self.lobby.fixture.room_id if self.lobby.fixture else self.change.room_id

    @property
    def has_effects(self) -> bool:
        return bool(self.change.rows or self.updates.room or self.updates.messages)

    def announce(self, phrase: Phrase, **params: Param) -> None:
        self.updates.messages.append(notice(phrase, **params))

    def mark_active(self, *, sums_up: bool = False) -> None:
        """The ledger's match has changed, and with `sums_up` so have its people or its result."""
        self._is_active = self.updates.room = True
        self._sums_up |= sums_up

    def take_change(self, now: datetime) -> Change:
        """All that has to be stored."""
        change, record = self.change, self.record
        if self._is_active or self.lobby is not self._stored:
            set_lobby(change, self.lobby.to_stored(), record.id if record else None, now)
            if self.lobby.door.keeps_out_more_than(self._stored.door):
                clear_tables(change, now)
            if record and self._sums_up:
                change.rows += summary(record)
            self._stored, self._is_active, self._sums_up = self.lobby, False, False
        self.change = Change(change.room_id, change.epoch)
        return change

    def take_updates(self) -> Updates:
        updates, self.updates = self.updates, Updates()
        return updates


class Section(Generic[T]):
    """The right to write one section of the lobby. `RoomState` gives each to one of its parts."""

    __slots__ = ("_name", "_work")

    def __init__(self, work: UnitOfWork, name: str) -> None:
        self._work = work
        self._name = name

    @property
    def value(self) -> T:
        value: T = getattr(self._work.lobby, self._name)
        return value

    def set(self, value: T) -> None:
        if value != self.value:
            changes: Json = {self._name: value}
            self._work.lobby = replace(self._work.lobby, **changes)
            self._work.updates.room = True

    def update(self, **fields: Any) -> None:
        self.set(replace(cast(Any, self.value), **fields))
