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
    """A trick on the table is (is_own, suit, low, high, stand-ins) for a run, with places on the
    ladder, or (is_own, rank, plain faces, wild cards) for a set."""

    def __init__(self, wild, **rules):
        self.wild, self.lay_off = wild, rules.get("lay_off")
        self.long_runs = rules.get("long_runs")
        self.own_runs_grow = self.long_runs or rules.get("own_runs_grow")
        self.most_stand_ins = 1 if rules.get("one_wild_per_trick") else 13
        self.value = cache(self._value)
        self.splits = cache(self._splits)
        self.sheds = cache(self._sheds)
        self.most_points = cache(self._most_points)

    def faces(self, card):
        return self.wild if card == "XX" else [card]

    def meanings(self, card):
        """None is a wild card that stands for another card."""
        return [card, None] if card in self.wild else self.faces(card)

    def _value(self, cards):
        """The most that the cards are worth as one trick, or 0."""
        size, values = len(cards), [0]
        for meant in product(*map(self.meanings, cards)):
            faces = [face for face in meant if face]
            ranks, suits = {face[0] for face in faces}, {face[1] for face in faces}
            if len(set(faces)) < len(faces) or meant.count(None) > self.most_stand_ins:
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
        tricks = self.tricks_with_first(cards, range(3, 7) if self.long_runs else (3, 4))
        totals = [self.value(trick) + self.most_points(minus(cards, trick)) for trick in tricks]
        return max([self.most_points(cards[1:]), *totals])

    def grown(self, trick, card):
        is_wild = card in self.wild
        if trick[1] in "CDHS":
            own, suit, low, high, standing = trick
            if high - low + 1 < (4 if own and not self.own_runs_grow else 13):
                for place in {low - 1, high + 1} & set(range(14)):
                    stands_in = LADDER[place] + suit not in self.faces(card)
                    if not stands_in or (is_wild and standing < self.most_stand_ins):
                        yield own, suit, min(low, place), max(high, place), standing + stands_in
        elif len(trick[2] + trick[3]) == 3:
            own, rank, plain, wilds = trick
            free = [face for face in self.faces(card) if face[0] == rank and face not in plain]
            ways = [(plain, (*wilds, card))] if is_wild else [((*plain, f), wilds) for f in free]
            for faces, jokers in ways:
                selves = {each for each in jokers if each[0] == rank and each not in faces}
                if len(jokers) - len(selves) <= self.most_stand_ins:
                    yield own, rank, faces, jokers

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
        return any(
            a[0] == b[0] and (a[1] in "DH") == (b[1] in "DH")
            for a, b in product(self.faces(one), self.faces(other))
        )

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
        wilds = [label for label in cards if label[:2] in self.wild]
        if trick["kind"] == "run":
            low, standing = LADDER.index(rank), sum(label[:2] != label[-2:] for label in wilds)
            return own, suit, low, low + len(cards) - 1, standing
        plain = tuple(label[-2:] for label in cards if label not in wilds)
        return own, rank, plain, tuple(label[:2] for label in wilds)
