"""The last deal between two players, solved exactly once counting has shown the other hand.

Both players are taken to keep the rules: neither peeks, claims wrongly or challenges falsely. That
could only ever gain under `penalty_cards`, by putting won cards back on the table.
"""

from collections.abc import Iterable
from typing import Self

from engine.elewenjewe.bots.board import (
    Hand,
    Heaps,
    Play,
    Reach,
    as_move,
    best_use,
    read_hand,
    read_table,
    without,
)
from engine.elewenjewe.bots.every_play import EveryPlay, as_play
from engine.elewenjewe.bots.memory import unseen_ranks
from engine.elewenjewe.deal import packet_size
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.state import Round
from engine.elewenjewe.sums import RANK_OF, Tally, size
from engine.elewenjewe.view import private_view, public_view
from engine.game import Sight
from engine.types import Json

# A few seconds' search. An ordinary last deal takes a few thousand plays.
MOST_PLAYS = 200_000
BEYOND_ANY_LEAD = 1000


class TooManyPlays(Exception):
    """The table is so full that the search gave up."""


class Endgame:
    """A value is what the seat's lead gains from now to the round's end, if both play perfectly."""

    def __init__(self, sight: Sight[Rules], other_hand: Iterable[int]) -> None:
        self._rules, self._seat, self._view = sight.rules, sight.seat, sight.view
        self._hand, self._other = tuple(sorted(read_hand(sight.view))), tuple(sorted(other_hand))
        self._reach = Reach(sight.rules)
        self._plays = EveryPlay(self._reach)
        self._bounds: dict[tuple[int, Hand, Hand, Tally, Heaps], tuple[int, int]] = {}
        self._tried = 0

    @classmethod
    def counted(cls, sight: Sight[Rules]) -> Self | None:
        """For a seat that is to play a card, or None unless it can know all that is to come."""
        view, counts = sight.view, sight.view["hand_counts"]
        if view["phase"] != "play" or len(counts) != 2:
            return None
        if packet_size(sight.rules, 2, view["stock_count"]):
            return None
        unseen = unseen_ranks(sight, sight.events)
        return cls(sight, unseen) if len(unseen) == counts[1 - sight.seat] else None

    @classmethod
    def laid_open(cls, state: Round) -> Self:
        """For the seat on turn, with the other hand shown."""
        [seat] = state.waiting_on
        sight = Sight(state.rules, seat, public_view(state) | private_view(state, seat))
        return cls(sight, [RANK_OF[card] for card in state.hands[1 - seat]])

    def value(self, move: Json) -> int:
        """The value of a legal trail, capture or build."""
        play = as_play(move, self._seat, self._view)
        return self._after(
            play, self._seat, self._hand, self._other, -BEYOND_ANY_LEAD, BEYOND_ANY_LEAD
        )

    def best(self) -> tuple[Json, int]:
        """A perfect move and its value."""
        plays, value = self.perfect_plays()
        return as_move(plays[0], self._view), value

    def perfect_plays(self) -> tuple[list[Play], int]:
        """Every play that loses nothing, and their value."""
        perfect: list[Play] = []
        most, seat = -BEYOND_ANY_LEAD, self._seat
        for play in self._plays.of(seat, self._hand, *read_table(self._view)):
            value = self._after(play, seat, self._hand, self._other, most - 1, BEYOND_ANY_LEAD)
            if value > most:
                perfect, most = [], value
            if value == most:
                perfect.append(play)
        return list(dict.fromkeys(perfect)), most

    def _after(self, play: Play, seat: int, hand: Hand, other: Hand, low: int, high: int) -> int:
        """A play's value to its player. Outside `low` to `high` it is only a bound (alpha-beta)."""
        self._tried += 1
        if self._tried > MOST_PLAYS:
            raise TooManyPlays
        points, kept, loose, piles = play.points, without(hand, play.rank), play.loose, play.piles
        if other:
            window = points - high, points - low
            return points - self._search(1 - seat, other, kept, loose, piles, *window)
        if kept:
            window = low - points, high - points
            return points + self._search(seat, kept, other, loose, piles, *window)
        fallen = sum(1 if pile.owner == seat else -1 for pile in piles)
        swept = size(loose + sum(pile.cards for pile in piles)) * self._rules.last_card_sweeps
        return points + swept - self._rules.penalties.esun * fallen

    def _search(
        self, seat: int, hand: Hand, other: Hand, loose: Tally, piles: Heaps, low: int, high: int
    ) -> int:
        key = seat, hand, other, loose, piles
        least, most = self._bounds.get(key, (-BEYOND_ANY_LEAD, BEYOND_ANY_LEAD))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        plays: Iterable[Play] = self._plays.of(seat, hand, loose, piles)
        if len(hand) == 1 and not other and not piles:
            # The round's last card has no reason to hold back.
            plays = [best_use(self._reach, hand[0], loose, ())]
        best = -BEYOND_ANY_LEAD
        for play in plays:
            best = max(best, self._after(play, seat, hand, other, max(low, best), high))
            if best >= high:
                break
        self._bounds[key] = (best if best > low else least, best if best < high else most)
        return best
