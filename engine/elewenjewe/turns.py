"""What follows a played card: the next turn, the next deal, or the round's score."""

from engine.cards import JOKER
from engine.elewenjewe.deal import deal, packet_size
from engine.elewenjewe.penalties import charge
from engine.elewenjewe.state import Phase, Round, Turn
from engine.game import Event, Result


def scoop(state: Round, turn: Turn) -> Event:
    """Carries out a capture that stands."""
    taken = set(turn.cards)
    state.table = [card for card in state.table if card not in taken]
    state.piles = [pile for pile in state.piles if pile.cards[0] not in taken]
    state.captured[turn.seat] += [turn.card, *turn.cards]
    ipalemo = turn.card == JOKER and not state.table and not state.piles
    return Event(turn.shown() | {"ipalemo": ipalemo})


def end_turn(state: Round, turn: Turn) -> list[Event]:
    state.last_turns[turn.seat] = turn
    state.phase, state.claim = Phase.PLAY, None
    for seat in state.seats_after(turn.seat):
        if state.hands[seat]:
            state.waiting_on = [seat]
            return []
    if not packet_size(state.rules, state.players, len(state.stock)):
        return _end_round(state, turn)
    fallen = _topple_piles(state) if state.rules.esun_deadline == "deal" else []
    return fallen + deal(state)


def _topple_piles(state: Round, *, in_points: bool = False) -> list[Event]:
    events = []
    for owner, cards in state.piles:
        state.table += cards
        charged = charge(state, owner, "esun", in_points=in_points)
        events.append(Event({"type": "pile_fell", "cards": [*cards], **charged}))
    state.piles = []
    return events


def _end_round(state: Round, last: Turn) -> list[Event]:
    events = _topple_piles(state, in_points=True)
    sweep = None
    if state.rules.last_card_sweeps and state.table:
        swept, state.table = state.table, []
        state.captured[last.seat] += swept
        sweep = {"seat": last.seat, "cards": swept}
        events.append(Event({"type": "sweep", "seat": last.seat, "cards": [*swept]}))
    counts = [len(cards) for cards in state.captured]
    state.waiting_on = []
    state.result = Result(
        scores=[cards - lost for cards, lost in zip(counts, state.penalties, strict=True)],
        penalties=list(state.penalties),
        double=False,
        details={
            "cut_at": state.cut_at,
            "captured_counts": counts,
            "charges": [charged._asdict() for charged in state.charges],
            "last_turn": last.shown(),
            "sweep": sweep,
            "table": list(state.table),
            "aside_count": len(state.aside),
        },
    )
    return events
