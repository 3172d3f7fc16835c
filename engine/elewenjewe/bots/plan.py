"""The search behind `hard`: the rest of a deal, played against many guesses at the other hands.

Guesses in which the others make the same plays stay together, and the bot must pick one answer for
them all. So it plans on what it will know by then, and never on cards that it has only imagined.
"""

from collections import Counter, defaultdict
from functools import lru_cache

from engine.elewenjewe.bots.board import (
    Hand,
    Heaps,
    Play,
    Reach,
    best_use,
    scoops,
    trail,
    without,
)
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.reading import Guess, Holding
from engine.elewenjewe.bots.table_worth import TableWorth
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


class Uses(dict[int, Play]):
    """By rank, its biggest scoop from one table, or else its trail. Filled as they are needed."""

    def __init__(self, reach: Reach, loose: Tally, piles: Heaps) -> None:
        self.reach, self.loose, self.piles = reach, loose, piles

    def __missing__(self, rank: int) -> Play:
        self[rank] = play = best_use(self.reach, rank, self.loose, self.piles)
        return play

    def greedy(self, hand: Hand) -> Play:
        if len(hand) == 1:
            return self[hand[0]]
        most, chosen = 0, hand[hand[0] == JOKER_RANK]
        for rank in hand:
            points = self[rank].points - (JOKER_RESERVE if rank == JOKER_RANK else 0)
            if points > most:
                most, chosen = points, rank
        return self[chosen]


class Plan:
    """Values are the bot's points less the others' average, summed over the guesses."""

    def __init__(
        self, sight: Sight[Rules], reach: Reach, judgement: Judgement, unseen: list[int]
    ) -> None:
        view, rules, counts = sight.view, sight.rules, list(sight.view["hand_counts"])
        players = len(counts)
        self._reach, self._seat = reach, sight.seat
        self._stakes: list[float] = [
            1 if seat == sight.seat else 1 / (1 - players) for seat in range(players)
        ]
        counts[sight.seat] -= 1
        order = [(sight.seat + step) % players for step in range(1, players + 1)]
        self._turns = [seat for lap in range(max(counts)) for seat in order if counts[seat] > lap]
        self._next_packet = packet_size(rules, players, view["stock_count"])
        self._table_worth = TableWorth(reach, Counter(unseen), players, view["stock_count"])
        self._leader: int = (view["dealer"] + 1) % players
        self._last = [sight.seat, *self._turns][-1]
        self._judgement = judgement
        self._endings: dict[tuple[Tally, Heaps], float] = {}
        self._uses: dict[tuple[Tally, Heaps], Uses] = {}

    def value(self, play: Play, hand: Hand, guesses: list[Guess], turn: int = 0) -> float:
        """What a play from the bot's hand comes to by the end of the deal."""
        later = self._go_on(turn, without(hand, play.rank), play, guesses)
        return play.points * len(guesses) + later

    def _go_on(self, turn: int, hand: Hand, after: Play, guesses: list[Guess]) -> float:
        table = after.loose, after.piles
        if turn == len(self._turns):
            if table not in self._endings:
                self._endings[table] = self._ending(*table)
            return self._endings[table] * len(guesses)
        if (uses := self._uses.get(table)) is None:
            uses = self._uses[table] = Uses(self._reach, *table)
        seat = self._turns[turn]
        if seat != self._seat:
            total = 0.0
            for play, group in self._answers(turn, uses, guesses).items():
                total += self._stakes[seat] * play.points * len(group)
                total += self._go_on(turn + 1, hand, play, group)
            return total
        if len(guesses) < ENOUGH_GUESSES or len(hand) == 1:
            return self.value(uses.greedy(hand), hand, guesses, turn + 1)
        return max(
            self.value(play, hand, guesses, turn + 1)
            for rank in set(hand)
            for play in (*scoops(self._reach, rank, *table), trail(rank, *table))
        )

    def _answers(self, turn: int, uses: Uses, guesses: list[Guess]) -> dict[Play, list[Guess]]:
        """Another seat's plays, each with the guesses that lead to it."""
        seat, judging = self._turns[turn], len(guesses) >= WORTH_JUDGING
        judged: dict[Hand, Play] = {}
        alike = defaultdict(list)
        for guess in guesses:
            hand, careful = holding = guess[seat]
            if len(hand) == 1:
                # The seat has no later turn, so its hand need not be emptied.
                alike[uses[hand[0]]].append(guess)
                continue
            if careful and judging:
                if (held := tuple(sorted(hand))) not in judged:
                    against = sum(other != seat for other in self._turns[turn:])
                    worths = self._judgement.weigh(held, uses.loose, uses.piles, against)
                    judged[held] = max(worths, key=worths.__getitem__)
                play = judged[held]
            else:
                play = uses.greedy(hand)
            alike[play].append((*guess[:seat], _after(holding, play.rank), *guess[seat + 1 :]))
        return alike

    def _ending(self, loose: Tally, piles: Heaps) -> float:
        """What the table is worth when the hands are empty."""
        rules, worth = self._reach.rules, 0.0
        if rules.esun_deadline == "deal" or not self._next_packet:
            worth -= rules.penalties.esun * sum(self._stakes[pile.owner] for pile in piles)
            loose, piles = loose + sum(pile.cards for pile in piles), ()
        if not self._next_packet:
            return worth + rules.last_card_sweeps * self._stakes[self._last] * size(loose)
        return worth + self._stakes[self._leader] * self._table_worth.of(loose, piles)


@lru_cache(maxsize=1 << 13)
def _after(holding: Holding, rank: int) -> Holding:
    return Holding(without(holding.hand, rank), holding.careful)
