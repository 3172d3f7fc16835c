"""What the games share in retelling events to someone who has missed them."""

from engine.types import Json


def forgotten(event: Json) -> Json:
    """An event that says who did what, and no longer with which cards.

    Only numbers and flags are kept, so a field that is added later can't give a card away.
    """
    kept = {name: value for name, value in event.items() if isinstance(value, int)}
    return {"type": event["type"], **kept, "forgotten": True}


def without_cards(event: Json) -> Json:
    """The event itself if it holds only numbers and flags, or else its forgotten form."""
    rest = (value for name, value in event.items() if name != "type")
    return event if all(each is None or isinstance(each, int) for each in rest) else forgotten(event)
