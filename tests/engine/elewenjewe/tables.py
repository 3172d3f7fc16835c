"""Short ways to set out a position and play on it."""

import pytest

from engine import IllegalMove, Match


def set_out(hands, table="", *, piles=(), stock="", captured=None, **rules):
    """Seat 0 is to play, and the last seat dealt. Hands are written as "9S KS / 2C QH"."""
    seats = [hand.split() for hand in hands.split("/")]
    position = {
        "dealer": len(seats) - 1,
        "turn": 0,
        "hands": seats,
        "table": table.split(),
        "piles": [{"owner": owner, "cards": cards.split()} for owner, cards in piles],
        "stock": stock.split(),
    }
    if captured:
        position["captured"] = [cards.split() for cards in captured.split("/")]
    return Match.from_position("elewenjewe", rules, position, seed=b"position")


def move(text):
    """A move written as "capture 9S 6H 3C"."""
    kind, *cards = text.split()
    made = {"type": kind} | ({"card": cards[0]} if cards else {})
    return made | {"cards": cards[1:]} if kind in ("capture", "build") else made


def play(match, text, seat=None):
    """Plays for the first seat that is asked, and gives the events that all see."""
    seat = match.waiting_on[0] if seat is None else seat
    return match.play(seat, move(text)).events_for(None)


def refusal(match, text):
    with pytest.raises(IllegalMove) as caught:
        play(match, text)
    return caught.value


def types(events):
    return [event["type"] for event in events]
