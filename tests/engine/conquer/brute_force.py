"""Conquer's winning hands worked out the slow way, from the rules alone and with no engine code."""

from functools import cache
from itertools import combinations, product

LADDER = "A23456789TJQKA"
POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]


def minus(cards, gone):
    cards = list(cards)
    for card in gone:
        cards.remove(card)
    return tuple(cards)


class Judge:
    """A trick on the table is (is_own, suit, low, high) for a run, with places on the ladder, or
    (is_own, rank, size, plain faces) for a set."""

    def __init__(self, wild, lay_off="anyone", own_runs_grow=False):
        self.wild, self.lay_off, self.own_runs_grow = wild, lay_off, own_runs_grow
        self.value = cache(self._value)
        self.splits = cache(self._splits)
        self.sheds = cache(self._sheds)
        self.most_points = cache(self._most_points)

    def faces(self, card):
        return self.wild if card == "XX" else [card]

    def _value(self, cards):
        """The most that the cards are worth as one trick, or 0."""
        size, values = len(cards), [0]
        for faces in product(*(self.faces(card) for card in cards if card not in self.wild)):
            ranks, suits = {face[0] for face in faces}, {face[1] for face in faces}
            if len(set(faces)) < len(faces):
                continue
            if size <= 4 and len(ranks) <= 1:
                values.append(size * POINTS[LADDER.rindex(min(ranks, default="A"))])
            if len(suits) <= 1:
                for low in range(len(LADDER) - size + 1):
                    if ranks <= set(LADDER[low : low + size]):
                        values.append(sum(POINTS[low : low + size]))
        return max(values)

    def tricks_with_first(self, cards, sizes):
        for size in sizes:
            for others in set(combinations(cards[1:], size - 1)):
                if self.value((cards[0], *others)):
                    yield cards[0], *others

    def _splits(self, cards):
        sizes = range(3, 8) if self.own_runs_grow else (3, 4)
        return not cards or any(
            self.splits(minus(cards, trick)) for trick in self.tricks_with_first(cards, sizes)
        )

    def _most_points(self, cards):
        if len(cards) < 3:
            return 0
        tricks = self.tricks_with_first(cards, (3, 4))
        totals = [self.value(trick) + self.most_points(minus(cards, trick)) for trick in tricks]
        return max([self.most_points(cards[1:]), *totals])

    def grown(self, trick, card):
        is_wild = card in self.wild
        if trick[1] in "CDHS":
            own, suit, low, high = trick
            if high - low + 1 < (4 if own and not self.own_runs_grow else 13):
                for place in (low - 1, high + 1):
                    if 0 <= place < 14 and (is_wild or LADDER[place] + suit in self.faces(card)):
                        yield own, suit, min(low, place), max(high, place)
        else:
            own, rank, size, plain = trick
            fits = any(face[0] == rank and face not in plain for face in self.faces(card))
            if size == 3 and (is_wild or fits):
                yield own, rank, 4, ()

    def _sheds(self, cards, table, may_add):
        """Adds cards to the table's first trick one at a time, or moves on to the next."""
        if not table:
            return self.splits(cards)
        if self.sheds(cards, table[1:], may_add):
            return True
        own = table[0][0]
        still = may_add and (own or self.lay_off != "last_card")
        return (own or may_add) and any(
            self.sheds(minus(cards, [card]), (bigger, *table[1:]), still)
            for card in set(cards)
            for bigger in self.grown(table[0], card)
        )

    def are_pairs(self, cards):
        return not cards or any(
            self.is_pair(cards[0], other) and self.are_pairs(minus(cards[1:], [other]))
            for other in set(cards[1:])
        )

    def is_pair(self, one, other):
        if one in self.wild or other in self.wild:
            return True
        one, other = self.faces(one)[0], self.faces(other)[0]
        return one[0] == other[0] and (one[1] in "DH") == (other[1] in "DH")

    def stake(self, hand, tricks, throws, may_pair):
        """The most that each loser can be made to pay: 0 if the hand doesn't go out."""
        table, best = tuple(map(self.read, tricks)), 0
        for throw in set(throws):
            cards = minus(sorted(hand), [throw])
            if self.sheds(cards, table, True):
                best = max(best, 2 if throw in self.wild else 1)
            for trick in set(combinations(cards, 3)) if may_pair else ():
                if self.value(trick) and self.are_pairs(minus(cards, trick)):
                    return 2
        return best

    def read(self, trick):
        """A trick of a view in this judge's terms."""
        own, cards = trick["owner"] == 0, trick["cards"]
        rank, suit = cards[0][-2:]
        if trick["kind"] == "run":
            return own, suit, LADDER.index(rank), LADDER.index(rank) + len(cards) - 1
        return own, rank, len(cards), tuple(c[-2:] for c in cards if c[:2] not in self.wild)
