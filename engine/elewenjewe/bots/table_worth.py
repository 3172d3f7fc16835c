"""What the table that a deal leaves is worth, to the seat that leads the next one."""

from collections import Counter

from engine.elewenjewe.bots.board import Heaps, Reach, best_points
from engine.elewenjewe.bots.fitted import TABLE_WORTH
from engine.elewenjewe.bots.judgement import chances_of_first
from engine.elewenjewe.deal import packet_size
from engine.elewenjewe.sums import KING, TEN, Tally

_HIGHEST_LOW = 5


class TableWorth:
    """For the next deal from a stock of this size."""

    def __init__(self, reach: Reach, unseen: Counter[int], players: int, stock: int) -> None:
        self._reach, self._unseen = reach, unseen
        self._packet = packet_size(reach.rules, players, stock)
        is_last = not packet_size(reach.rules, players, stock - players * self._packet)
        self.stage = "last" if is_last else "earlier"
        self._is_fitted = players == 2

    def of(self, loose: Tally, piles: Heaps) -> float:
        """What the leader gains over the rest of the round, apart from what any table gives."""
        signs = self.signs(loose, piles)
        if not self._is_fitted:
            return signs["first_pick"]
        return sum([weight * signs[name] for name, weight in TABLE_WORTH[self.stage].items()])

    def signs(self, loose: Tally, piles: Heaps) -> dict[str, float]:
        reach, unseen = self._reach, self._unseen
        picks = [(best_points(reach, rank, loose, piles), rank) for rank in unseen]
        picks = sorted([pick for pick in picks if pick[0]], reverse=True)
        chances = chances_of_first(unseen, [rank for _, rank in picks], self._packet)
        first_pick = sum([chance * pick[0] for chance, pick in zip(chances, picks, strict=True)])
        counts = [loose >> 4 * rank & 7 for rank in range(KING + 1)]
        share = self._packet / max(1, unseen.total())
        return {
            # The points of the best scoop that a new hand can expect, and its chance of any scoop.
            "first_pick": first_pick,
            "any_pick": sum(chances),
            # How many cards of a new hand will take numbers, and how many faces.
            "number_takers": share * sum([unseen[rank] for _, rank in picks if rank <= TEN]),
            "face_takers": share * sum([unseen[rank] for _, rank in picks if rank > TEN]),
            "low_cards": sum(counts[1 : _HIGHEST_LOW + 1]),
            "high_cards": sum(counts[_HIGHEST_LOW + 1 : TEN + 1]),
            "faces": sum(counts[TEN + 1 :]),
        }
