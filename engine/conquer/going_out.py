"""Finds how a hand goes out: in new tricks, in cards added to the table, or as pairs."""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple, TypeAlias

from engine.cards import Card, show
from engine.conquer.labels import plain_card
from engine.conquer.pairs import find_pairs
from engine.conquer.phrases import Refusal
from engine.conquer.shapes import LONGEST_LAID, LONGEST_RUN, SHORTEST, Shape, shapes
from engine.conquer.solver import Hand, laid_sizes, spend
from engine.conquer.tricks import End, faces_beyond
from engine.conquer.turn import Turn, lay_off_fields
from engine.types import Json


class Chain(NamedTuple):
    """Cards added one after another to one end of a trick on the table."""

    trick: int
    end: End | None
    faces: tuple[Card, ...]


Step: TypeAlias = Shape | Chain
# How many cards the search has added to each end of each trick, in four bits an end.
Growth: TypeAlias = int


def find_way_out(turn: Turn, throw: Card | None = None) -> Json:
    """As `way_out`, but a hand that doesn't go out is refused."""
    if throw is not None:
        turn.throw(throw)
    if move := way_out(turn, throw):
        return move
    if throw is None:
        raise Refusal.CANNOT_GO_OUT()
    raise Refusal.CANNOT_GO_OUT_THROWING(card=show(throw))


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
        self.one_only = turn.rules.lay_off == "last_card"
        on_others = sum(compress(self.room, self.others))
        self.all_room = sum(self.room) - (max(0, on_others - 1) if self.one_only else 0)
        self.chains: dict[Card, list[Chain]] = {card: [] for card in hand.plain}
        for chain in self._chains():
            self.chains[plain_card(chain.faces[-1], turn.wild)].append(chain)
        hand.order(hand.plain, self._choices)
        # For each plain card, the bits of a growth that can bear on it.
        self.concerns = [
            sum({0xFF << 8 * chain.trick for chain in self.chains[card]}) for card in hand.plain
        ]
        self.dead_ends: set[tuple[int, ...]] = set()

    def throwing(self, throws: list[Card]) -> Json | None:
        for throw in throws:
            left, wilds = self.hand.without(throw)
            steps = self._place(left, wilds, growth=0, room=self.all_room, may_add=True)
            if steps is not None:
                return self._spell_out(throw, steps)
        return None

    def _choices(self, card: Card) -> float:
        """How easy a card is to place. A place counts for less with each wild card it needs."""
        hand = self.hand
        steps: list[Step] = [*hand.shapes[card], *self.chains[card]]
        return sum(8.0 ** hand.fill(step.faces, hand.all, hand.wilds)[1] for step in steps)

    def _chains(self) -> Iterator[Chain]:
        """Each chain that the whole hand could fill, from a trick's end up to a plain card."""
        hand = self.hand
        for index, trick in enumerate(self.turn.tricks):
            room = min(self.room[index], 1 if self.one_only and self.others[index] else LONGEST_RUN)
            for end, faces in faces_beyond(trick, hand.wild):
                left, wilds = hand.all, hand.wilds
                for size, face in enumerate(faces[:room], 1):
                    left, spare = hand.fill([face], left, wilds)
                    if spare < 0:
                        break
                    if spare == wilds:
                        yield Chain(index, end, faces[:size])
                    wilds = spare

    def _place(
        self, left: int, wilds: int, growth: Growth, room: int, may_add: bool
    ) -> list[Step] | None:
        """The table takes `room` more cards, and others' tricks any only while `may_add`."""
        if not left:
            return self._place_wilds(wilds, growth, may_add) if wilds else []
        # A dead end stays one whatever became of the tricks that these cards can't reach.
        concerns = 0
        for bit, mask in enumerate(self.concerns):
            if left >> bit & 1:
                concerns |= mask
        key = left, wilds, growth & concerns, min(room, left.bit_count() + wilds), may_add
        if key in self.dead_ends:
            return None
        hand = self.hand
        for shape, rest, spare in hand.tricks_for_first(left, wilds):
            if (steps := self._place(rest, spare, growth, room, may_add)) is not None:
                return [shape, *steps]
        for index, end, faces in self.chains[hand.first(left)]:
            at = 8 * index + 4 * (end == "high")
            new = faces[growth >> at & 0xF :]
            if not 0 < len(new) <= self._room_in(index, growth, may_add):
                continue
            rest, spare = hand.fill(new, left, wilds)
            if spare >= 0:
                still = may_add and not (self.one_only and self.others[index])
                steps = self._place(rest, spare, growth + (len(new) << at), room - len(new), still)
                if steps is not None:
                    return [Chain(index, end, new), *steps]
        self.dead_ends.add(key)
        return None

    def _room_in(self, index: int, growth: Growth, may_add: bool) -> int:
        ends = growth >> 8 * index
        room = self.room[index] - (ends & 0xF) - (ends >> 4 & 0xF)
        return min(room, may_add) if self.one_only and self.others[index] else room

    def _place_wilds(self, wilds: int, growth: Growth, may_add: bool) -> list[Step] | None:
        """Wild cards left over make a trick of their own, or go wherever there is room."""
        if wilds >= SHORTEST:
            return [shapes(wilds)[0]]
        steps: list[Step] = []
        for index, is_others in enumerate(self.others):
            if room := self._room_in(index, growth, may_add):
                steps += [Chain(index, None, ())] * room
                may_add = may_add and not is_others
        return steps[:wilds] if len(steps) >= wilds else None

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
