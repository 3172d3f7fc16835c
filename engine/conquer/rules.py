"""Conquer's house rules, and the numbers that no house changes."""

from typing import Annotated, Literal

from pydantic import Field

from engine.cards import JOKER, PACK, Card
from engine.conquer.shapes import LONGEST_LAID, LONGEST_RUN
from engine.game import HouseRules
from engine.types import Json

PLAYERS = range(2, 6)
# Shuffles start from these orders, so they can never change.
FULL_PACK: tuple[Card, ...] = (*PACK, *PACK, *[JOKER] * 4)
SINGLE_PACK: tuple[Card, ...] = (*PACK, *[JOKER] * 2)
HAND_SIZE = 13
OPENING_VALUE = 41
MOST_THROWS = 400

# Literal[1, 2] would take true for 1.
_TwoOrOne = Annotated[int, Field(ge=1, le=2, json_schema_extra={"enum": [2, 1]})]
_OneOrTwo = Annotated[int, Field(ge=1, le=2, json_schema_extra={"enum": [1, 2]})]


class Rules(HouseRules):
    rounds: int = Field(4, ge=1, le=20, title="Games", description="Games in the match.")
    opposite_suits: _TwoOrOne = Field(
        2,
        title="Suits that “opposite” makes wild",
        description="Both suits of the other colour, or one that the caller picks.",
    )
    lay_off: Literal["anyone", "opened", "last_card", "going_out"] = Field(
        "anyone",
        title="Adding to others' tricks",
        description="Anyone may, only those who have opened, only with the last card, "
        "or to any trick only in going out.",
    )
    own_runs_grow: bool = Field(
        False,
        title="Own runs grow",
        description="A player may make their own run longer than four cards.",
    )
    packs: _TwoOrOne = Field(2, title="Packs", description="One pack seats two players only.")
    blind_call: bool = Field(
        False,
        title="Blind call",
        description="The cutter calls before anyone has seen the cut card.",
    )
    call_suits: _OneOrTwo = Field(
        1,
        title="Suits that “up” and “down” make wild",
        description="The cut card's suit, or both suits of its colour.",
    )
    more_calls: bool = Field(
        False, title="More calls", description="The cutter may also call “both” or “same”."
    )
    one_wild_per_trick: bool = Field(
        False,
        title="One wild card to a trick",
        description="At most one card of a trick stands for another card.",
    )
    swap_wild: bool = Field(
        False,
        title="Swapping",
        description="A wild card on the table can be exchanged for the card that it stands for.",
    )
    protected_throws: bool = Field(
        False,
        title="Protected throws",
        description="Wild cards and gebi, the cards that fit a trick on the table, are not thrown.",
    )
    discard_counts: bool = Field(
        False,
        title="The discard counts",
        description="The discard may be laid in the 41 that takes it.",
    )
    base_card: bool = Field(
        False, title="Base card", description="The cut card can be taken to go out."
    )
    long_runs: bool = Field(
        False,
        title="Long runs",
        description="A run is laid with up to 13 cards, and own runs grow.",
    )

    @property
    def pack(self) -> tuple[Card, ...]:
        return FULL_PACK if self.packs == 2 else SINGLE_PACK

    @property
    def players(self) -> range:
        return PLAYERS if self.packs == 2 else PLAYERS[:1]

    @property
    def longest_laid(self) -> int:
        return LONGEST_RUN if self.long_runs else LONGEST_LAID

    @property
    def longest_own(self) -> int:
        """How long a player may make their own run."""
        return LONGEST_RUN if self.own_runs_grow else self.longest_laid

    @property
    def most_stand_ins(self) -> int:
        """How many cards of one trick may stand for another card."""
        return 1 if self.one_wild_per_trick else LONGEST_RUN


_MODERN: Json = {
    "blind_call": True,
    "call_suits": 2,
    "one_wild_per_trick": True,
    "swap_wild": True,
    "protected_throws": True,
    "discard_counts": True,
    "base_card": True,
    "lay_off": "opened",
}
PRESETS: dict[str, Json] = {
    "traditional": {},
    "modern": _MODERN,
    "duel": _MODERN | {"packs": 1, "more_calls": True, "long_runs": True, "lay_off": "going_out"},
}
