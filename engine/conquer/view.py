"""What everyone sees of a game, and what one seat sees on top of that."""

from engine.cards import Card
from engine.conquer.calls import calls
from engine.conquer.phrases import Refusal
from engine.conquer.state import State
from engine.conquer.turn import Pile
from engine.refusals import MoveRefusal
from engine.types import Json


def public_view(state: State) -> Json:
    owners = {trick.owner for trick in state.tricks}
    view: Json = {
        "hand_counts": [len(hand) for hand in state.hands],
        "stock_count": len(state.stock),
        "cut_card": state.shown_cut_card,
        "base": state.base,
        "wild": list(state.wild),
        "discard": state.discards[-1] if state.discards else None,
        "discard_count": len(state.discards),
        "can_take": state.can_take,
        "can_take_base": state.can_take_base,
        "opened": [seat in owners for seat in range(state.players)],
        "tricks": [trick.to_json() for trick in state.tricks],
    }
    if state.phase == "call" and state.cut_card:
        offers = calls(state.cut_card, state.rules)
        is_blind = state.rules.blind_call
        view["calls"] = [
            {"move": move, "wild": [] if is_blind else [*wild]} for move, wild in offers
        ]
    elif state.phase == "monte":
        undecided = (state.monte_caller, *state.waiting_on)
        agreed = [seat for seat in range(state.players) if seat not in undecided]
        view["monte"] = {"caller": state.monte_caller, "agreed": agreed}
    return view


def face_up(view: Json, pile: Pile) -> Card:
    """The card that may be taken from a pile in place of the draw."""
    if view["phase"] != "draw":
        raise MoveRefusal.WRONG_PHASE()
    if view[pile] is None:
        raise Refusal.NO_BASE_CARD() if pile == "base" else Refusal.NO_DISCARD()
    if pile == "base" and not view["can_take_base"]:
        raise Refusal.BASE_AFTER_FIRST_DRAW()
    if pile == "discard" and not view["can_take"]:
        raise Refusal.FIRST_CARD_FROM_STOCK()
    return str(view[pile])


def private_view(state: State, seat: int | None) -> Json:
    on_turn = seat in state.waiting_on
    protected = {}
    if seat is not None and on_turn and state.phase == "discard":
        protected = state.turn(seat).protected
    return {
        "hand": None if seat is None else list(state.hands[seat]),
        "drawn": state.drawn if on_turn else None,
        "barred": state.barred if on_turn else None,
        "protected": None if seat is None else protected,
    }
