"""A plain player, which keeps its best tricks and goes out when it can."""

from random import Random

from engine.cards import show
from engine.conquer.going_out import way_out
from engine.conquer.labels import card_of
from engine.conquer.phrases import Advice
from engine.conquer.rules import Rules
from engine.conquer.shapes import number_of
from engine.conquer.solver import best_tricks
from engine.conquer.tricks import read_trick
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.phrases import IllegalMove, Json


def play(sight: Sight[Rules], rng: Random) -> Json:
    return advise(sight)[0]


def advise(sight: Sight[Rules]) -> tuple[Json, Json]:
    view = sight.view
    phase = view["phase"]
    if phase == "cut":
        return {"type": "cut", "at": 54}, Advice.CUT_ANYWHERE.say()
    if phase == "call":
        return view["calls"][-1]["move"], Advice.CALL_ANY.say()
    if phase == "look":
        return {"type": "keep"}, Advice.HAND_WORTH_KEEPING.say()
    if phase == "monte":
        return {"type": "vote", "agree": True}, Advice.HAND_WORTH_CHANGING.say()
    turn = Turn.seen(sight)
    if phase == "draw":
        if view["can_take"] and way_out(turn.holding(view["discard"])):
            return {"type": "go_out"}, Advice.GO_OUT_NOW.say()
        return {"type": "draw"}, Advice.DRAW_INSTEAD.say()
    if way_out(turn):
        return {"type": "go_out"}, Advice.GO_OUT_NOW.say()
    groups = best_tricks(turn.hand, turn.wild, turn.throws, lambda shape: shape.value)
    total = sum(read_trick(group, turn.wild, 0).shape.value for group in groups)
    if groups and total >= turn.needed:
        return {"type": "meld", "tricks": groups}, Advice.LAY_TRICKS.say(total=total)
    rest = turn.without(card_of(label) for group in groups for label in group)
    for card in rest.throws:
        for index in range(len(turn.tricks)):
            try:
                turn.add(card, index)
            except IllegalMove:
                continue
            move = {"type": "lay_off", "card": card, "trick": index}
            return move, Advice.ADD_CARD.say(card=show(card))

    def ties(card: str) -> float:
        if card in turn.wild or card == "XX":
            return 9 * (card != "XX")
        near = {c for c in rest.hand if c not in (card, "XX")}
        count = sum(
            c[0] == card[0] or (c[1] == card[1] and abs(number_of(c) - number_of(card)) < 3)
            for c in near
        )
        return count + Random(f"{card}{view['stock_count']}").random() * 1.2

    card = min(rest.throws, key=ties)
    return {"type": "discard", "card": card}, Advice.THROW_LOOSE.say(card=show(card))
