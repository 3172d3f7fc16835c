"""The moves before play: the cut, the call of the new joker, and monte."""

from engine.cards import SUITS, show
from engine.conquer.calls import calls
from engine.conquer.phrases import Refusal
from engine.conquer.rules import HAND_SIZE
from engine.conquer.state import State
from engine.fields import bool_in, cut_in
from engine.game import Event, Played
from engine.refusals import MoveRefusal
from engine.shuffle import cut, shuffled
from engine.types import Json


def cut_pack(state: State, seat: int, move: Json) -> Played:
    at = cut_in(move, len(state.rules.pack))
    state.stock = cut(shuffled(state.rules.pack, state.chance.seed(state.shuffles)), at)
    state.cut_at = at
    state.cut_card = state.stock[state.lowest_card()]
    state.ask("call", seat)
    event = Event({"type": "cut", "seat": seat, "at": at, "card": state.shown_cut_card})
    return Played({"type": "cut", "at": at}, [event])


def call(state: State, seat: int, move: Json) -> Played:
    assert state.cut_card is not None
    offers = [o for o in calls(state.cut_card, state.rules) if o[0]["call"] == move.get("call")]
    if not offers:
        raise MoveRefusal.BAD_MOVE(field="call")
    if len(offers) > 1:
        if move.get("suit") not in (None, *SUITS):
            raise MoveRefusal.BAD_MOVE(field="suit")
        first, second = (show(wild[0]) for _, wild in offers)
        offers = [offer for offer in offers if offer[0]["suit"] == move.get("suit")]
        if not offers:
            raise Refusal.OPPOSITE_NEEDS_SUIT(first=first, second=second)
    [(complete, state.wild)] = offers
    _deal(state)
    called = {"type": "call", "seat": seat, "call": move["call"], "wild": list(state.wild)}
    if state.rules.blind_call:
        called["card"] = state.cut_card
    return Played(complete, [Event(called), Event({"type": "deal", "seat": state.dealer})])


def keep(state: State, seat: int, move: Json) -> Played:
    state.waiting_on.remove(seat)
    events = [Event({"type": "keep", "seat": seat})]
    if not state.waiting_on:
        events.append(_begin_play(state))
    return Played({"type": "keep"}, events)


def monte(state: State, seat: int, move: Json) -> Played:
    state.monte_caller = seat
    state.ask("monte", *(other for other in range(state.players) if other != seat))
    return Played({"type": "monte"}, [Event({"type": "monte", "seat": seat})])


def vote(state: State, seat: int, move: Json) -> Played:
    agree = bool_in(move, "agree")
    state.waiting_on.remove(seat)
    events = [Event({"type": "vote", "seat": seat, "agree": agree})]
    if not agree:
        events.append(_begin_play(state))
    elif not state.waiting_on:
        events.append(_gather(state))
    return Played({"type": "vote", "agree": agree}, events)


def _deal(state: State) -> None:
    players, pack = state.players, state.stock
    dealt = HAND_SIZE * players
    for place in range(players):
        state.hands[(state.dealer + 1 + place) % players] = pack[place:dealt:players]
    state.hands[state.dealer].append(pack[dealt])
    state.stock = pack[dealt + 1 :]
    state.base = state.cut_card if state.rules.base_card else None
    state.ask("look", *range(players))


def _begin_play(state: State) -> Event:
    state.monte_caller, state.stock_only = None, True
    state.ask("discard", state.dealer)
    return Event({"type": "play_begins", "seat": state.dealer})


def _gather(state: State) -> Event:
    state.shuffles += 1
    state.hands = [[] for _ in state.hands]
    state.stock, state.wild = list(state.rules.pack), ()
    state.cut_at = state.cut_card = state.base = state.monte_caller = None
    state.ask("cut", state.dealer - 1)
    return Event({"type": "redeal", "seat": state.dealer})
