"""A room's current or last match: who plays each seat, and which moves are still fresh."""

from random import Random
from typing import Any

import orjson

from app.store.rooms import Holder, StoredMatch
from engine import Match, Outcome
from engine.game import Event, Sight
from engine.games import GAMES


class Play:
    def __init__(self, stored: StoredMatch) -> None:
        self.id = stored.id
        self.game = GAMES[stored.game]
        if stored.rules_version != self.game.version:
            raise ValueError(f"Match {stored.id} has rules of version {stored.rules_version}.")
        self.match = Match.start(stored.game, len(stored.holders), stored.rules, stored.seed)
        self.status = stored.status
        self.started_at = stored.started_at
        self.holders = list(stored.holders)
        self.held = dict(stored.held)
        self.handovers = stored.handovers
        self.seq = stored.first_seq
        # From a round's last move until the next round's first.
        self.between_rounds = False
        self._seed = stored.seed
        self._fresh_from = [self.seq] * len(self.holders)
        # This round's, for bots to remember. A table of people saves the memory.
        self._events: list[Event] | None = None
        self._remember_for_bots()

        for seat, move in stored.moves:
            self.move(seat, orjson.loads(move))
        if stored.status == "abandoned":
            self.match.abandon()
        elif stored.status == "finished":
            self.match.end()
        self.seq = stored.last_seq or self.seq

    def seat_of(self, player_id: str) -> int | None:
        seat = self.held.get(player_id)
        return seat if seat is not None and self.holders[seat].player_id == player_id else None

    def is_stale(self, seat: int, seq: int) -> bool:
        return not self._fresh_from[seat] <= seq <= self.seq

    def move(self, seat: int, move: Any) -> Outcome:
        match = self.match
        phase, waited_on = match.phase, match.waiting_on
        outcome = match.play(seat, move)
        self.seq += 1
        self.between_rounds = outcome.result is not None
        self._fresh_from[seat] = self.seq
        moved_on = self.between_rounds or match.phase != phase
        for asked in match.waiting_on:
            if moved_on or asked not in waited_on:
                self._fresh_from[asked] = self.seq
        if self._events is not None:
            self._events += outcome.events
            if self.between_rounds:
                self._events.clear()
        return outcome

    def hand_seat(self, seat: int, holder: Holder) -> None:
        self.holders[seat] = holder
        self.handovers += 1
        if holder.player_id is not None:
            self.held[holder.player_id] = seat
        self._remember_for_bots()

    def sight(self, seat: int) -> Sight[Any]:
        return self.match.sight(seat, [event.seen_by(seat) for event in self._events or ()])

    def dice(self, seat: int) -> Random:
        """A bot's randomness, which the match's seed repeats but can't be worked out from."""
        return Random(self._seed + f"bot/{self.seq}/{seat}".encode())

    def _remember_for_bots(self) -> None:
        if self._events is None and any(holder.bot for holder in self.holders):
            self._events = []
