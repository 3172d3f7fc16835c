"""Conquer's house rules, and the numbers that no house changes."""

from typing import Annotated, Literal

from pydantic import Field

from engine.cards import JOKER, PACK, Card
from engine.conquer.shapes import LONGEST_LAID, LONGEST_RUN
from engine.game import HouseRules
from engine.house_rules import house_rule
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
    rounds: int = house_rule(4, "match", ge=1, le=20)
    opposite_suits: _TwoOrOne = house_rule(2, "call", {"blind_call": False})
    lay_off: Literal["anyone", "opened", "last_card", "going_out"] = house_rule("anyone", "tricks")
    own_runs_grow: bool = house_rule(False, "tricks", {"long_runs": False})
    packs: _TwoOrOne = house_rule(2, "match")
    blind_call: bool = house_rule(False, "call")
    call_suits: _OneOrTwo = house_rule(1, "call")
    more_calls: bool = house_rule(False, "call")
    one_wild_per_trick: bool = house_rule(False, "tricks")
    swap_wild: bool = house_rule(False, "tricks")
    protected_throws: bool = house_rule(False, "turn")
    discard_counts: bool = house_rule(False, "turn")
    base_card: bool = house_rule(False, "turn")
    long_runs: bool = house_rule(False, "tricks")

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
