"""Penalties, which are lost as points or paid in won cards."""

from engine.elewenjewe.state import Charge, Offence, Round
from engine.types import Json


def charge(state: Round, seat: int, offence: Offence, *, in_points: bool = False) -> Json:
    """Makes a seat pay for an offence, and gives the fields that tell of it in an event."""
    owed: int = getattr(state.rules.penalties, offence)
    won = state.captured[seat]
    in_cards = min(owed, len(won)) if state.rules.penalty_cards and not in_points else 0
    paid = [won.pop() for _ in range(in_cards)]
    state.table += paid
    state.penalties[seat] += owed - in_cards
    state.charges.append(Charge(seat, offence, owed - in_cards, in_cards))
    fields = {"seat": seat, "penalty": owed - in_cards}
    return fields | {"paid": paid} if state.rules.penalty_cards else fields
