"""Sets up positions from short strings. Seat 0 is on turn, and the 7♣ is wild unless told."""

from collections import Counter

import pytest

from engine import IllegalMove, Match
from engine.conquer.rules import FULL_PACK

# An own trick that shows that seat 0 has opened, and has no room left.
OPENED = ["KC KD KH KS"]


def table(
    hand, *, own=(), others=(), wild="7C", discards="", stock="", players=2, phase=None, **rules
):
    """Seat 0 is to draw if there are discards. The others each hold a card that isn't named."""
    named = " ".join([hand, *own, *others, discards, stock]).split()
    spare = sorted(Counter(FULL_PACK) - Counter(label[:2] for label in named))
    position = {
        "dealer": players - 1,
        "turn": 0,
        "phase": phase or ("draw" if discards else "discard"),
        "wild": wild.split(),
        "hands": [hand.split(), *([spare.pop()] for _ in range(players - 1))],
        "tricks": [{"owner": 0, "cards": cards.split()} for cards in own]
        + [{"owner": 1, "cards": cards.split()} for cards in others],
        "discards": discards.split(),
        "stock": stock.split(),
    }
    if "base" in rules:
        position["base"] = rules.pop("base")
        rules.setdefault("base_card", True)
    return Match.from_position("conquer", rules, position, seed=b"position")


def against(match, hand):
    """Gives seat 1 this hand, where what a throw risks depends on how many cards it holds."""
    match._state.hands[1] = hand.split()
    return match


def dealt(players=3, seed=b"deal", **rules):
    """A match in the phase `look`."""
    match = Match.start("conquer", players, rules, seed)
    match.play(match.waiting_on[0], {"type": "cut", "at": 40})
    match.play(match.waiting_on[0], {"type": "call", "call": "up"})
    return match


def in_play(players=3, seed=b"deal", **rules):
    """A match at the dealer's first turn."""
    match = dealt(players, seed, **rules)
    for seat in match.waiting_on:
        match.play(seat, {"type": "keep"})
    return match


def meld(*tricks):
    return {"type": "meld", "tricks": [trick.split() for trick in tricks]}


def take(*tricks):
    return meld(*tricks) | {"type": "take"}


def add(card, trick=0, **fields):
    return {"type": "lay_off", "card": card, "trick": trick} | fields


def swap(card, trick=0, **fields):
    return {"type": "swap", "card": card, "trick": trick} | fields


def throw(card):
    return {"type": "discard", "card": card}


def go_out(**fields):
    return {"type": "go_out"} | fields


def refusal(match, move, seat=0):
    """The code that a move is refused with. The refusal must change nothing."""
    before = repr(match._state)
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move)
    assert repr(match._state) == before
    return refused.value.code


def event_types(outcome):
    return [event["type"] for event in outcome.events_for(None)]
