"""Counting cards: what a seat has seen go by, and what that says about the next player's hand."""

from collections import Counter

from engine.cards import PACK, Card
from engine.conquer.bots.table import unseen_cards
from engine.conquer.labels import card_of, plain_card, plain_faces
from engine.conquer.rules import HAND_SIZE, Rules
from engine.conquer.shapes import SHORTEST, shapes_with
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.types import Json

# A player who threw a card is this much less likely to hold a neighbour of it. The sign fades with
# each later throw.
_NEIGHBOUR_DOUBT, _FADING = 0.75, 0.97


class Memory:
    """Built from the round's events, of which the oldest may be missing."""

    def __init__(self, sight: Sight[Rules], turn: Turn) -> None:
        view = sight.view
        self._turn, self.wild = turn, turn.wild
        seats = range(len(view["hand_counts"]))
        self.next_seat = (turn.seat + 1) % len(seats)
        self._pile: list[Card] = []
        self._bottom: Card | None = view["cut_card"]
        self._taken: list[Counter[Card]] = [Counter() for _ in seats]
        self.next_threw: list[Card] = []
        self.next_passed: list[Card] = []
        for event in sight.events:
            self._note(event)
        held = [c for seat in seats if seat != turn.seat for c in self._taken[seat].elements()]
        self.known_held = held
        self.unseen = unseen_cards(turn, [*(self._pile or [view["discard"]]), self._bottom, *held])
        self.next_holds = self._guess_hand()

    @property
    def gone(self) -> Counter[Card]:
        """The cards that a player with no memory would take to be unseen, though none is left."""
        return Counter(card for card in self._pile[:-1] if not self.unseen[card])

    @property
    def next_took(self) -> list[Card]:
        """What the next player has taken from the discards, and still holds."""
        return list(self._taken[self.next_seat])

    def is_kept(self, card: Card) -> bool:
        """Whether the table has a use for a card: it fits a trick, or frees a wild card."""
        return self._turn.fits_table(card) or bool(self._turn.swaps_for(card))

    def _note(self, event: Json) -> None:
        match event:
            case {"type": "reshuffle"}:
                self._pile, self._bottom = self._pile[-1:], None
            case {"type": "draw", "seat": self.next_seat}:
                self.next_passed += self._pile[-1:]
            case {"type": "take", "seat": seat, "card": card}:
                del self._pile[-1:]
                self._taken[seat][card] += 1
            case {"type": "meld", "seat": seat, "tricks": tricks}:
                self._taken[seat] -= Counter(card_of(label) for trick in tricks for label in trick)
            case {"type": "lay_off", "seat": seat, "card": label}:
                self._taken[seat] -= Counter([card_of(label)])
            case {"type": "swap", "seat": seat, "card": label, "wild": wild}:
                self._taken[seat] -= Counter([card_of(label)])
                self._taken[seat][wild] += 1
            case {"type": "discard", "seat": seat, "card": card}:
                self._pile.append(card)
                self._taken[seat] -= Counter([card])
                if seat == self.next_seat:
                    self.next_threw.append(card)

    def _guess_hand(self) -> dict[Card, float]:
        """For each face, the chance that the next player holds it."""
        wild, taken = self.wild, self._taken[self.next_seat]
        weights = {face: float(self.unseen[plain_card(face, wild)]) for face in PACK}
        for age, thrown in enumerate(reversed(self.next_threw)):
            tricks = shapes_with(plain_faces(thrown, wild)[0], SHORTEST)
            for face in {face for shape in tricks for face in shape.faces}:
                weights[face] *= 1 - _NEIGHBOUR_DOUBT * _FADING**age
        # A small hand has been picked over, so it wants about as many cards as a full one.
        share = HAND_SIZE / max(1, sum(weights.values()))
        return {
            face: 1 if taken[plain_card(face, wild)] else min(1, share * weight)
            for face, weight in weights.items()
        }
