"""Who is connected to a room, when the others last were, and who has stopped taking their turns."""

from collections import Counter
from collections.abc import KeysView, Mapping
from datetime import datetime

from app.platform.clock import Clock
from app.platform.journal.changes import Change
from app.rooms.store.presence import SET_SEEN, Seen

_MISSED_TURNS_UNTIL_AWAY = 2


class Presence:
    """It describes the sockets, so it outlives a reload of the room's state."""

    def __init__(self, clock: Clock, started_at: datetime) -> None:
        """`started_at` is when this node began."""
        self._clock = clock
        self._started_at = started_at
        self._sockets: Counter[str] = Counter()
        # A name on someone's phone is counted as having that player's sockets.
        self._phones: Mapping[str, str] = {}
        self._seen: dict[str, Seen] = {}
        self._unsaved: set[str] = set()
        self._have_read: set[str] = set()
        self._new_to: dict[str, tuple[str, ...]] = {}
        self._has_changed = False

    @property
    def connected(self) -> KeysView[str]:
        """In order of arrival."""
        return self._sockets.keys()

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def sockets_of(self, player_id: str) -> int:
        return self._sockets[player_id]

    def seconds_gone(self, player_id: str) -> float:
        if player_id in self._sockets:
            return 0
        return (self._clock.now() - self._record(player_id).seen_at).total_seconds()

    def is_away(self, player_id: str) -> bool:
        seen = self._seen.get(player_id)
        return seen is not None and seen.missed_turns >= _MISSED_TURNS_UNTIL_AWAY

    def is_attentive(self, player_id: str) -> bool:
        return player_id in self._sockets and not self.is_away(player_id)

    def is_reading(self, player_id: str) -> bool:
        """They are there, and have not yet closed the result of the round just ended."""
        return self.is_attentive(player_id) and not self.is_done_reading(player_id)

    def is_done_reading(self, player_id: str) -> bool:
        return self._phones.get(player_id, player_id) in self._have_read or self.is_away(player_id)

    def is_new(self, player_id: str | None, game: str) -> bool:
        """They have yet to finish a match of this game, as far as their last socket knew."""
        return player_id is not None and game in self._new_to.get(player_id, ())

    def load(self, stored: Mapping[str, Seen]) -> None:
        """What this node knows stands, unless another has had the room since."""
        now = self._clock.now()
        for player_id, seen in stored.items():
            known = self._seen.get(player_id)
            if not known or (known.seen_at < seen.seen_at and player_id not in self._sockets):
                known = Seen(seen.left_at(now, self._started_at), False, seen.missed_turns)
            self._seen[player_id] = known
            if known[1:] != seen[1:] or known.seen_at > seen.seen_at:
                self._unsaved.add(player_id)

    def save(self, change: Change) -> None:
        for player_id in sorted(self._unsaved):
            seen = self._seen[player_id]
            if seen.connected:
                seen = self._seen[player_id] = seen._replace(seen_at=self._clock.now())
            change.add(SET_SEEN, room=change.room_id, player=player_id, **seen._asdict())
        self._unsaved.clear()

    def connect(self, player_id: str, new_to: tuple[str, ...] = ()) -> None:
        self._new_to[player_id] = new_to
        for each in self._with_names(player_id):
            self._set_sockets(each, self._sockets[each] + 1)
            self.come_back(each)

    def disconnect(self, player_id: str, *, is_stopping: bool = False) -> None:
        """If it is the server that `is_stopping`, they have not left, and that is not stored."""
        for each in self._with_names(player_id):
            if self._sockets[each] > 1:
                self._sockets[each] -= 1
            else:
                self._set_sockets(each, 0, is_stopping=is_stopping)

    def share(self, phones: Mapping[str, str]) -> None:
        """From now on these names come and go with the players on whose phones they are."""
        before, self._phones = self._phones, phones
        for name in {**before, **phones}:
            sockets = self._sockets[phones[name]] if name in phones else 0
            if sockets != self._sockets[name]:
                self._set_sockets(name, sockets)

    def miss_turn(self, player_id: str) -> None:
        self._set_missed(player_id, self._record(player_id).missed_turns + 1)

    def mark_away(self, player_id: str) -> None:
        self._set_missed(player_id, _MISSED_TURNS_UNTIL_AWAY)

    def come_back(self, player_id: str) -> None:
        if self._record(player_id).missed_turns:
            self._set_missed(player_id, 0)

    def note_played(self, player_id: str, game: str) -> None:
        if self.is_new(player_id, game):
            self._new_to[player_id] = tuple(set(self._new_to[player_id]) - {game})
            self._has_changed = True

    def follow_merge(self, former: str, heir: str) -> None:
        """The heir was here when either was."""
        if self.seconds_gone(former) < self.seconds_gone(heir) and former in self._seen:
            left_at = self._clock.now() if former in self._sockets else self._seen[former].seen_at
            self._note(heir, Seen(left_at))

    def begin_reading(self) -> None:
        self._have_read.clear()

    def finish_reading(self, player_id: str) -> None:
        self._have_read.add(self._phones.get(player_id, player_id))

    def take_changed(self) -> bool:
        """Whether anything that the `room` message shows has changed since the last call."""
        has_changed, self._has_changed = self._has_changed, False
        return has_changed

    def _with_names(self, player_id: str) -> list[str]:
        return [player_id, *(name for name, owner in self._phones.items() if owner == player_id)]

    def _set_sockets(self, player_id: str, sockets: int, *, is_stopping: bool = False) -> None:
        self._sockets[player_id] = sockets
        if not sockets:
            del self._sockets[player_id]
        missed = self._record(player_id).missed_turns
        self._note(player_id, Seen(self._clock.now(), bool(sockets) or is_stopping, missed))

    def _record(self, player_id: str) -> Seen:
        return self._seen.get(player_id) or Seen(self._started_at)

    def _set_missed(self, player_id: str, turns: int) -> None:
        missed = min(turns, _MISSED_TURNS_UNTIL_AWAY)
        self._note(player_id, self._record(player_id)._replace(missed_turns=missed))

    def _note(self, player_id: str, seen: Seen) -> None:
        self._seen[player_id], self._has_changed = seen, True
        self._unsaved.add(player_id)
