"""A hand's best plan, by which `normal` judges every move and `hard` some."""

from collections import Counter
from typing import NamedTuple, Self, TypeAlias

from engine.cards import Card
from engine.conquer.bots.openings import upset
from engine.conquer.bots.plans import Plan, Prospects
from engine.conquer.labels import Label
from engine.conquer.turn import Turn
from engine.types import Json

# A move, and one sentence on why.
Advised: TypeAlias = tuple[Json, Json]

OPENINGS_WEIGHED = 2
_FEWEST_PAIRS = 3
_PLANS_WEIGHED = 12


class Outlook(NamedTuple):
    """A hand's best plan."""

    cost: float
    plan: Plan
    prospects: Prospects

    @classmethod
    def of(cls, turn: Turn, unseen: Counter[Card], places: int) -> Self:
        prospects = Prospects(turn, unseen, places)
        wilds = prospects.wilds
        plans = prospects.plans(_PLANS_WEIGHED if wilds else 1, _FEWEST_PAIRS)
        plan = min(plans, key=lambda plan: plan.cost_with(wilds))
        return cls(plan.cost_with(wilds), plan, prospects)

    def cards(self, bits: int) -> list[Card]:
        return self.prospects.groups.cards(bits)


def fitting_openings(
    turn: Turn, found: list[list[list[Label]]], outlook: Outlook, count: int
) -> list[list[list[Label]]]:
    planned = [outlook.cards(group.bits) for group in outlook.plan.groups]
    return sorted(found, key=lambda opening: upset(opening, planned, turn))[:count]


def cost_of(turn: Turn, unseen: Counter[Card]) -> float:
    """The cost of the best plan for a hand that has yet to throw."""
    return Outlook.of(turn, unseen, len(turn.hand) - 1).cost


def value_of(turn: Turn, tricks: list[list[Label]]) -> int:
    return sum(turn.read(trick).shape.value for trick in tricks)
