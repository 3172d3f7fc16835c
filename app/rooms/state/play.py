"""The course of a room's matches: starting one, its moves, its seats changing hands, its end."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.ledger.take_backs import take_back_row
from app.platform.codes import MATCH_ID_LENGTH, new_code
from app.platform.errors import Refusal
from app.rooms.services import Services
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import NextMatch
from app.rooms.state.names import Names
from app.rooms.state.notices import Notice
from app.rooms.state.nudges import Nudges
from app.rooms.state.presence import Presence
from app.rooms.state.seat_queue import SeatQueue
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import UnitOfWork
from app.rooms.store.rooms import Holder, StoredMatch
from engine.games import GAMES


@dataclass(slots=True, repr=False, eq=False)
class Play:
    _work: UnitOfWork
    _services: Services
    _presence: Presence
    _seats: Seats
    _names: Names
    _queue: SeatQueue
    _nudges: Nudges
    # The current or last match. Its id is kept apart, since it may be one that can't be shown.
    match: LiveMatch | None
    match_id: str | None
    _last_seq: int

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.status == "playing"

    def require_match(self) -> LiveMatch:
        if self.match is None or self.match.status != "playing":
            raise Refusal.NO_MATCH()
        return self.match

    def start_match(self) -> None:
        """A new match, or at an open table the rest of the one that was broken off."""
        lobby, rest = self._work.lobby, self._work.lobby.next_match
        rounds = rest.rounds if rest else lobby.rules["rounds"]
        dealer = self._seats.dealer_from(rest.dealer) if rest else None
        first_round = lobby.rules["rounds"] - rounds + 1
        self._work.update_lobby(next_match=None, previous=None, first_round=first_round)
        self._seats.begin_match()
        stored = StoredMatch(
            id=new_code(MATCH_ID_LENGTH),
            game=lobby.game,
            rules=lobby.rules | {"rounds": rounds},
            rules_version=GAMES[lobby.game].version,
            seed=self._services.seeds(),
            status="playing",
            first_seq=self._last_seq + 1,
            last_seq=None,
            started_at=self._services.clock.now(),
            holders=[seat.holder for seat in self._seats.line_up],
            held=dict(self._seats.held),
            handovers=0,
            moves=[],
            chain_id=self.match.chain_id if rest and self.match else None,
            first_dealer=dealer,
        )
        self.match, self.match_id = LiveMatch(stored), stored.id
        self._work.change.start_match(stored)
        self._work.updates.state = True
        self._nudges.restart()
        if rest is None:
            self._presence.forget_missed_turns()

    def apply_move(self, match: LiveMatch, seat: int, move: Any, *, stand_in: bool = False) -> None:
        """Advances the match. Adds the journal's row, and the scores if a round has ended."""
        engine, change, updates = match.engine, self._work.change, self._work.updates
        round = engine.round
        outcome = match.advance(seat, move, stand_in=stand_in)
        updates.state, updates.outcome, updates.stand_in = True, outcome, stand_in
        change.add_move(match.seq, seat, outcome.move, stand_in, engine.waiting_on)
        self._nudges.restart()
        if outcome.result is not None:
            change.score_round(match.id, round, match.seq, outcome.result, engine.totals)
            self._presence.begin_reading()
            self._end_round(match, outcome.result.scores)

    def take_back(self, match: LiveMatch, seat: int, moves: int) -> None:
        """Undoes the round's last moves, which makes the match a practice one for good."""
        match.take_back(moves)
        change = self._work.change
        change.add_move(match.seq, seat, take_back_row(moves), False, match.engine.waiting_on)
        change.mark_practice(match.id)
        self._work.updates.state = self._work.updates.recap = True
        self._nudges.restart()

    def leave(self, player_id: str) -> None:
        self._work.announce(Notice.LEFT, name=self._names.label(player_id))
        self.vacate(self._seats.require_seated(player_id))

    def vacate(self, number: int) -> None:
        """In a match a bot plays on, unless that would leave nobody but bots."""
        if self.is_playing and len(self._seats.people) == 1:
            self.end_early()
        if self.is_playing:
            self.hand_over(number, Holder(bot="normal"))
        else:
            self._seats.put(number, None)

    def hand_over(self, number: int, holder: Holder) -> None:
        match = self.require_match()
        self._seats.hand_over(match.id, match.engine.round, number, holder)
        self._nudges.restart()
        if holder.player_id is None:
            match.keep_events()
        else:
            self._presence.come_back(holder.player_id)

    def break_off(self, match: LiveMatch, scores: Mapping[str, int]) -> None:
        """Ends an open table's match between two rounds, for another line-up to play the rest."""
        engine = match.engine
        rounds, dealer = engine.rules["rounds"] - engine.round + 1, engine.dealer
        self._work.update_lobby(next_match=NextMatch(rounds=rounds, dealer=dealer))
        self._close_match(match)
        self._queue.regroup(scores, dealer)

    def call_off_next_match(self) -> None:
        self._work.update_lobby(next_match=None)
        self._presence.forget_missed_turns()

    def end_early(self) -> None:
        self._close_match(self.require_match())
        self._work.announce(Notice.ENDED_EARLY)

    def _end_round(self, match: LiveMatch, by_seat: list[int]) -> None:
        people = zip(self._seats.line_up, by_seat, strict=True)
        scores = {seat.player_id: score for seat, score in people if seat.player_id}
        if match.engine.phase == "over":
            self._close_match(match)
            self._queue.regroup(scores)
        elif self._work.lobby.open_table and self._queue.would_regroup:
            self.break_off(match, scores)
        else:
            for player_id in self._work.lobby.leaving:
                self.leave(player_id)

    def _close_match(self, match: LiveMatch) -> None:
        status, engine, change = match.close(), match.engine, self._work.change
        change.end_match(match.id, status, match.seq, engine.winners)
        if status == "finished":
            change.lock_players(self._seats.held)
            change.count_results(match.id, engine.totals, engine.winners)
        self._last_seq = match.seq
        self._work.updates.state = True
        self._seats.end_match()
        self._nudges.restart()
        if self._work.lobby.next_match is None:
            self._presence.forget_missed_turns()
