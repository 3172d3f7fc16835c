"""A room as it stands in memory, and the changes that reach across its parts."""

from collections.abc import Callable, Mapping
from typing import Any

from app.common.codes import MATCH_ID_LENGTH, new_code
from app.common.errors import Refusal
from app.rooms.services import Services
from app.rooms.state.absence import Absence
from app.rooms.state.access import Access
from app.rooms.state.chat import Chat
from app.rooms.state.deadline import Deadline
from app.rooms.state.hosts import Hosts
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Lobby, NextMatch, Seat
from app.rooms.state.names import Names
from app.rooms.state.notices import Notice
from app.rooms.state.nudges import Nudges
from app.rooms.state.presence import Presence
from app.rooms.state.seat_queue import SeatQueue
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import UnitOfWork, Updates
from app.store.history.take_backs import take_back_row
from app.store.journal.changes import Change
from app.store.journal.epochs import Claim
from app.store.rooms import Holder, StoredMatch
from engine.games import GAMES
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
        self._match = match
        # Kept apart from the match, which may be one that this release can't show.
        self._match_id = claim.match_id
        self._last_seq = (stored and stored.last_seq) or 0
        self._work = UnitOfWork(claim, is_playing=self.is_playing)
        self.seats = Seats(self._work, stored if self._match else None)
        self.access = Access(self._work)
        self.names = Names(self._work, self.seats, presence)
        self.absence = Absence(self._work, presence, services)
        self.hosts = Hosts(self._work, presence, self.names)
        self.queue = SeatQueue(self._work, self.seats, self.absence, self.names)
        self.nudges = Nudges(self._work, self.seats, services)
        self.chat = Chat(self._work, self.names)
        self.deadline = Deadline(self._work, services.clock)

    @property
    def lobby(self) -> Lobby:
        return self._work.lobby

    @property
    def match(self) -> LiveMatch | None:
        """The current or last match."""
        return self._match

    @property
    def is_playing(self) -> bool:
        return self._match is not None and self._match.status == "playing"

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
        idler = seat and seat.player_id
        if idler is None or idler in self.nudges or self.presence.is_away(idler):
            return False
        return self.nudges.is_stalled and self._waits_for(idler)

    def _waits_for(self, player_id: str) -> bool:
        if not self.is_playing:
            return player_id == self.lobby.host
        return self.seats.number_of(player_id) in self.require_match().engine.waiting_on

    def require_match(self) -> LiveMatch:
        if self._match is None or self._match.status != "playing":
            raise Refusal.NO_MATCH()
        return self._match

    def require_between_matches(self) -> None:
        if self.is_playing:
            raise Refusal.MATCH_IN_PROGRESS()

    def configure(self, **settings: object) -> None:
        """Changes settings of the lobby. A change needs everyone to agree again."""
        wanted = self.lobby.model_copy(update=settings)
        wanted.require_playable()
        most = wanted.table_sizes[-1]
        if len(self.seats.taken) > most:
            raise Refusal.TOO_MANY_PLAYERS(most=most)
        if wanted != self.lobby:
            previous = self.lobby.previous or {name: getattr(self.lobby, name) for name in settings}
            self._work.replace_lobby(wanted.between_matches())
            self._work.update_lobby(
                rules_revision=wanted.rules_revision + 1,
                previous=self._match and previous,
            )
            self.seats.clear_ready()
            self.call_off_next_match()

    def set_table(self, **settings: object) -> None:
        """Changes settings that are no rules of the game, so nobody has to agree again."""
        self._work.update_lobby(**settings)

    def pause(self, player_id: str | None) -> None:
        """None resumes."""
        self._work.update_lobby(paused_by=player_id)
        self.nudges.restart()

    def leave(self, player_id: str) -> None:
        self.announce(Notice.LEFT, name=self.names.label(player_id))
        self.vacate(self.seats.require_seated(player_id))

    def vacate(self, number: int) -> None:
        """In a match a bot plays on, unless that would leave nobody but bots."""
        if self.is_playing and len(self.seats.people) == 1:
            self.end_early()
        if self.is_playing:
            self.hand_over(number, Holder(bot="normal"))
        else:
            self.seats.put(number, None)

    def hand_over(self, number: int, holder: Holder) -> None:
        match = self.require_match()
        self.seats.hand_over(match.id, match.engine.round, number, holder)
        self.nudges.restart()
        if holder.player_id is None:
            match.keep_events()
        else:
            self.presence.come_back(holder.player_id)

    def mark_active(self, player_id: str) -> None:
        """They have moved, or said that they are back: their stand-in stops."""
        self.presence.come_back(player_id)
        self._work.updates.active_seat = self.seats.number_in_match(player_id)
        if self._waits_for(player_id):
            self.nudges.restart()
            self.deadline.forgive()

    def start_match(self) -> None:
        """A new match, or at an open table the rest of the one that was broken off."""
        lobby, rest = self.lobby, self.lobby.next_match
        rounds = rest.rounds if rest else lobby.rules["rounds"]
        dealer = self.seats.dealer_from(rest.dealer) if rest else None
        first_round = lobby.rules["rounds"] - rounds + 1
        self._work.update_lobby(next_match=None, previous=None, first_round=first_round)
        self.seats.begin_match()
        stored = StoredMatch(
            id=new_code(MATCH_ID_LENGTH),
            game=lobby.game,
            rules=lobby.rules | {"rounds": rounds},
            rules_version=GAMES[lobby.game].version,
            seed=self.services.seeds(),
            status="playing",
            first_seq=self._last_seq + 1,
            last_seq=None,
            started_at=self.services.clock.now(),
            holders=[seat.holder for seat in self.seats.line_up],
            held=dict(self.seats.held),
            handovers=0,
            moves=[],
            chain_id=self._match.chain_id if rest and self._match else None,
            first_dealer=dealer,
        )
        self._match, self._match_id = LiveMatch(stored), stored.id
        self._work.change.start_match(stored)
        self._work.updates.state = True
        self.nudges.restart()
        if rest is None:
            self.presence.forget_missed_turns()

    def apply_move(self, match: LiveMatch, seat: int, move: Any, *, stand_in: bool = False) -> None:
        """Advances the match. Adds the journal's row, and the scores if a round has ended."""
        engine, change, updates = match.engine, self._work.change, self._work.updates
        round = engine.round
        outcome = match.advance(seat, move, stand_in=stand_in)
        updates.state, updates.outcome, updates.stand_in = True, outcome, stand_in
        change.add_move(match.seq, seat, outcome.move, stand_in, engine.waiting_on)
        self.nudges.restart()
        if outcome.result is not None:
            change.score_round(match.id, round, match.seq, outcome.result, engine.totals)
            self.presence.begin_reading()
            self._end_round(match, outcome.result.scores)

    def take_back(self, match: LiveMatch, seat: int, moves: int) -> None:
        """Undoes the round's last moves, which makes the match a practice one for good."""
        match.take_back(moves)
        change = self._work.change
        change.add_move(match.seq, seat, take_back_row(moves), False, match.engine.waiting_on)
        change.mark_practice(match.id)
        self._work.updates.state = True
        self.nudges.restart()

    def break_off(self, match: LiveMatch, scores: Mapping[str, int]) -> None:
        """Ends an open table's match between two rounds, for another line-up to play the rest."""
        engine = match.engine
        rounds, dealer = engine.rules["rounds"] - engine.round + 1, engine.dealer
        self._work.update_lobby(next_match=NextMatch(rounds=rounds, dealer=dealer))
        self._close_match(match)
        self.queue.regroup(scores, dealer)

    def call_off_next_match(self) -> None:
        self._work.update_lobby(next_match=None)
        self.presence.forget_missed_turns()

    def end_early(self) -> None:
        self._close_match(self.require_match())
        self.announce(Notice.ENDED_EARLY)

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
        return self._work.take_change(self._match_id)

    def take_updates(self) -> Updates:
        return self._work.take_updates()

    def _end_round(self, match: LiveMatch, by_seat: list[int]) -> None:
        people = zip(self.seats.line_up, by_seat, strict=True)
        scores = {seat.player_id: score for seat, score in people if seat.player_id}
        if match.engine.phase == "over":
            self._close_match(match)
            self.queue.regroup(scores)
        elif self.lobby.open_table and self.queue.would_regroup:
            self.break_off(match, scores)
        else:
            for player_id in self.lobby.leaving:
                self.leave(player_id)

    def _close_match(self, match: LiveMatch) -> None:
        status, engine, change = match.close(), match.engine, self._work.change
        change.end_match(match.id, status, match.seq, engine.winners)
        if status == "finished":
            change.lock_players(self.seats.held)
            change.count_results(match.id, engine.totals, engine.winners)
        self._last_seq = match.seq
        self._work.updates.state = True
        self.seats.end_match()
        self.nudges.restart()
        if self.lobby.next_match is None:
            self.presence.forget_missed_turns()
