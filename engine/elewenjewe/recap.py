"""Memory is part of the game: no capture is told again from before each seat's last turn."""

from collections.abc import Sequence

from engine.recap import without_cards
from engine.types import Json

_TURNS = ("trail", "build", "capture", "wrong_capture")


def recap(events: Sequence[Json]) -> list[Json | None]:
    told: list[Json | None] = []
    have_played: set[int] = set()
    # Before a forgotten turn, any card that is named may be one that the turn captured.
    is_old = False
    for event in reversed(events):
        kind = event["type"]
        if kind in _TURNS:
            is_last = event["seat"] not in have_played
            told.append(event if is_last else without_cards(event))
            have_played.add(event["seat"])
            is_old |= not is_last
        elif kind in ("claim", "accept") and have_played:
            # The turn that followed tells how it ended.
            told.append(None)
        elif kind == "deal":
            told.append({name: value for name, value in event.items() if name != "cards"})
        else:
            told.append(without_cards(event) if is_old else event)
    return told[::-1]
