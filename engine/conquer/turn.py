"""What one player may do with their hand and the table. Each step gives a new turn or a refusal.

A turn holds nothing that its player cannot see, so moves, questions and bots share these rules.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from engine.cards import Card, show
from engine.conquer.labels import Label, Wild, card_of, show_all
from engine.conquer.phrases import Refusal
from engine.conquer.rules import HAND_SIZE, OPENING_VALUE, Rules
from engine.conquer.shapes import LONGEST_LAID
from engine.conquer.tricks import Addition, End, Trick, additions, read_trick
from engine.game import Sight
from engine.refusals import MoveRefusal, Refused
from engine.types import Json


class Turn(NamedTuple):
    rules: Rules
    seat: int
    wild: Wild
    hand: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    # The card taken from the discard pile, while it may not be thrown.
    barred: Card | None = None
    # Set while a whole hand goes out in one move, which needs no 41.
    going_out: bool = False
    # Whether this turn took the discard, and whether it added to another player's trick.
    took: bool = False
    added: bool = False

    @classmethod
    def seen(cls, sight: Sight[Rules]) -> Self:
        view = sight.view
        tricks = tuple(map(Trick.from_json, view["tricks"]))
        hand = tuple(view["hand"])
        return cls(sight.rules, sight.seat, tuple(view["wild"]), hand, tricks, view["barred"])

    @property
    def opened(self) -> bool:
        return any(trick.owner == self.seat for trick in self.tricks)

    @property
    def needed(self) -> int:
        """What the next tricks laid must be worth."""
        return 0 if self.going_out or self.opened else OPENING_VALUE

    @property
    def throws(self) -> list[Card]:
        """The different cards that may be thrown."""
        return [card for card in dict.fromkeys(self.hand) if card != self.barred]

    def could_pair(self, places: int) -> bool:
        """Whether pairs are a way out, with this many cards to place."""
        return places == HAND_SIZE and not (self.took or self.opened)

    def longest(self, trick: Trick) -> int:
        """How long this player may make a trick."""
        capped = trick.owner == self.seat and not self.rules.own_runs_grow
        return LONGEST_LAID if capped else trick.longest

    def without(self, cards: Iterable[Card]) -> Self:
        hand = list(self.hand)
        for card in cards:
            if card not in hand:
                raise MoveRefusal.NOT_IN_HAND(card=show(card))
            hand.remove(card)
        return self._replace(hand=tuple(hand), barred=self.barred if self.barred in hand else None)

    def holding(self, discard: Card) -> Self:
        """With the discard in hand, whether or not the player may take it."""
        barred = None if discard in self.hand else discard
        return self._replace(hand=(*self.hand, discard), barred=barred, took=True)

    def take(self, discard: Card, groups: Sequence[Sequence[Label]] = ()) -> Self:
        """Takes the discard, and lays tricks from the cards that were in hand before it."""
        if not groups and self.needed:
            raise Refusal.OPEN_TO_TAKE(needed=self.needed)
        laid = [card_of(label) for group in groups for label in group]
        if laid.count(discard) == self.hand.count(discard) + 1:
            raise Refusal.DISCARD_NOT_COUNTED(card=show(discard))
        return self.holding(discard).lay(groups)

    def lay(self, groups: Sequence[Sequence[Label]]) -> Self:
        after = self.without(card_of(label) for group in groups for label in group)
        tricks = [read_trick(group, self.wild, self.seat) for group in groups]
        total = sum(trick.shape.value for trick in tricks)
        if total < self.needed:
            raise Refusal.BELOW_OPENING(total=total, needed=self.needed)
        after.check_throw_kept()
        return after._replace(tricks=(*self.tricks, *tricks))

    def add(self, label: Label, index: int, end: End | None = None) -> tuple[Self, Addition]:
        if not 0 <= index < len(self.tricks):
            raise Refusal.NO_SUCH_TRICK()
        after, trick = self.without([card_of(label)]), self.tricks[index]
        if len(trick.cards) == trick.longest:
            raise Refusal.TRICK_COMPLETE()
        if trick.shape.kind == "set":
            end = None
        places = [p for p in additions(trick, label, self.wild) if end in (None, p.end)]
        if not places:
            raise Refusal.DOES_NOT_FIT(card=show_all([label]))
        if len(trick.cards) >= self.longest(trick):
            raise Refusal.OWN_RUN_ENDS()
        after.check_throw_kept()
        if trick.owner != self.seat:
            self._check_may_add(going_out=self.going_out or len(after.hand) == 1)
            after = after._replace(added=True)
        tricks = (*self.tricks[:index], places[0].trick, *self.tricks[index + 1 :])
        return after._replace(tricks=tricks), places[0]

    def places(self, card: Card) -> tuple[list[Json], Refused]:
        """Every move that adds a card to a trick, and the reason to give if there is none."""
        moves, why_not = [], Refusal.FITS_NO_TRICK(card=show(card))
        for index, trick in enumerate(self.tricks):
            for label, end, _ in additions(trick, card, self.wild):
                try:
                    self.add(label, index, end)
                    moves.append({"type": "lay_off"} | lay_off_fields(label, index, end))
                except Refused as refusal:
                    why_not = refusal
        return moves, why_not

    def throw(self, card: Card) -> Self:
        if card == self.barred:
            raise Refusal.THROWN_BACK(card=show(card))
        return self.without([card])

    def check_throw_kept(self) -> None:
        if not self.hand:
            raise Refusal.KEEP_A_THROW()
        if not self.throws:
            raise Refusal.KEEP_ANOTHER_THROW(card=show(self.hand[0]))

    def _check_may_add(self, going_out: bool) -> None:
        if self.rules.lay_off == "last_card" and (self.added or not going_out):
            raise Refusal.ADD_LAST_CARD_ONLY()
        if self.rules.lay_off == "opened" and not (going_out or self.opened):
            raise Refusal.OPEN_TO_ADD(needed=OPENING_VALUE)


def lay_off_fields(label: Label, index: int, end: End | None) -> Json:
    """An addition as a move spells it out."""
    return {"card": label, "trick": index} | ({"end": end} if end else {})
