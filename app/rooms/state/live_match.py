"""The current or last part of a room's match: the engine's match, with its moves numbered."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple, Self

import orjson

from app.ledger.match import Match, Part, Status
from app.ledger.moves import moves_undone, moves_until
from app.ledger.participants import person
from app.platform.cpu_time import Slices
from app.rooms.services import Services
from app.rooms.state.match_log import MatchLog
from app.rooms.store.rooms import StoredMove
from engine import Outcome
from engine.game import Event, Sight
from engine.games import find_game
from engine.types import Json


class _Made(NamedTuple):
    seq: int
    seat: int
    move: Json
    stand_in: bool


class LiveMatch:
    def __init__(self, record: Match, part: Part) -> None:
        """Before its first move."""
        self.record, self.part, self.id = record, part, part.id
        self.game = find_game(record.game, part.rules_version)
        self.engine = part.begin(record.game)
        self.seq = part.first_seq
        # From a round's last move until the next round's first.
        self.between_rounds = False
        self.log = MatchLog()
        self._fresh_from = [self.seq] * self.engine.players
        # This round's, for bots to remember. A table of people saves the memory.
        self._events: list[Event] | None = None
        if not all(map(person, part.holders)):
            self.keep_events()
        # This round's, only where a move can be taken back, or once was.
        self._made: list[_Made] | None = None
        if record.practice or sum(bool(person(each)) for each in part.holders) == 1:
            self._made = []

    @classmethod
    async def load(cls, record: Match, moves: Iterable[StoredMove], slices: Slices) -> Self:
        """Replays `moves`, which begin with the last finished round, whose result is still shown.

        Raises UnknownVersion if the engine can't play its rules.
        """
        match = cls(record, record.parts[-1])
        for each in match.part.rounds[:-1]:
            match.engine.skip_round([score.points for score in each.scores])
            match.seq = each.last_seq
        for seat, move, stand_in in moves:
            if undone := moves_undone(row := orjson.loads(move)):
                match.take_back(undone)
            else:
                match.advance(seat, row, stand_in=stand_in)
            await slices.breathe()
        if match.status == "abandoned":
            match.engine.abandon()
        elif match.status == "finished":
            match.engine.end()
        match.seq = match.part.last_seq or match.seq
        return match

    async def recall_rounds(self, services: Services) -> None:
        """Gives the log the rounds that `load` skipped."""
        if skipped := len(self.part.rounds) - self.log.rounds_kept:
            engine, earlier = self.part.begin(self.record.game), []
            moves = await moves_until(services.database, self.part, skipped)
            async with services.replaying(len(moves)) as slices:
                for each in moves:
                    if engine.play(each["seat"], each["move"]).result is not None:
                        earlier.append(engine.view(None)["last_round"])
                    await slices.breathe()
            self.log.add_earlier_rounds(earlier)

    @property
    def status(self) -> Status:
        return self.record.status_of(self.part)

    @property
    def follows_a_round(self) -> bool:
        """No move has been made since a round ended, in this part or in the one before."""
        return self.between_rounds or (
            self.record.id != self.id and self.seq == self.part.first_seq
        )

    @property
    def on_short_clock(self) -> bool:
        """The game waits for a cut, a vote or the like, and not for someone's turn."""
        return self.engine.phase in self.game.short_clocks

    def is_stale(self, seat: int, seq: int) -> bool:
        """Whether a move that answers the state numbered `seq` comes too late."""
        return not self._fresh_from[seat] <= seq <= self.seq

    def sight(self, seat: int) -> Sight[Any]:
        return self.engine.sight(seat, [event.seen_by(seat) for event in self._events or ()])

    def dice(self, seat: int) -> Random:
        """A bot's randomness, which the match's seed repeats but can't be worked out from."""
        return Random(self.part.seed + f"bot/{self.seq}/{seat}".encode())

    def advance(self, seat: int, move: Any, *, stand_in: bool = False) -> Outcome:
        """Has the engine play a move. Numbers and logs it, and makes earlier answers stale."""
        engine = self.engine
        phase, waited_on, is_turn = engine.phase, engine.waiting_on, not self.on_short_clock
        outcome = engine.play(seat, move)
        self.seq += 1
        if self.between_rounds:
            self.log.begin_round()
        self.log.add_move(self.seq, seat, outcome, stand_in, is_turn)
        self.between_rounds = outcome.result is not None
        if self.between_rounds:
            self.log.add_round(engine.view(None)["last_round"])
        self._fresh_from[seat] = self.seq
        moved_on = self.between_rounds or engine.phase != phase
        for asked in engine.waiting_on:
            if moved_on or asked not in waited_on:
                self._fresh_from[asked] = self.seq
        if self._events is not None:
            self._events += outcome.events
            if self.between_rounds:
                self._events.clear()
        if self._made is not None:
            self._made.append(_Made(self.seq, seat, outcome.move, stand_in))
            if self.between_rounds:
                self._made.clear()
        return outcome

    def moves_to_take_back(self, seat: int) -> int:
        """How many moves must go to undo the seat's last choice, or 0 if it can't be undone."""
        # The seal of a new deal has been shown by now, and must stay the seal of a real deal.
        if self._made is None or self.engine.is_opening:
            return 0
        for count, made in enumerate(reversed(self._made), 1):
            # A cut stands, with all before it: Verify holds the deal to the cut that was seen.
            if made.move["type"] in self.game.moves[self.game.opening_phase]:
                break
            if made.seat == seat and made.move not in self.game.silence.values():
                return count
        return 0

    def take_back(self, moves: int) -> None:
        """Plays the round again without its last moves. Those that stay keep their numbers."""
        assert self._made is not None
        seq, kept, self._made = self.seq + 1, self._made[:-moves], []
        self.engine.restart_round()
        self.log.begin_round()
        self._events = []
        for made in kept:
            self.seq = made.seq - 1
            self.advance(made.seat, made.move, stand_in=made.stand_in)
        self.seq = seq
        self._fresh_from = [seq] * self.engine.players

    def close(self) -> None:
        """Ends the engine's match, early if it is not over."""
        if self.engine.phase != "over":
            self.engine.end()
            self.seq += 1

    def keep_events(self) -> None:
        if self._events is None:
            self._events = []
