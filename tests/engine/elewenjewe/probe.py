"""What the suites that run over every game need to know about Elewenjewe's insides."""

from copy import deepcopy
from itertools import chain

from engine.cards import JOKER, PACK
from engine.elewenjewe import GAME
from engine.elewenjewe.bots.board import Reach, as_move, plays
from engine.elewenjewe.rules import Penalties
from tests.engine.playing import any_rules


def all_cards(match):
    state = match._state
    claimed = [state.claim.turn.card] if state.claim else []
    piled = (pile.cards for pile in state.piles)
    return list(
        chain(*state.hands, *state.captured, *piled, state.table, state.stock, state.aside, claimed)
    )


def full_pack(match):
    return [*PACK, *[JOKER] * 2 * match.rules["jokers"]]


def redeal(match, seat, rng):
    """A copy of the match in which all that the seat cannot see has been dealt again."""
    copy = deepcopy(match, {id(GAME): GAME})
    state = copy._state
    hidden = [state.stock, state.aside]
    for other in range(state.players):
        if other != seat:
            hidden.append(state.hands[other])
        if other != seat or not (state.rules.isiwo or state.peeking == seat):
            hidden.append(state.captured[other])
    cards = list(chain(*hidden))
    rng.shuffle(cards)
    for place in hidden:
        place[:] = [cards.pop() for _ in place]
    return copy


def random_rules(rng):
    penalties = {penalty: rng.choice([0, 1, 3, 20]) for penalty in Penalties.model_fields}
    return any_rules(GAME.rules, rng) | {"rounds": rng.randint(1, 2), "penalties": penalties}


def random_move(match, seat, rng):
    """A legal move of any type, which may be a wrong capture where the players referee."""
    sight = match.sight(seat)
    view, actions = sight.view, sight.view["actions"]
    if "cut" in actions:
        return {"type": "cut", "at": rng.randrange(1, view["stock_count"])}
    if "accept" in actions:
        return {"type": "challenge" if rng.random() < 0.25 else "accept"}
    if "peek" in actions and rng.random() < 0.05:
        return {"type": "peek"}
    if "capture" in actions and sight.rules.referee == "players" and rng.random() < 0.2:
        things = [[card] for card in view["table"] if card != JOKER]
        things += [pile["cards"] for pile in view["piles"]]
        cards = chain(*rng.sample(things, rng.randint(1, min(3, len(things)))))
        return {"type": "capture", "card": rng.choice(view["hand"]), "cards": list(cards)}
    return as_move(rng.choice(plays(Reach(sight.rules), seat, view)), view)
