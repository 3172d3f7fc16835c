"""The search behind `hard`: the rest of a deal, played against many guesses at the other hands.

Guesses in which the others make the same plays stay together, and the bot must pick one answer for
them all. So it plans on what it will know by then, and never on cards that it has only imagined.
"""

from collections import Counter, defaultdict

from engine.elewenjewe.bots.board import (
    Hand,
    Heaps,
    Play,
    Reach,
    best_points,
    scoops,
    trail,
    without,
)
from engine.elewenjewe.bots.judgement import Judgement, chances_of_first
from engine.elewenjewe.bots.reading import Guess, Holding
from engine.elewenjewe.deal import packet_size
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import JOKER_RANK, Tally, size
from engine.game import Sight

# To choose the best answer to fewer guesses than this would be to look at the cards.
ENOUGH_GUESSES = 5
# Judging a table is slow, so on a line that fewer guesses follow, everyone plays greedily.
WORTH_JUDGING = 40
# A greedy player spends a joker early only for a scoop that is better by more than this.
JOKER_RESERVE = 3


class Plan:
    """Values are the bot's points less the others' average, summed over the guesses."""

    def __init__(
        self, sight: Sight[Rules], reach: Reach, judgement: Judgement, unseen: list[int]
    ) -> None:
        view, rules, counts = sight.view, sight.rules, list(sight.view["hand_counts"])
        players = len(counts)
        self._reach, self._seat, self._unseen = reach, sight.seat, Counter(unseen)
        self._stakes: list[float] = [
            1 if seat == sight.seat else 1 / (1 - players) for seat in range(players)
        ]
        counts[sight.seat] -= 1
        order = [(sight.seat + step) % players for step in range(1, players + 1)]
        self._turns = [seat for lap in range(max(counts)) for seat in order if counts[seat] > lap]
        self._next_packet = packet_size(rules, players, view["stock_count"])
        self._leader: int = (view["dealer"] + 1) % players
        self._last = [sight.seat, *self._turns][-1]
        self._judgement = judgement
        self._endings: dict[tuple[Tally, Heaps], float] = {}

    def value(self, play: Play, hand: Hand, guesses: list[Guess], turn: int = 0) -> float:
        """What a play from the bot's hand comes to by the end of the deal."""
        later = self._go_on(turn, without(hand, play.rank), play, guesses)
        return play.points * len(guesses) + later

    def _go_on(self, turn: int, hand: Hand, after: Play, guesses: list[Guess]) -> float:
        loose, piles = after.loose, after.piles
        if turn == len(self._turns):
            if (loose, piles) not in self._endings:
                self._endings[loose, piles] = self._ending(loose, piles)
            return self._endings[loose, piles] * len(guesses)
        seat = self._turns[turn]
        if seat == self._seat:
            options = self._options(hand, loose, piles, len(guesses) >= ENOUGH_GUESSES)
            return max([self.value(play, hand, guesses, turn + 1) for play in options])

        total = 0.0
        for play, group in self._answers(turn, loose, piles, guesses).items():
            total += self._stakes[seat] * play.points * len(group)
            total += self._go_on(turn + 1, hand, play, group)
        return total

    def _answers(
        self, turn: int, loose: Tally, piles: Heaps, guesses: list[Guess]
    ) -> dict[Play, list[Guess]]:
        """Another seat's plays, each with the guesses that lead to it."""
        seat, judging = self._turns[turn], len(guesses) >= WORTH_JUDGING
        uses: dict[int, Play] = {}
        judged: dict[Hand, Play] = {}
        alike = defaultdict(list)
        for guess in guesses:
            hand, careful = guess[seat]
            if careful and judging and len(hand) > 1:
                if (held := tuple(sorted(hand))) not in judged:
                    against = sum(other != seat for other in self._turns[turn:])
                    worths = self._judgement.weigh(held, loose, piles, against)
                    judged[held] = max(worths, key=worths.__getitem__)
                play = judged[held]
            else:
                if (rank := self._greedy_rank(hand, loose, piles)) not in uses:
                    uses[rank] = self._best_use(rank, loose, piles)
                play = uses[rank]
            rest = Holding(without(hand, play.rank), careful)
            alike[play].append((*guess[:seat], rest, *guess[seat + 1 :]))
        return alike

    def _options(self, hand: Hand, loose: Tally, piles: Heaps, choose: bool) -> list[Play]:
        if not choose or len(hand) == 1:
            return [self._best_use(self._greedy_rank(hand, loose, piles), loose, piles)]
        return [
            play
            for rank in set(hand)
            for play in (*scoops(self._reach, rank, loose, piles), trail(rank, loose, piles))
        ]

    def _greedy_rank(self, hand: Hand, loose: Tally, piles: Heaps) -> int:
        if len(hand) == 1:
            return hand[0]
        most, chosen = 0, hand[hand[0] == JOKER_RANK]
        for rank in hand:
            points = best_points(self._reach, rank, loose, piles)
            if rank == JOKER_RANK:
                points -= JOKER_RESERVE
            if points > most:
                most, chosen = points, rank
        return chosen

    def _best_use(self, rank: int, loose: Tally, piles: Heaps) -> Play:
        found = scoops(self._reach, rank, loose, piles)
        return max(found, default=None) or trail(rank, loose, piles)

    def _ending(self, loose: Tally, piles: Heaps) -> float:
        """What the table is worth when the hands are empty."""
        rules, worth = self._reach.rules, 0.0
        if rules.esun_deadline == "deal" or not self._next_packet:
            worth -= rules.penalties.esun * sum(self._stakes[pile.owner] for pile in piles)
            loose, piles = loose + sum(pile.cards for pile in piles), ()
        if not self._next_packet:
            return worth + rules.last_card_sweeps * self._stakes[self._last] * size(loose)
        # The next deal's leader has the first pick.
        picks = [(best_points(self._reach, rank, loose, piles), rank) for rank in self._unseen]
        picks = sorted([pick for pick in picks if pick[0]], reverse=True)
        chances = chances_of_first(self._unseen, [rank for _, rank in picks], self._next_packet)
        first_pick = sum(chance * pick[0] for chance, pick in zip(chances, picks, strict=True))
        return worth + self._stakes[self._leader] * first_pick
