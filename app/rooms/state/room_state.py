"""A room as it stands in memory: its parts, and the questions and changes that span them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from app.ledger import writing
from app.ledger.match import Match
from app.ledger.members import Pass
from app.platform.errors import Refusal, RequestRefused
from app.platform.journal.changes import Change
from app.platform.journal.epochs import Claim
from app.platform.notices import Notice
from app.rooms.frames import Frame
from app.rooms.services import Services
from app.rooms.state.absence import Absence
from app.rooms.state.access import Access
from app.rooms.state.chat import Chat
from app.rooms.state.deadline import Deadline
from app.rooms.state.hosts import Hosts
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Fixture, Lobby, Pad, Seat
from app.rooms.state.names import INSTANT, Names
from app.rooms.state.nudges import Nudges
from app.rooms.state.phones import Phones
from app.rooms.state.play import Play
from app.rooms.state.presence import Presence
from app.rooms.state.receipts import Receipts
from app.rooms.state.seat_queue import SeatQueue
from app.rooms.state.seats import Seats
from app.rooms.state.settings import Settings
from app.rooms.state.unit_of_work import Section, UnitOfWork, Updates
from engine.phrases import Param

# All that can be sent to a tournament's table. None of it changes its seats, rules or length.
_AT_A_FIXTURE = {
    *("move", "ask", "rounds", "read", "back", "pause", "resume", "nudge", "look"),
    *("score_round", "strike"),
}


class RoomState:
    def __init__(
        self,
        claim: Claim,
        record: Match | None,
        match: LiveMatch | None,
        presence: Presence,
        services: Services,
    ) -> None:
        self.services, self.presence = services, presence
        work = self._work = UnitOfWork(claim, record)
        self._settings: Section[Settings] = Section(work, "settings")
        self._fixture: Section[Fixture] = Section(work, "fixture")
        self.seats = Seats(work, Section(work, "seating"))
        self.access = Access(work, Section(work, "door"))
        self.deadline = Deadline(work, Section(work, "clock"), services.clock)
        self.names = Names(work, self.seats, presence)
        self.phones = Phones(work, Section(work, "phones"), self.seats, presence)
        self.absence = Absence(work, presence, services.timings, services.downtime)
        self.hosts = Hosts(work, Section(work, "roles"), presence, self.names)
        self.queue = SeatQueue(work, self.seats, presence, self.absence, self.names)
        self.nudges = Nudges(work, self.seats, services)
        self.chat = Chat(work, self.names)
        self.pad: Section[Pad | None] = Section(work, "pad")
        self.receipts = Receipts(work, services.clock)
        parts = (presence, self.seats, self.names, self.queue, self.nudges, self.deadline)
        self.play = Play(work, services, Section(work, "interval"), *parts, match)
        if record is None or record.status != "playing":
            # The sweep ends a match without writing to its lobby.
            self.seats.make_room()
            self.deadline.pause(None)
            self.play.end_interval()

    @property
    def id(self) -> int:
        return self._work.change.room_id

    @property
    def ledger_id(self) -> int:
        return self._work.ledger_id

    @property
    def settings(self) -> Settings:
        return self._work.lobby.settings

    @property
    def record(self) -> Match | None:
        """The current or last match, as the ledger has it."""
        return self._work.record

    @property
    def lobby(self) -> Lobby:
        return self._work.lobby

    @property
    def match(self) -> LiveMatch | None:
        """Its current or last part."""
        return self.play.match

    @property
    def is_playing(self) -> bool:
        return self.play.is_playing

    @property
    def is_deserted(self) -> bool:
        """Everyone who plays the match in progress has gone home."""
        return self.is_playing and all(map(self.absence.has_gone_home, self.seats.people))

    @property
    def runs_unattended(self) -> bool:
        """Its match goes on with no player connected. A stage must not wait for a table that is
        all stand-ins, but one whose players have only lost their signal waits for them.
        """
        if self.settings.is_slow:
            return True
        return self.lobby.fixture is not None and all(map(self.presence.is_away, self.seats.people))

    @property
    def unready(self) -> list[str]:
        """Those whose Ready a start waits for. A host who is there has no need to say it."""
        if self.is_playing or self.lobby.interval:
            return []
        host = self.lobby.roles.host
        unready = [seat.holder for seat in self.seats.taken if not self.lobby.is_ready(seat)]
        return [each for each in unready if each != host or self.absence.is_missed(each)]

    def is_here(self, player_id: str) -> bool:
        """On a device of their own."""
        return player_id in self.presence.connected and player_id not in self.lobby.phones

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
            is_host = player_id == self.lobby.roles.host
            return any(s.ready for s in self.seats.taken) if is_host else player_id in self.unready
        return self.seats.number_of(player_id) in self.require_match().engine.waiting_on

    def require_match(self) -> LiveMatch:
        return self.play.require_match()

    def require_allowed(self, command: str) -> None:
        if self.lobby.fixture is not None and command not in _AT_A_FIXTURE:
            raise Refusal.TOURNAMENT_TABLE()

    def require_between_matches(self) -> None:
        if self.is_playing:
            raise Refusal.MATCH_IN_PROGRESS()

    def configure(self, **settings: Any) -> None:
        """Changes settings of the lobby. A change needs everyone to agree again."""
        wanted = replace(self.settings, **settings).checked()
        most = wanted.table_sizes[-1]
        if len(self.seats.taken) > most:
            raise Refusal.TOO_MANY_PLAYERS(most=most)
        if self.lobby.phones:
            wanted.require_shareable()
        if wanted != self.settings:
            previous = wanted.previous or {name: getattr(self.settings, name) for name in settings}
            revision = wanted.rules_revision + 1
            self._settings.set(
                replace(wanted, rules_revision=revision, previous=previous if self.match else None)
            )
            self.seats.make_room()
            self.seats.clear_ready()
            self.play.end_interval()

    def start(self) -> None:
        self._settings.update(previous=None)
        self.play.start()

    def set_table(self, **settings: object) -> None:
        """Changes settings that are no rules of the game, so nobody has to agree again."""
        self._settings.update(**settings)

    def pause(self, player_id: str | None) -> None:
        """None resumes."""
        self.deadline.pause(player_id)
        self.nudges.restart()

    def mark_active(self, player_id: str) -> None:
        """They have moved, or said that they are back: their stand-in stops."""
        self.presence.come_back(player_id)
        self._work.updates.active_seat = self.seats.number_in_match(player_id)
        if self._waits_for(player_id):
            self.nudges.restart()
            self.deadline.forgive()

    def mark_phone_active(self, owner: str) -> None:
        # The last is the one who gets a new clock.
        for player_id in sorted(self.phones.players_on(owner), key=self._waits_for):
            self.mark_active(player_id)

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        """`heir` gives the id that a player has now."""
        paused_by = self.lobby.clock.paused_by
        self.deadline.pause(paused_by and heir(paused_by))
        if self.record is not None:
            self.record.follow_merges(heir)
        self.hosts.follow_merges(heir)
        self.seats.follow_merges(heir)
        self.phones.follow_merges(heir)
        self.access.follow_merges(heir)
        self._work.updates.state = True

    def announce(self, notice: Notice, **params: Param) -> None:
        self._work.announce(notice, **params)

    def broadcast(self, message: Frame) -> None:
        self._work.updates.messages.append(message)

    def edit_tally(self) -> Change:
        """For an entry in the tally. Once it is stored, every page is told to read it again."""
        self.broadcast({"type": "tally"})
        return self._work.change

    def pass_place(self, former: str, heir: str, by: str) -> None:
        for each in (former, heir):
            if arrival := self.names.arrival(each):
                self.access.note_arrival(each, arrival)
        self.names.pass_on(former, heir)
        now = self.services.clock.now()
        writing.pass_place(self.edit_tally(), self.record, former, heir, by, now)
        if not self.names.has_device(former):
            writing.pass_name(self._work.change, self.record, former, heir)
        self._work.updates.room = self._work.updates.stale = True

    def follow_pass(self, passed: Pass) -> None:
        """At a tournament's table, a seat goes with its player's place in the parent room."""
        self._fixture.update(passes_until=passed.at + INSTANT)
        number, seat = self.seats.number_of(passed.former), Seat(player_id=passed.heir)
        if number is None or self.seats.held.get(passed.heir, number) != number:
            return
        if self.is_playing:
            with suppress(RequestRefused):
                self.play.hand_over(number, seat)
        elif passed.heir not in self.seats.people:
            self.seats.put(number, seat)

    @property
    def has_effects(self) -> bool:
        """Whether the job in hand has done anything."""
        return self._work.has_effects

    def refresh(self) -> None:
        """Has the `room` message built again, since time alone can change it."""
        self._work.updates.room = True

    def needs_room_message(self) -> bool:
        updates = self._work.updates
        # An open table's next match may be waiting for nothing but a `read`, and a slow game's
        # upkeep follows every move.
        is_watched = self.lobby.interval is not None or self.lobby.settings.is_slow
        updates.room |= self.presence.take_changed() or is_watched
        return updates.room

    def take_change(self, *, is_saving: bool = False) -> Change:
        """Presence alone is not worth holding a job up for, unless the room `is_saving` it."""
        change = self._work.take_change(self.services.clock.now())
        if change.rows or is_saving:
            self.presence.save(change)
        return change

    def take_updates(self) -> Updates:
        return self._work.take_updates()
