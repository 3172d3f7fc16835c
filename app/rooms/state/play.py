"""The course of a room's matches: starting one, its moves, its seats changing hands, its end."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.ledger import writing
from app.ledger.match import Match, Part, Seating
from app.ledger.moves import take_back_row
from app.ledger.participants import person
from app.ledger.summaries import forgetting
from app.platform import limits
from app.platform.codes import MATCH_ID_LENGTH, new_code
from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.services import Services
from app.rooms.state.deadline import Deadline
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Interval, Seat
from app.rooms.state.names import Names
from app.rooms.state.nudges import Nudges
from app.rooms.state.presence import Presence
from app.rooms.state.seat_queue import SeatQueue
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import Section, UnitOfWork
from engine.games import GAMES


@dataclass(slots=True, repr=False, eq=False)
class Play:
    _work: UnitOfWork
    _services: Services
    _interval: Section[Interval | None]
    _presence: Presence
    _seats: Seats
    _names: Names
    _queue: SeatQueue
    _nudges: Nudges
    _deadline: Deadline
    # The last part of the ledger's match. None if its rules are of a version that can't be shown.
    match: LiveMatch | None
    # A match that everyone left before any round was over. The next takes its place in history.
    _forsaken: Match | None = None

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.status == "playing"

    def require_match(self) -> LiveMatch:
        if self.match is None or self.match.status != "playing":
            raise Refusal.NO_MATCH()
        return self.match

    def start(self) -> None:
        """A new match, or at an open table the next part of the one that was broken off."""
        work, settings, rest = self._work, self._work.lobby.settings, self._interval.value
        record, now = work.record, self._services.clock.now()
        fixture = work.lobby.fixture
        part = Part(
            id=new_code(MATCH_ID_LENGTH),
            rules=settings.rules | ({"rounds": rest.rounds} if rest else {}),
            rules_version=GAMES[settings.game].version,
            seed=self._services.seeds(),
            first_dealer=self._seats.dealer_from(rest.dealer) if rest else 0 if fixture else None,
            room_id=work.change.room_id,
            first_seq=((record and record.parts[-1].last_seq) or 0) + 1,
            last_seq=None,
            started_at=now,
            ended_at=None,
        )
        if record is not None and record is self._forsaken:
            work.change.rows += forgetting(record)
            writing.drop_match(work.change, record)
        if record is None or rest is None:
            record = work.record = writing.begin_match(
                work.change, work.ledger_id, part.id, settings.game, now
            )
        self._interval.set(None)
        self._seats.close_gaps()
        part.seatings = [Seating(n, s.holder, s.holder) for n, s in enumerate(self._seats.taken)]
        self.match = LiveMatch(record, part)
        writing.begin_part(work.change, record, part, self.match.engine.waiting_on)
        self._note_line_up()

    def apply_move(self, match: LiveMatch, seat: int, move: Any, *, stand_in: bool = False) -> None:
        """Advances the match. Adds the journal's row, and the scores if a round has ended."""
        change, updates = self._work.change, self._work.updates
        outcome = match.advance(seat, move, stand_in=stand_in)
        updates.state, updates.outcome, updates.stand_in = True, outcome, stand_in
        change.add_move(match.seq, seat, outcome.move, stand_in, match.engine.waiting_on)
        self._nudges.restart()
        if outcome.result is not None:
            now = self._services.clock.now()
            writing.score_round(change, match.record, match.seq, outcome.result, now)
            self._work.mark_active()
            self._presence.begin_reading()
            self._end_round(match, outcome.result.scores)

    def take_back(self, match: LiveMatch, seat: int, moves: int) -> None:
        """Undoes the round's last moves, which makes the match a practice one for good."""
        match.take_back(moves)
        change, updates = self._work.change, self._work.updates
        change.add_move(match.seq, seat, take_back_row(moves), False, match.engine.waiting_on)
        writing.mark_practice(change, match.record)
        updates.room = updates.state = updates.recap = True
        self._nudges.restart()

    def leave(self, player_id: str) -> None:
        match = self.require_match() if self.is_playing else None
        if match and match.follows_a_round and self._work.lobby.settings.open_table:
            # No card has been dealt, so no bot has to play a whole round on their tally.
            self._seats.set_leaving(player_id, is_leaving=True)
            self._regroup(match, scores={})
        else:
            self._work.announce(Notice.LEFT, name=self._names.label(player_id))
            self.vacate(self._seats.require_seated(player_id))

    def vacate(self, number: int, bot: Seat | None = None) -> None:
        """In a match a bot plays on, unless that would leave nobody but bots."""
        if self.is_playing and len(self._seats.people) == 1:
            record = self.require_match().record
            self._forsaken = None if record.rounds else record
            self.end_early()
        if self.is_playing:
            self.hand_over(number, bot or self._seats.bot_for(number, "normal"))
        else:
            self._seats.put(number, None)

    def hand_over(self, number: int, seat: Seat) -> None:
        match = self.require_match()
        part, holder = match.part, seat.holder
        if seat.player_id:
            _require_unseen(match, number, seat.player_id)
        takings = [each.seat for each in part.handovers if person(each.holder)]
        # Every hand-over stays in history. Leaving is never refused, so coming back is bounded.
        if seat.player_id and takings.count(number) >= limits.TAKINGS_PER_SEAT:
            raise Refusal.SEAT_CHANGED_TOO_OFTEN()
        # Once moves have been taken back, `seq` no longer counts them.
        move = None if match.record.practice else match.seq - part.bounds[-1] + 1
        seating = Seating(number, holder, holder, match.engine.round, move)
        writing.take_seat(self._work.change, part, seating)
        self._seats.put(number, seat)
        self._note_line_up()
        if seat.player_id is None:
            match.keep_events()
        else:
            self._presence.come_back(seat.player_id)

    def end_early(self) -> None:
        self._end_part(self.require_match())
        self._end_match()
        self._work.announce(Notice.ENDED_EARLY)

    def end_interval(self) -> None:
        """The match goes no further than the rounds that it has."""
        if self._interval.value is not None:
            self._interval.set(None)
            self._end_match()

    def _end_round(self, match: LiveMatch, by_seat: list[int]) -> None:
        people = zip(self._seats.taken, by_seat, strict=True)
        scores = {seat.player_id: score for seat, score in people if seat.player_id}
        is_open = self._work.lobby.settings.open_table
        if match.engine.phase == "over" or (is_open and self._queue.would_regroup):
            self._regroup(match, scores)
        else:
            for player_id in self._work.lobby.seating.leaving:
                self.leave(player_id)

    def _regroup(self, match: LiveMatch, scores: Mapping[str, int]) -> None:
        """Ends the part between two rounds. Another line-up plays whatever rounds are left."""
        engine = match.engine
        rounds = engine.rules["rounds"] - len(match.part.rounds)
        if not rounds and self._is_unsettled(match.record):
            rounds = 1
            self._work.announce(Notice.FURTHER_ROUND)
        self._end_part(match)
        # Newcomers to a practice match would play for nothing.
        if rounds and not match.record.practice:
            self._interval.set(Interval(rounds=rounds, dealer=engine.dealer))
            self._queue.regroup(scores, engine.dealer)
        else:
            self._end_match()
            self._queue.regroup(scores)

    def _is_unsettled(self, record: Match) -> bool:
        fixture = self._work.lobby.fixture
        totals = (line.points for line in record.lines())
        return fixture is not None and not fixture.is_decided(0, totals)

    def _end_part(self, match: LiveMatch) -> None:
        match.close()
        writing.end_part(self._work.change, match.part, match.seq, self._services.clock.now())
        self._work.updates.state = True
        self._seats.make_room()
        self._deadline.pause(None)
        self._nudges.restart()

    def _end_match(self) -> None:
        if (record := self._work.record) is not None and record.status == "playing":
            writing.end_match(self._work.change, record, self._services.clock.now())
            for player_id in record.people if record.rounds else ():
                self._presence.note_played(player_id, record.game)
            self._work.mark_active(sums_up=True)

    def _note_line_up(self) -> None:
        self._work.mark_active(sums_up=True)
        self._work.updates.state = True
        self._nudges.restart()


def _require_unseen(match: LiveMatch, number: int, player_id: str) -> None:
    """Nobody plays against someone who has seen their cards, however the seat comes to them."""
    part, seen = match.part, match.part.seats_seen(match.engine.round)
    if part.held.get(player_id, number) != number or any(
        person(part.holders[other]) for other in seen.get(player_id, set()) - {number}
    ):
        raise Refusal.HELD_ANOTHER_SEAT()
    for other, seats in seen.items():
        if other != player_id and number in seats and part.held.get(other, number) != number:
            raise Refusal.CARDS_SEEN()
