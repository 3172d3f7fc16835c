"""Conquer's house rules, and the numbers that no house changes."""

from typing import Annotated, Literal

from pydantic import Field

from engine.cards import JOKER, PACK, Card
from engine.game import HouseRules

PLAYERS = range(2, 6)
# Shuffles start from this order, so it can never change.
FULL_PACK: tuple[Card, ...] = (*PACK, *PACK, *[JOKER] * 4)
HAND_SIZE = 13
OPENING_VALUE = 41
MOST_THROWS = 400


class Rules(HouseRules):
    rounds: int = Field(4, ge=1, le=20, title="Games", description="Games in the match.")
    # Literal[1, 2] would take true for 1.
    opposite_suits: Annotated[int, Field(ge=1, le=2, json_schema_extra={"enum": [2, 1]})] = Field(
        2,
        title="Suits that “opposite” makes wild",
        description="Both suits of the other colour, or one that the caller picks.",
    )
    lay_off: Literal["anyone", "opened", "last_card"] = Field(
        "anyone",
        title="Adding to others' tricks",
        description="Anyone may, only those who have opened, or only with the last card.",
    )
    own_runs_grow: bool = Field(
        False,
        title="Own runs grow",
        description="A player may make their own run longer than four cards.",
    )
