"""One game of Conquer, hidden cards and all."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias

from engine.cards import JOKER, Card
from engine.conquer.labels import Wild
from engine.conquer.rules import Rules
from engine.conquer.tricks import Trick
from engine.conquer.turn import Pile, Turn
from engine.game import Result
from engine.shuffle import Chance

Phase: TypeAlias = Literal["cut", "call", "look", "monte", "draw", "discard", "over"]


class Added(NamedTuple):
    """The place in a trick that a seat filled with a single card."""

    seat: int
    trick: int
    face: Card


@dataclass(slots=True)
class State:
    rules: Rules
    dealer: int
    chance: Chance
    hands: list[list[Card]]
    waiting_on: list[int]
    phase: Phase = "cut"
    shuffles: int = 0
    reshuffles: int = 0
    # The stock starts with its top card, and the discards end with theirs.
    stock: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    tricks: tuple[Trick, ...] = ()
    added: list[Added] = field(default_factory=list)
    cut_at: int | None = None
    cut_card: Card | None = None
    # The cut card, while it lies face up under the stock.
    base: Card | None = None
    wild: Wild = ()
    monte_caller: int | None = None
    throws: int = 0
    # From the deal until the first draw, which must come from the stock.
    stock_only: bool = False
    # The card that this turn drew or took, and the same card if it may not be thrown.
    drawn: Card | None = None
    barred: Card | None = None
    drawn_from: Pile | Literal["deal", "stock"] = "deal"
    result: Result | None = None

    @classmethod
    def begin(cls, rules: Rules, players: int, dealer: int, chance: Chance) -> Self:
        hands: list[list[Card]] = [[] for _ in range(players)]
        return cls(rules, dealer, chance, hands, [(dealer - 1) % players], stock=list(rules.pack))

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def can_take(self) -> bool:
        return self.phase == "draw" and bool(self.discards) and not self.stock_only

    @property
    def can_take_base(self) -> bool:
        return self.phase == "draw" and self.base is not None and not self.stock_only

    @property
    def shown_cut_card(self) -> Card | None:
        return None if self.rules.blind_call and not self.wild else self.cut_card

    def lowest_card(self) -> int:
        """Where the cut card lies in the stock: it is the last card that is no printed joker."""
        return max(at for at, card in enumerate(self.stock) if card != JOKER)

    def ask(self, phase: Phase, *seats: int) -> None:
        self.phase = phase
        self.waiting_on = [seat % self.players for seat in seats]

    def stop(self) -> None:
        self.ask("over")

    def turn(self, seat: int) -> Turn:
        return Turn(self.rules, seat, self.wild, tuple(self.hands[seat]), self.tricks, self.barred)

    def apply(self, turn: Turn) -> None:
        self.hands[turn.seat] = list(turn.hand)
        self.tricks, self.barred = turn.tricks, turn.barred
