"""Turns a hand's chances into points of lead over the others' average."""

from engine.types import Json

# A hand's chance of going out within a few turns is set against each opponent's usual one. One with
# no such chance yet still wins some games. Both figures are fitted to games between `normal` bots.
_USUAL_CHANCE = 0.38
_LATER_CHANCE = 0.1


def lead_of_win(view: Json, *, double: bool) -> float:
    return len(view["hand_counts"]) * (2 if double else 1)


def expected_lead(view: Json, chance: float) -> float:
    """What a plain game is worth to a hand that has this chance of going out soon."""
    players = len(view["hand_counts"])
    own = min(1, chance) + _LATER_CHANCE
    wins = own / (own + _USUAL_CHANCE * (players - 1))
    return wins * players - (1 - wins) * players / (players - 1)
