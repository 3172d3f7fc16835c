"""Makes positions that are won, nearly won or random, for the solver's tests and its benchmark."""

from collections import Counter
from random import Random

from engine.cards import JOKER, PACK, RANKS, SUITS
from engine.conquer.rules import Rules
from engine.types import Json

_LADDER = RANKS + "A"


class Dealer:
    """Hands out cards from one pack, so that no position has a card too often."""

    def __init__(self, rng, rules):
        self.rng = rng
        self.pack, self.most_stand_ins = Counter(rules.pack), rules.most_stand_ins
        rank = rng.choice(RANKS)
        self.wild = [rank + suit for suit in rng.choice([*SUITS, "DH", "CS", "DH", "CS"])]
        if rules.more_calls and rng.random() < 0.5:
            self.wild = [rank + "S", RANKS[RANKS.index(rank) - 2] + "S"]
        # How often a wild card stands in, and a printed joker is dealt.
        self.wildness = rng.choice([0, 0.1, 0.3])

    def card(self, face=None):
        """A card that can have the face, as far as the pack allows, or any card."""
        rng = self.rng
        wanted = [JOKER if face in self.wild else face, *self.wild] if face else []
        if rng.random() < self.wildness:
            wanted = [*self.wild, *wanted] if face else [JOKER, *self.wild]
        card = next((c for c in wanted if self.pack[c]), None)
        card = card or rng.choice(list(self.pack.elements()))
        self.pack[card] -= 1
        return card

    def faces(self, size):
        rng = self.rng
        # Tricks near the new joker bring the printed jokers into play.
        rank, suit = rng.choice(self.wild if rng.random() < 0.2 else PACK)
        if size <= 4 and rng.random() < 0.4:
            return [rank + suit for suit in rng.sample(SUITS, size)]
        low = max(0, min(_LADDER.rindex(rank) - rng.randrange(size), len(_LADDER) - size))
        return [rank + suit for rank in _LADDER[low : low + size]]

    def trick(self, size):
        """A trick for the table, with every card pinned, or None if the pack has run short."""
        labels = [f"{self.card(face)}={face}" for face in self.faces(size)]
        plain = [label for label in labels if label[:2] not in self.wild]
        fits = all(c[:2] == c[3:] or (c[:2] == JOKER and c[3:] in self.wild) for c in plain)
        standing = sum(c[:2] in self.wild and c[:2] != c[3:] for c in labels)
        return labels if fits and standing <= self.most_stand_ins else None

    def beyond(self, trick):
        """Faces that could be added to a trick, one after another."""
        first, last = trick[0][-2:], trick[-1][-2:]
        if first[0] == last[0]:
            return [first[0] + self.rng.choice(SUITS)]
        below = _LADDER[: _LADDER.index(first[0])][::-1][: self.rng.randrange(3)]
        above = _LADDER[_LADDER.rindex(last[0]) + 1 :][: self.rng.randrange(4)]
        return [rank + first[1] for rank in below + above]


def position(rng: Random, style: str, most_tricks: int = 4, rules: Json | None = None) -> Json:
    """Seat 0 is to throw or to take. `style` is `random`, `tricks` or `pairs`."""
    house = Rules(**rules or {})
    dealer, most_tricks = Dealer(rng, house), min(most_tricks, 8 if house.packs == 2 else 3)
    sizes = [rng.choice([3, 3, 3, 4, 4, 6, 11, 12]) for _ in range(rng.randint(0, most_tricks))]
    long = [size for size in sizes if size > 4][:1]
    laid = filter(None, map(dealer.trick, [size for size in sizes if size <= 4] + long))
    tricks = [{"owner": 1, "cards": cards} for cards in laid]
    size = 14
    for trick in tricks[:3] if style != "pairs" else ():
        if rng.random() < 0.25:
            trick["owner"], size = 0, size - min(4, len(trick["cards"]))

    faces = []
    if style == "pairs":
        faces = dealer.faces(3)
        for _ in range(5):
            rank, suits = rng.choice(RANKS + dealer.wild[0][0]), rng.choice(["DH", "CS"])
            faces += [rank + rng.choice(suits), rank + rng.choice(suits)]
    elif style == "tricks":
        for trick in rng.sample(tricks, rng.randint(0, min(3, len(tricks)))):
            faces += dealer.beyond(trick["cards"])
        while (short := size - 1 - len(faces)) >= 3:
            faces += dealer.faces(short if short <= 5 else rng.choice([3, 3, 4]))
    rng.shuffle(faces)
    faces = faces[: max(0, size - 1 - rng.choice([0, 0, 1, 2]))]
    hand = [dealer.card(face) for face in faces + [None] * (size - len(faces))]
    rng.shuffle(hand)
    discards = [hand.pop()] if rng.random() < 0.3 else []
    return {
        "dealer": 1,
        "turn": 0,
        "phase": "draw" if discards else "discard",
        "wild": dealer.wild,
        "hands": [hand, [dealer.card()]],
        "tricks": tricks,
        "discards": discards,
    }
