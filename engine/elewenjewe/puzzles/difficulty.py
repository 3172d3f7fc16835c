"""How hard a last deal is: how seldom a player who goes by first impressions reaches its goal."""

from math import log2

from engine.elewenjewe.bots.board import Hand, Play, best_points, scoops, trail, without
from engine.elewenjewe.bots.endgame import BEYOND_ANY_LEAD, Endgame
from engine.elewenjewe.deal import PACKET
from engine.elewenjewe.state import Round
from engine.elewenjewe.sums import Tally, tally

# A fuller table is slow to solve, and hard to read on a phone.
_MOST_ON_TABLE = 8


def difficulty(state: Round) -> float | None:
    """In bits: each one halves that player's chance."""
    if state.stock or len(state.table) > _MOST_ON_TABLE:
        return None
    if len(state.hands[state.waiting_on[0]]) < PACKET:
        return None
    chance = _Impressions.laid_open(state).chance_of_goal()
    return -log2(chance) if chance else None


class _Impressions(Endgame):
    """That player makes a card's biggest scoop, or trails it. A play is twice as likely for each
    card that it wins, and half as likely for each that the best reply then scoops."""

    def chance_of_goal(self) -> float:
        """0 unless best play ends ahead, and every move that takes the most cards falls short."""
        hand, other, loose = self._hand, self._other, tally(self._view["table"])
        most = max(best_points(self._reach, rank, loose, ()) for rank in hand)
        if not most or not self._reaches(hand, other, loose, 1):
            return 0
        lead = self._search(0, hand, other, loose, (), 0, BEYOND_ANY_LEAD)
        greedy = (play for play in self._plays.of(0, hand, loose, ()) if play.points == most)
        if any(self._keeps(play, hand, other, lead) for play in greedy):
            return 0
        return self._chance(hand, other, loose, lead)

    def _reaches(self, hand: Hand, other: Hand, loose: Tally, lead: int) -> bool:
        return self._search(0, hand, other, loose, (), lead - 1, lead) >= lead

    def _keeps(self, play: Play, hand: Hand, other: Hand, lead: int) -> bool:
        return self._after(play, 0, hand, other, lead - 1, lead) >= lead

    def _chance(self, hand: Hand, other: Hand, loose: Tally, lead: int) -> float:
        weights: dict[Play, float] = {}
        for rank in set(hand):
            for play in (*scoops(self._reach, rank, loose, ()), trail(rank, loose, ())):
                replies = (best_points(self._reach, each, play.loose, ()) for each in other)
                weights[play] = 2 ** (play.points - max(replies, default=0))
        reached = sum(
            weight * self._chance_after(play, without(hand, play.rank), other, lead - play.points)
            for play, weight in weights.items()
            if self._keeps(play, hand, other, lead)
        )
        return reached / sum(weights.values())

    def _chance_after(self, play: Play, kept: Hand, other: Hand, lead: int) -> float:
        if not kept:
            return 1
        replies = self._plays.of(1, other, play.loose, ())
        reply = next(
            r for r in replies if self._after(r, 1, other, kept, -lead - 1, -lead) >= -lead
        )
        return self._chance(kept, without(other, reply.rank), reply.loose, lead + reply.points)
