"""One round of Elewenjewe: where every card lies, and whose move it is."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card
from engine.elewenjewe.rules import Rules
from engine.game import Result
from engine.types import Json

# The names in `Rules.penalties`.
Offence: TypeAlias = Literal["wrong_capture", "false_challenge", "peek", "esun"]


class Phase(StrEnum):
    CUT = "cut"
    PLAY = "play"
    CHALLENGE = "challenge"


class Pile(NamedTuple):
    """An Esun pile. Its owner built it."""

    owner: int
    cards: tuple[Card, ...]


class Turn(NamedTuple):
    """A card that was played, and the table cards that it took, claimed or was built onto."""

    type: str
    seat: int
    card: Card
    cards: tuple[Card, ...] = ()

    def shown(self) -> Json:
        return {"type": self.type, "seat": self.seat, "card": self.card, "cards": [*self.cards]}


class Claim(NamedTuple):
    """A capture that waits for the other players. What it names stays on the table meanwhile."""

    turn: Turn
    # Known to the server alone until someone challenges.
    fault: Json | None


class Charge(NamedTuple):
    """A penalty: the points that it cost, and how many won cards."""

    seat: int
    reason: Offence
    points: int
    cards: int


@dataclass(slots=True, kw_only=True)
class Round:
    rules: Rules
    dealer: int
    phase: Phase
    waiting_on: list[int]
    hands: list[list[Card]]
    table: list[Card]
    # Top card first.
    stock: list[Card]
    captured: list[list[Card]]
    piles: list[Pile] = field(default_factory=list)
    aside: list[Card] = field(default_factory=list)
    charges: list[Charge] = field(default_factory=list)
    cut_at: int | None = None
    claim: Claim | None = None
    peeking: int | None = None
    result: Result | None = None
    penalties: list[int] = field(init=False)
    last_turns: list[Turn | None] = field(init=False)

    def __post_init__(self) -> None:
        self.penalties = [0] * self.players
        self.last_turns = [None] * self.players

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def shuffles(self) -> int:
        """A round is never dealt afresh."""
        return 0

    def stop(self) -> None:
        if self.claim is not None:
            # It neither stood nor fell, so its card was never played.
            self.hands[self.claim.turn.seat].append(self.claim.turn.card)
        self.waiting_on, self.claim, self.peeking = [], None, None

    def seats_after(self, seat: int) -> list[int]:
        """Every seat in order of play, ending with this one."""
        return [*range(seat + 1, self.players), *range(seat + 1)]
