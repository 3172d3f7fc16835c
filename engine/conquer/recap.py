"""Memory is part of the game: a discard that has been buried is not told again."""

from collections.abc import Sequence

from engine.recap import forgotten, without_cards
from engine.types import Json

# These name only cards that still lie face up, or none.
_IN_SIGHT = ("cut", "call", "meld", "lay_off", "swap", "go_out", "round_over", "match_over")


def recap(events: Sequence[Json]) -> list[Json | None]:
    told: list[Json | None] = []
    buried: set[str] = set()
    is_covered = False
    for event in reversed(events):
        kind = event["type"]
        if kind == "discard" and is_covered:
            buried.add(event["card"])
            told.append(forgotten(event))
        elif kind in ("draw", "take"):
            # A card that came and is no longer in the hand would name the discard.
            told.append(forgotten(event) if event.get("card") in buried else event)
        else:
            told.append(event if kind in ("discard", *_IN_SIGHT) else without_cards(event))
        is_covered |= kind in ("discard", "reshuffle")
    return told[::-1]
