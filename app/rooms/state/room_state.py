"""A room as it stands in memory: its parts, and the questions and changes that span them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.platform.errors import Refusal
from app.platform.journal.changes import Change
from app.platform.journal.epochs import Claim
from app.rooms.services import Services
from app.rooms.state.absence import Absence
from app.rooms.state.access import Access
from app.rooms.state.chat import Chat
from app.rooms.state.deadline import Deadline
from app.rooms.state.hosts import Hosts
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Lobby, Seat
from app.rooms.state.names import Names
from app.rooms.state.notices import Notice
from app.rooms.state.nudges import Nudges
from app.rooms.state.play import Play
from app.rooms.state.presence import Presence
from app.rooms.state.seat_queue import SeatQueue
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import UnitOfWork, Updates
from app.rooms.store.rooms import StoredMatch
from engine.phrases import Param
from engine.types import Json


class RoomState:
    def __init__(
        self,
        claim: Claim,
        stored: StoredMatch | None,
        match: LiveMatch | None,
        presence: Presence,
        services: Services,
    ) -> None:
        self.services = services
        self.presence = presence
        is_playing = match is not None and match.status == "playing"
        self._work = UnitOfWork(claim, is_playing=is_playing)
        self.seats = Seats(self._work, stored if match else None)
        self.access = Access(self._work)
        self.names = Names(self._work, self.seats, presence)
        self.absence = Absence(self._work, presence, services)
        self.hosts = Hosts(self._work, presence, self.names)
        self.queue = SeatQueue(self._work, self.seats, self.absence, self.names)
        self.nudges = Nudges(self._work, self.seats, services)
        self.chat = Chat(self._work, self.names)
        self.deadline = Deadline(self._work, services.clock)
        parts = (presence, self.seats, self.names, self.queue, self.nudges)
        last_seq = (stored and stored.last_seq) or 0
        self.play = Play(self._work, services, *parts, match, claim.match_id, last_seq)

    @property
    def lobby(self) -> Lobby:
        return self._work.lobby

    @property
    def match(self) -> LiveMatch | None:
        """The current or last match."""
        return self.play.match

    @property
    def is_playing(self) -> bool:
        return self.play.is_playing

    @property
    def is_deserted(self) -> bool:
        """Everyone who plays the match in progress has gone home."""
        return self.is_playing and all(map(self.absence.has_gone_home, self.seats.people))

    def is_replaceable(self, seat: Seat) -> bool:
        return self.is_playing and (
            seat.player_id is None or self.absence.is_replaceable(seat.player_id)
        )

    def can_nudge(self, number: int) -> bool:
        seat = self.seats.at(number)
        idler = seat.player_id if seat else None
        if idler is None or idler in self.nudges or self.presence.is_away(idler):
            return False
        return self.nudges.is_stalled and self._waits_for(idler)

    def _waits_for(self, player_id: str) -> bool:
        if not self.is_playing:
            return player_id == self.lobby.host
        return self.seats.number_of(player_id) in self.require_match().engine.waiting_on

    def require_match(self) -> LiveMatch:
        return self.play.require_match()

    def require_between_matches(self) -> None:
        if self.is_playing:
            raise Refusal.MATCH_IN_PROGRESS()

    def configure(self, **settings: Any) -> None:
        """Changes settings of the lobby. A change needs everyone to agree again."""
        wanted = replace(self.lobby, **settings)
        wanted.require_playable()
        most = wanted.table_sizes[-1]
        if len(self.seats.taken) > most:
            raise Refusal.TOO_MANY_PLAYERS(most=most)
        if wanted != self.lobby:
            previous = self.lobby.previous or {name: getattr(self.lobby, name) for name in settings}
            self._work.replace_lobby(wanted.between_matches())
            self._work.update_lobby(
                rules_revision=wanted.rules_revision + 1,
                previous=self.play.match and previous,
            )
            self.seats.clear_ready()
            self.play.call_off_next_match()

    def set_table(self, **settings: object) -> None:
        """Changes settings that are no rules of the game, so nobody has to agree again."""
        self._work.update_lobby(**settings)

    def pause(self, player_id: str | None) -> None:
        """None resumes."""
        self._work.update_lobby(paused_by=player_id)
        self.nudges.restart()

    def mark_active(self, player_id: str) -> None:
        """They have moved, or said that they are back: their stand-in stops."""
        self.presence.come_back(player_id)
        self._work.updates.active_seat = self.seats.number_in_match(player_id)
        if self._waits_for(player_id):
            self.nudges.restart()
            self.deadline.forgive()

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        """`heir` gives the id that a player has now."""
        paused_by = self.lobby.paused_by
        self._work.update_lobby(paused_by=paused_by and heir(paused_by))
        self.hosts.follow_merges(heir)
        self.queue.follow_merges(heir)
        self.seats.follow_merges(heir)
        self.access.follow_merges(heir)
        self._work.updates.state = True

    def announce(self, notice: Notice, **params: Param) -> None:
        self._work.announce(notice, **params)

    def broadcast(self, message: Json) -> None:
        self._work.updates.messages.append(message)

    def edit_tally(self) -> Change:
        """For an entry in the tally. Once it is stored, every page is told to read it again."""
        self.broadcast({"type": "tally"})
        return self._work.change

    def refresh(self) -> None:
        """Has the `room` message built again, since time alone can change it."""
        self._work.updates.room = True

    def needs_room_message(self) -> bool:
        updates = self._work.updates
        # An open table's next match may be waiting for nothing but a `read`, and a slow game's
        # upkeep follows every move.
        is_watched = self.lobby.next_match is not None or self.lobby.is_slow
        updates.room |= self.presence.take_changed() or is_watched
        return updates.room

    def take_change(self) -> Change | None:
        return self._work.take_change(self.play.match_id)

    def take_updates(self) -> Updates:
        return self._work.take_updates()
