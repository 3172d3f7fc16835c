"""Finds how a hand goes out: in new tricks, in cards added to the table, or as pairs."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from engine.cards import Card, show
from engine.conquer.labels import plain_card
from engine.conquer.pairs import find_pairs
from engine.conquer.phrases import Barred
from engine.conquer.shapes import LONGEST_LAID, SHORTEST, Shape, shapes
from engine.conquer.solver import Hand, laid_sizes, spend
from engine.conquer.tricks import End, faces_beyond
from engine.conquer.turn import Turn, lay_off_fields
from engine.phrases import Json


class Chain(NamedTuple):
    """Cards added one after another to one end of a trick on the table."""

    trick: int
    end: End | None
    faces: tuple[Card, ...]


Step: TypeAlias = Shape | Chain
# How many cards the search has added below and above each trick: two counts for each trick.
Growth: TypeAlias = tuple[int, ...]


def find_way_out(turn: Turn, throw: Card | None = None) -> Json:
    """As `way_out`, but a hand that doesn't go out is refused."""
    if throw is not None:
        turn.throw(throw)
    if move := way_out(turn, throw):
        return move
    if throw is None:
        raise Barred.CANNOT_GO_OUT()
    raise Barred.CANNOT_GO_OUT_THROWING(card=show(throw))


def way_out(turn: Turn, throw: Card | None = None) -> Json | None:
    """The complete `go_out` move if there is one, and a double if there is one."""
    throws = turn.throws if throw is None else [throw]
    wild = [card for card in throws if card in turn.wild][:1]
    plain = [card for card in throws if card not in turn.wild]
    search = _Search(turn)
    found = search.throwing(wild) or find_pairs(turn, plain + wild) or search.throwing(plain)
    return found and {"type": "go_out"} | found


def is_double(move: Json, turn: Turn) -> bool:
    return bool(move["pairs"]) or move["discard"] in turn.wild


class _Search:
    """Places the first plain card left in every way that it can go, and remembers dead ends."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.hand = hand = Hand(turn.hand, turn.wild, laid_sizes(turn.rules))
        self.room = [max(0, turn.longest(trick) - len(trick.cards)) for trick in turn.tricks]
        self.others = [trick.owner != turn.seat for trick in turn.tricks]
        # How many cards may go on other players' tricks.
        self.allowance = 1 if turn.rules.lay_off == "last_card" else len(turn.hand)
        self.chains: dict[Card, list[Chain]] = {card: [] for card in hand.plain}
        for chain in self._chains():
            self.chains[plain_card(chain.faces[-1], turn.wild)].append(chain)
        hand.order(hand.plain, lambda card: len(hand.shapes[card]) + len(self.chains[card]))
        self.dead_ends: set[tuple[int, int, Growth]] = set()

    def throwing(self, throws: list[Card]) -> Json | None:
        for throw in throws:
            left, wilds = self.hand.without(throw)
            steps = self._place(left, wilds, (0, 0) * len(self.room), self.allowance)
            if steps is not None:
                return self._spell_out(throw, steps)
        return None

    def _chains(self) -> Iterator[Chain]:
        """Each chain that the whole hand could fill, from a trick's end up to a plain card."""
        hand = self.hand
        for index, trick in enumerate(self.turn.tricks):
            room = min(self.room[index], self.allowance) if self.others[index] else self.room[index]
            for end, faces in faces_beyond(trick, hand.wild):
                left, wilds = hand.all, hand.wilds
                for size, face in enumerate(faces[:room], 1):
                    left, spare = hand.fill([face], left, wilds)
                    if spare < 0:
                        break
                    if spare == wilds:
                        yield Chain(index, end, faces[:size])
                    wilds = spare

    def _place(self, left: int, wilds: int, growth: Growth, allowance: int) -> list[Step] | None:
        if not left:
            return self._place_wilds(wilds, growth, allowance)
        if (left, wilds, growth) in self.dead_ends:
            return None
        hand = self.hand
        for shape, rest, spare in hand.tricks_for_first(left, wilds):
            if (steps := self._place(rest, spare, growth, allowance)) is not None:
                return [shape, *steps]
        for index, end, faces in self.chains[hand.first(left)]:
            at = 2 * index + (end == "high")
            new = faces[growth[at] :]
            cost = len(new) * self.others[index]
            if not new or cost > allowance or len(faces) + growth[at ^ 1] > self.room[index]:
                continue
            rest, spare = hand.fill(new, left, wilds)
            if spare >= 0:
                grown = (*growth[:at], len(faces), *growth[at + 1 :])
                if (steps := self._place(rest, spare, grown, allowance - cost)) is not None:
                    return [Chain(index, end, new), *steps]
        self.dead_ends.add((left, wilds, growth))
        return None

    def _place_wilds(self, wilds: int, growth: Growth, allowance: int) -> list[Step] | None:
        """Wild cards left over make a trick of their own, or go wherever there is room."""
        if wilds >= SHORTEST:
            return [shapes(wilds)[0]]
        steps: list[Step] = []
        for index, room in enumerate(self.room):
            count = min(wilds - len(steps), room - growth[2 * index] - growth[2 * index + 1])
            if self.others[index]:
                count = min(count, allowance)
                allowance -= count
            steps += [Chain(index, None, ())] * count
        return steps if len(steps) == wilds else None

    def _spell_out(self, throw: Card, steps: list[Step]) -> Json:
        turn, cards = self.turn, list(self.turn.hand)
        cards.remove(throw)
        tricks: list[list[str]] = []
        lay_offs: list[Json] = []
        for step in steps:
            labels = spend(step.faces, cards, turn.wild) or [cards.pop()]
            if isinstance(step, Chain):
                lay_offs += [lay_off_fields(label, step.trick, step.end) for label in labels]
            else:
                index = len(turn.tricks) + len(tricks)
                lay_offs += [lay_off_fields(each, index, "high") for each in labels[LONGEST_LAID:]]
                tricks.append(labels[:LONGEST_LAID])
        return {"discard": throw, "tricks": tricks, "lay_offs": lay_offs, "pairs": []}
