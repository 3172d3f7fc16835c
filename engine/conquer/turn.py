"""What one player may do with their hand and the table. Each step gives a new turn or a refusal.

A turn holds nothing that its player cannot see, so moves, questions and bots share these rules.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Self, TypeAlias

from engine.cards import Card, show
from engine.conquer.changes import Addition, Swap, additions, swaps
from engine.conquer.labels import Label, Wild, card_of, show_all
from engine.conquer.phrases import Refusal
from engine.conquer.readings import read_trick, readings
from engine.conquer.rules import HAND_SIZE, OPENING_VALUE, Rules
from engine.conquer.tricks import End, Trick
from engine.game import Sight
from engine.refusals import MoveRefusal, Refused
from engine.types import Json

Pile: TypeAlias = Literal["discard", "base"]
Protection: TypeAlias = Literal["wild", "gebi"]

_PROTECTED = {"wild": Refusal.WILD_PROTECTED, "gebi": Refusal.GEBI_PROTECTED}
_ANY_WILDS = Rules()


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
    # Where this turn took a face-up card from, and whether it added to another player's trick.
    took: Pile | None = None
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
    def last_throws(self) -> list[Card]:
        """The different cards that may be thrown to go out."""
        return [card for card in dict.fromkeys(self.hand) if card != self.barred]

    @property
    def protected(self) -> dict[Card, Protection]:
        """The cards that `protected_throws` keeps in the hand now, and why."""
        if self.going_out or not self.rules.protected_throws:
            return {}
        cards = self.last_throws
        found: dict[Card, Protection] = {
            card: "wild" if card in self.wild else "gebi"
            for card in cards
            if card in self.wild or self.fits_table(card)
        }
        return found if len(found) < len(cards) else {}

    @property
    def throws(self) -> list[Card]:
        """The different cards that may be thrown now."""
        protected = self.protected
        return [card for card in self.last_throws if card not in protected]

    def could_pair(self, places: int) -> bool:
        """Whether pairs are a way out, with this many cards to place."""
        return places == HAND_SIZE and not (self.took or self.opened)

    def read(self, group: Sequence[Label]) -> Trick:
        return read_trick(group, self.wild, self.seat, self.rules)

    def readings(self, group: Sequence[Label]) -> Iterator[Trick]:
        return readings(group, self.wild, self.seat, self.rules)

    def additions(self, trick: Trick, label: Label) -> list[Addition]:
        """A card's places in a trick, whether or not this player may add it."""
        return additions(trick, label, self.wild, self.rules)

    def fits_table(self, card: Card) -> bool:
        return any(self.additions(trick, card) for trick in self.tricks)

    def is_rationed(self, trick: Trick) -> bool:
        """Whether this is one of the tricks that, between them, take one card from this player."""
        return trick.owner != self.seat and self.rules.lay_off == "last_card"

    def room(self, trick: Trick) -> int:
        """How many cards this player may add to a trick, at the latest in going out."""
        is_own = trick.owner == self.seat
        longest = min(trick.longest, self.rules.longest_own) if is_own else trick.longest
        room = max(0, longest - len(trick.cards))
        return min(room, 1) if self.is_rationed(trick) else room

    def without(self, cards: Iterable[Card]) -> Self:
        hand = list(self.hand)
        for card in cards:
            if card not in hand:
                raise MoveRefusal.NOT_IN_HAND(card=show(card))
            hand.remove(card)
        return self._replace(hand=tuple(hand), barred=self.barred if self.barred in hand else None)

    def holding(self, card: Card, pile: Pile = "discard") -> Self:
        """With a face-up card in hand, whether or not the player may take it."""
        barred = None if card in self.hand else card
        return self._replace(hand=(*self.hand, card), barred=barred, took=pile)

    def take(self, discard: Card, groups: Sequence[Sequence[Label]] = ()) -> Self:
        """Takes the discard, and lays tricks in the same move."""
        if not groups and self.needed:
            raise Refusal.OPEN_TO_TAKE(needed=self.needed)
        laid = [card_of(label) for group in groups for label in group]
        if not self.rules.discard_counts and laid.count(discard) == self.hand.count(discard) + 1:
            raise Refusal.DISCARD_NOT_COUNTED(card=show(discard))
        return self.holding(discard).lay(groups)

    def lay(self, groups: Sequence[Sequence[Label]]) -> Self:
        after = self.without(card_of(label) for group in groups for label in group)
        tricks = [self.read(group) for group in groups]
        total = sum(trick.shape.value for trick in tricks)
        if total < self.needed:
            raise Refusal.BELOW_OPENING(total=total, needed=self.needed)
        after.check_throw_kept()
        return after._replace(tricks=(*self.tricks, *tricks))

    def add(self, label: Label, index: int, end: End | None = None) -> tuple[Self, Addition]:
        trick, after = self._trick(index), self.without([card_of(label)])
        if len(trick.cards) == trick.longest:
            raise Refusal.TRICK_COMPLETE()
        if trick.shape.kind == "set":
            end = None
        places = [place for place in self.additions(trick, label) if end in (None, place.end)]
        if not places:
            if any(end in (None, p.end) for p in additions(trick, label, self.wild, _ANY_WILDS)):
                raise Refusal.ONE_WILD_ONLY()
            raise Refusal.DOES_NOT_FIT(card=show_all([label]))
        if not self.room(trick):
            raise Refusal.OWN_RUN_ENDS()
        after.check_throw_kept()
        self._check_may_add(trick, going_out=self.going_out or len(after.hand) == 1)
        after = after._replace(added=self.added or trick.owner != self.seat)
        return after._with_trick(index, places[0].trick), places[0]

    def places(self, card: Card) -> tuple[list[Json], Refused]:
        """Every move that adds a card to a trick, and the reason to give if there is none."""
        moves, why_not = [], Refusal.FITS_NO_TRICK(card=show(card))
        for index, trick in enumerate(self.tricks):
            for label, end, _ in additions(trick, card, self.wild, _ANY_WILDS):
                try:
                    # A wild card's suit in a set is left to `add`, which keeps to the limit.
                    place = self.add(label if end else card, index, end)[1]
                    moves.append({"type": "lay_off"} | lay_off_fields(place.label, index, end))
                except Refused as refusal:
                    why_not = refusal
        return moves, why_not

    def swap(self, label: Label, index: int, wanted: Card | None = None) -> tuple[Self, Swap]:
        if not self.rules.swap_wild:
            raise Refusal.NO_SWAPPING()
        trick, after = self._trick(index), self.without([card_of(label)])
        if self.needed:
            raise Refusal.OPEN_TO_SWAP(needed=OPENING_VALUE)
        found = swaps(trick, label, self.wild, self.rules)
        swap = next((each for each in found if wanted in (None, each.wild)), None)
        if swap is None:
            if found and wanted:
                raise Refusal.WILD_NOT_FREED(card=show_all([label]), wild=show(wanted))
            raise Refusal.NOTHING_TO_SWAP(card=show_all([label]))
        # The twin of a card that was just taken may be thrown, and nobody can tell the two apart.
        barred = None if after.barred == swap.wild else after.barred
        after = after._replace(hand=(*after.hand, swap.wild), barred=barred)
        return after._with_trick(index, swap.trick), swap

    def swaps_for(self, card: Card) -> list[Json]:
        """Every move that swaps a card for a wild card, once this player has opened."""
        found = {
            (swap.label, index, swap.wild): None
            for index, trick in enumerate(self.tricks if self.rules.swap_wild else ())
            for swap in swaps(trick, card, self.wild, self.rules)
        }
        return [{"type": "swap", "card": c, "trick": index, "wild": w} for c, index, w in found]

    def swaps(self, card: Card) -> list[Json]:
        """Every move that swaps a card for a wild card now."""
        return [] if self.needed else self.swaps_for(card)

    def throw(self, card: Card) -> Self:
        if card == self.barred:
            raise Refusal.THROWN_BACK(card=show(card))
        if why := self.protected.get(card):
            raise _PROTECTED[why](card=show(card))
        return self.without([card])

    def check_throw_kept(self) -> None:
        if not self.hand:
            raise Refusal.KEEP_A_THROW()
        if not self.last_throws:
            raise Refusal.KEEP_ANOTHER_THROW(card=show(self.hand[0]))

    def _trick(self, index: int) -> Trick:
        if not 0 <= index < len(self.tricks):
            raise Refusal.NO_SUCH_TRICK()
        return self.tricks[index]

    def _with_trick(self, index: int, trick: Trick) -> Self:
        return self._replace(tricks=(*self.tricks[:index], trick, *self.tricks[index + 1 :]))

    def _check_may_add(self, trick: Trick, going_out: bool) -> None:
        if self.is_rationed(trick) and (self.added or not going_out):
            raise Refusal.ADD_LAST_CARD_ONLY()
        if self.rules.lay_off == "going_out" and not going_out:
            raise Refusal.ADD_GOING_OUT_ONLY()
        if self.rules.lay_off == "opened" and not (going_out or self.opened):
            raise Refusal.OPEN_TO_ADD(needed=OPENING_VALUE)


def lay_off_fields(label: Label, index: int, end: End | None) -> Json:
    """An addition as a move spells it out."""
    return {"card": label, "trick": index} | ({"end": end} if end else {})
