"""What the games share in retelling events to someone who has missed them."""

from collections.abc import Sequence

from engine.types import Json


def forgotten(event: Json) -> Json:
    """An event that says who did what, and no longer with which cards.

    Only numbers, flags and lists' lengths are kept, so a new field can't give a card away.
    """
    kept = {name: value for name, value in event.items() if isinstance(value, int)}
    counts = {f"{name}_count": len(value) for name, value in event.items() if type(value) is list}
    return {"type": event["type"], **kept, **counts, "forgotten": True}


def without_cards(event: Json) -> Json:
    """The event itself if it holds only numbers and flags, or else its forgotten form."""
    rest = (value for name, value in event.items() if name != "type")
    return event if all(isinstance(each, int | None) for each in rest) else forgotten(event)


def recap_without_cards(events: Sequence[Json]) -> list[Json | None]:
    """Safe under any rules of memory."""
    return [without_cards(event) for event in events]
