"""Plans: ways to share a hand out among groups that would go out once they are finished."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count, islice
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.conquer.bots.groups import CARD_BITS, ONLY_ONE, Group, Groups
from engine.conquer.pairs import pair_up
from engine.conquer.shapes import SHORTEST, shapes
from engine.conquer.turn import Turn

# A trick made wholly of cards to come, and a place that the table doesn't have yet.
NEW_TRICK = Group(0, SHORTEST, tuple(shape.faces for shape in shapes(SHORTEST)), SHORTEST, 5.5)
NEW_PLACE = Group(0, 1, (), 1, 7.0)

# Pairs can't use the discard, not even for their last card.
_PAIRS_HANDICAP = 0.7


class Plan(NamedTuple):
    cost: float
    groups: tuple[Group, ...]
    # The plain cards that it has no use for.
    spare: int
    is_pairs: bool

    def cost_with(self, wilds: int) -> float:
        """The cost once wild cards have filled the hardest gaps."""
        gaps = [
            group.cost / group.gaps
            for group in self.groups
            for _ in range(min(group.gaps, group.most_wilds))
        ]
        return self.cost - sum(sorted(gaps, reverse=True)[:wilds])

    @property
    def gaps(self) -> int:
        return sum(group.gaps for group in self.groups)

    def uses_discards(self, wilds: int, needed: int) -> bool:
        """Whether any discard that it lacks could be taken: with 41, or as its last card."""
        if self.gaps <= wilds + 1:
            return True
        finished = sum(group.value for group in self.groups if not group.gaps)
        nearly = sorted((group.value for group in self.groups if group.gaps == 1), reverse=True)
        return finished + sum(nearly[:wilds]) >= needed


# The least cost of going on this way, its group or None to pass a card over, and what is left.
Step: TypeAlias = tuple[float, Group | None, int, int]


class Prospects:
    """A hand's plans for placing `places` cards: all of the hand, or all but its throw."""

    def __init__(self, turn: Turn, unseen: Counter[Card], places: int) -> None:
        self.turn = turn
        self.groups = groups = Groups(turn, unseen)
        self.wilds = len(turn.hand) - len(groups.plain)
        self._places = places

    def plans(self, most: int, fewest_pairs: int) -> Iterator[Plan]:
        """The cheapest plans for tricks, and as many for pairs if the hand has enough of those."""
        turn, groups, places = self.turn, self.groups, self._places
        for_tricks = _Planner(groups, groups.tricks + groups.additions, places, is_pairs=False)
        yield from islice(for_tricks.plans(), most)
        pairs = len(pair_up(turn.hand, turn.wild)[0]) + self.wilds
        if turn.could_pair(places) and pairs >= fewest_pairs:
            yield from islice(_Planner(groups, groups.pairs(), places, is_pairs=True).plans(), most)


class _Planner:
    def __init__(self, groups: Groups, usable: Iterable[Group], places: int, is_pairs: bool):
        self._groups, self._places, self._is_pairs = groups, places, is_pairs
        self._cards = (1 << len(groups.plain)) - 1
        self._by_first: dict[int, list[Group]] = {1 << bit: [] for bit in range(len(groups.plain))}
        self._start = self._cards | ONLY_ONE | sum(groups.openings.keys() - {ONLY_ONE})
        for group in usable:
            self._by_first[group.bits & -group.bits].append(group)
            self._start |= group.bits
        for starting in self._by_first.values():
            starting.sort(key=attrgetter("cost"))
        self._later: dict[int, list[Group]] = {}
        self._costs: dict[int, float] = {}
        self._steps: dict[tuple[int, int], list[Step]] = {}

    def plans(self) -> Iterator[Plan]:
        """Follows the best steps to an end, and queues the next best turning at each of them."""
        order = count()
        cost = self._least(self._start, self._places) + _PAIRS_HANDICAP * self._is_pairs
        queue: list[tuple[float, int, int, int, int, tuple[Group, ...]]]
        queue = [(cost, next(order), self._start, self._places, 0, ())]
        while queue and queue[0][0] < inf:
            cost, _, left, places, choice, chosen = heappop(queue)
            while places:
                steps = self._steps_from(left, places)
                if choice + 1 < len(steps):
                    dearer = cost + steps[choice + 1][0] - steps[choice][0]
                    heappush(queue, (dearer, next(order), left, places, choice + 1, chosen))
                _, group, left, places = steps[choice]
                chosen, choice = chosen if group is None else (*chosen, group), 0
            spare = self._cards & ~sum([group.bits & CARD_BITS for group in chosen])
            yield Plan(cost, chosen, spare, self._is_pairs)

    def _least(self, left: int, places: int) -> float:
        """The least cost of filling the places, deciding on the first card that is left."""
        least = self._costs.get(left << 4 | places) if places else 0
        if least is None:
            first = left & -left & CARD_BITS
            least = self._least(left ^ first, places) if first else inf
            for group in self._by_first[first] if first else self._from_later_cards(left):
                if group.size <= places and left & group.bits == group.bits and group.cost < least:
                    cost = group.cost + self._least(left ^ group.bits, places - group.size)
                    least = cost if cost < least else least
            self._costs[left << 4 | places] = least
        return least

    def _steps_from(self, left: int, places: int) -> list[Step]:
        """The choices that `_least` had, the best first."""
        if (left, places) not in self._steps:
            first = left & -left & CARD_BITS
            steps: list[Step] = []
            if first:
                steps.append((self._least(left ^ first, places), None, left ^ first, places))
            for group in self._by_first[first] if first else self._from_later_cards(left):
                if group.size <= places and left & group.bits == group.bits:
                    rest, fewer = left ^ group.bits, places - group.size
                    steps.append((group.cost + self._least(rest, fewer), group, rest, fewer))
            self._steps[left, places] = sorted(steps, key=itemgetter(0))
        return self._steps[left, places]

    def _from_later_cards(self, claims: int) -> list[Group]:
        """The groups that need no card of the hand."""
        if self._is_pairs:
            return []
        if claims not in self._later:
            openings = self._groups.openings
            free = [claim for claim in openings if claim & claims == claim]
            wants = tuple(dict.fromkeys((face,) for claim in free for face in openings[claim]))
            addition = self._groups.group(min(free), 1, wants) if free else NEW_PLACE
            self._later[claims] = [replace(NEW_TRICK, most_wilds=self._groups.most_wilds), addition]
        return self._later[claims]
