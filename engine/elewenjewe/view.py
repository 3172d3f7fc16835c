"""What may be seen of a round, built from nothing but that."""

from engine.cards import JOKER, Card
from engine.elewenjewe.captures import biggest, takes_together
from engine.elewenjewe.state import Phase, Round
from engine.elewenjewe.sums import JOKER_RANK
from engine.types import Json


def public_view(state: Round) -> Json:
    return {
        "hand_counts": [len(hand) for hand in state.hands],
        "stock_count": len(state.stock),
        "table": list(state.table),
        "piles": [{"owner": owner, "cards": list(cards)} for owner, cards in state.piles],
        "captured_counts": [len(cards) for cards in state.captured],
        "penalties": list(state.penalties),
        "claim": state.claim and state.claim.turn.shown(),
        "peeking": state.peeking,
        "last_turns": [turn and turn.shown() for turn in state.last_turns],
    }


def private_view(state: Round, seat: int | None) -> Json:
    if seat is None:
        return {"hand": None, "captured": None, "actions": None, "joker_scoop": None}
    may_look = state.rules.isiwo or state.peeking == seat
    actions = _actions(state, seat) if seat in state.waiting_on else []
    return {
        "hand": list(state.hands[seat]),
        "captured": list(state.captured[seat]) if may_look else None,
        "actions": actions,
        "joker_scoop": _joker_scoop(state, seat) if "capture" in actions else None,
    }


def _actions(state: Round, seat: int) -> list[str]:
    """The types of move to offer. They never tell whether a capture or a pile would be right."""
    if state.phase is Phase.CUT:
        return ["cut"]
    if state.phase is Phase.CHALLENGE:
        return ["accept", "challenge"]
    rules, hand, actions = state.rules, state.hands[seat], ["trail"]
    any_loose = len(state.table) > state.table.count(JOKER)
    if any_loose or state.piles:
        actions.append("capture")
    if rules.esun and any_loose and len(hand) - hand.count(JOKER) > 1:
        actions.append("build")
    if not rules.isiwo and state.peeking is None and state.captured[seat]:
        actions.append("peek")
    return actions


def _joker_scoop(state: Round, seat: int) -> list[Card] | None:
    if JOKER not in state.hands[seat] or not takes_together(state.rules, JOKER_RANK):
        return None
    return biggest(state.rules, JOKER, state.table, [pile.cards for pile in state.piles])
