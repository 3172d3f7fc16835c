"""What the suites that run over every game need to know about Conquer's insides."""

from copy import deepcopy

from engine.conquer.bots.table import cut_or_call
from engine.conquer.bots.wins import swaps_in, winning_move
from engine.conquer.position import cards_in_play
from engine.conquer.rules import Rules
from engine.conquer.solver.arranging import best_tricks
from engine.conquer.turn import Turn
from engine.refusals import IllegalMove
from tests.engine.playing import any_rules


def all_cards(match):
    return cards_in_play(match._state)


def full_pack(match):
    return list(match._rules.pack)


def redeal(match, seat, rng):
    """A copy of the match in which all that the seat cannot see has been dealt again."""
    copy = deepcopy(match)
    state = copy._state
    buried = state.discards[:-1]
    # The base card is face up, and only printed jokers lie under it.
    seen = state.lowest_card() if state.base else len(state.stock)
    stock = state.stock[:seen]
    piles = [hand for other, hand in enumerate(state.hands) if other != seat]
    piles += [stock, buried]
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    state.stock[:seen], state.discards[:-1] = stock, buried
    if state.rules.blind_call and state.cut_card and not state.wild:
        state.cut_card = state.stock[state.lowest_card()]
    if state.drawn and seat not in state.waiting_on and state.result is None:
        state.drawn, state.barred = state.hands[state.waiting_on[0]][-1], None
    return copy


def random_rules(rng):
    return any_rules(Rules, rng) | {"rounds": rng.randint(1, 2), "packs": rng.choice([2, 2, 2, 1])}


def random_move(match, seat, rng):
    """A legal move of any type. Laying cards is made likely, so that most games have a winner."""
    sight = match.sight(seat)
    view = sight.view
    if view["phase"] in ("cut", "call"):
        return cut_or_call(view, rng)
    if view["phase"] == "look":
        return {"type": "monte" if rng.random() < 0.15 else "keep"}
    if view["phase"] == "monte":
        return {"type": "vote", "agree": rng.random() < 0.7}
    turn = Turn.seen(sight)
    if rng.random() < 0.3 and (move := winning_move(sight, turn)):
        return {"type": "go_out", "base": "base" in move} if move["type"] == "go_out" else move
    tricks = best_tricks(turn, turn.last_throws, lambda shape: shape.value)
    if view["phase"] == "draw":
        if view["can_take"] and rng.random() < 0.3 and _allows(turn.take, view["discard"], tricks):
            return {"type": "take", "tricks": tricks}
        return {"type": "draw"}
    if tricks and rng.random() < 0.7 and _allows(turn.lay, tricks):
        return {"type": "meld", "tricks": tricks}
    if (swaps := swaps_in(turn)) and rng.random() < 0.7:
        return rng.choice(swaps)
    additions = [move for card in dict.fromkeys(turn.hand) for move in turn.places(card)[0]]
    if additions and rng.random() < 0.7:
        return rng.choice(additions)
    laid = {label[:2] for trick in tricks for label in trick}
    loose = [card for card in turn.throws if card not in laid]
    return {"type": "discard", "card": rng.choice(loose or turn.throws)}


def _allows(step, *args):
    try:
        step(*args)
    except IllegalMove:
        return False
    return True
