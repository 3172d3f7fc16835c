"""What a room has done in memory, and has yet to store and to broadcast."""

from dataclasses import dataclass, field, replace
from typing import Any

from app.platform.journal.changes import Change
from app.platform.journal.epochs import Claim
from app.reminders.message import Kind
from app.rooms.state.lobby import Lobby
from engine import Outcome
from engine.phrases import Param, Phrase
from engine.types import Json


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
    messages: list[Json] = field(default_factory=list)
    # Reminders that people have asked for: the kind, from whom, and to whom if not to everyone.
    reminders: tuple[tuple[Kind, str, str | None], ...] = ()
    # A slow game's turn has just reached its last part.
    time_short: bool = False


class UnitOfWork:
    """Shared by the parts of a room's state. The room's task empties it after each job."""

    __slots__ = ("_stored_lobby", "change", "lobby", "updates")

    def __init__(self, claim: Claim, *, is_playing: bool) -> None:
        stored = Lobby.from_stored(claim.lobby)
        # The sweep ends a match without writing to its lobby.
        self.lobby = self._stored_lobby = stored if is_playing else stored.between_matches()
        self.change = Change(claim.room_id, claim.epoch)
        self.updates = Updates(room=True, state=True)

    def update_lobby(self, **fields: Any) -> None:
        self.replace_lobby(replace(self.lobby, **fields))

    def replace_lobby(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self.updates.room = True

    def announce(self, notice: Phrase, **params: Param) -> None:
        self.updates.messages.append({"type": "notice", **notice.say(**params)})

    def take_change(self, match_id: str | None) -> Change | None:
        """All that has to be stored, if anything does. `match_id` is the room's latest match."""
        change = self.change
        if self.lobby is not self._stored_lobby:
            change.set_lobby(self.lobby.to_stored(), match_id)
            self._stored_lobby = self.lobby
        if not change.rows:
            return None
        self.change = Change(change.room_id, change.epoch)
        return change

    def take_updates(self) -> Updates:
        updates, self.updates = self.updates, Updates()
        return updates
