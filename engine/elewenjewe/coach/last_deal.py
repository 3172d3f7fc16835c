"""In a last deal that counting has laid open, finds the scoop on which two moves part."""

from engine.cards import Card, show
from engine.coach import Reason
from engine.elewenjewe.bots.endgame import Endgame
from engine.elewenjewe.coach.phrases import CoachLine, Fault
from engine.elewenjewe.coach.worth import as_made
from engine.elewenjewe.moves import MOVES
from engine.elewenjewe.position import from_position
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.state import Phase
from engine.game import Sight
from engine.phrases import signed
from engine.shuffle import Chance
from engine.types import Json


def deciding_scoop(
    sight: Sight[Rules], other_hand: list[Card], better: Json, worse: Json, values: tuple[int, int]
) -> Reason:
    """The seat's scoop that gains most by the better move, or the other's by the worse one."""
    good, bad = (_scoops(sight, other_hand, move) for move in (better, worse))
    sides = (
        (CoachLine.COACH_COUNTED_WINS, good[sight.seat], bad[sight.seat]),
        (CoachLine.COACH_COUNTED_LOSES, bad[1 - sight.seat], good[1 - sight.seat]),
    )
    leads = {"more": signed(values[0]), "fewer": signed(values[1])}
    gains = [
        (len(cards) - len(otherwise.get(card, ())), line, card, cards)
        for line, made, otherwise in sides
        for card, cards in made.items()
    ]
    gain, line, card, cards = max(gains, key=lambda each: each[0], default=(0, None, "", []))
    if line is None or gain <= 0:
        # A house rule's sweep or penalty makes the difference.
        return Reason(Fault.LAST_DEAL, CoachLine.COACH_COUNTED.say(**leads))
    why = line.say(card=show(card), cards=" ".join(map(show, cards)), **leads)
    return Reason(Fault.LAST_DEAL, why)


def _scoops(
    sight: Sight[Rules], other_hand: list[Card], move: Json
) -> list[dict[Card, list[Card]]]:
    """By seat, what each card scoops when best play follows the move."""
    view, seat = sight.view, sight.seat
    hands = [other_hand, view["hand"]] if seat else [view["hand"], other_hand]
    position = {name: view[name] for name in ("dealer", "table", "piles")}
    rules = sight.rules.model_copy(update={"referee": "server"})
    state = from_position(rules, position | {"hands": hands, "turn": seat}, Chance(b"", 1))
    scoops: list[dict[Card, list[Card]]] = [{}, {}]
    move = as_made(sight, move)[0]
    while True:
        MOVES[Phase.PLAY][move["type"]](state, seat, move)
        if move["type"] == "capture":
            scoops[seat][move["card"]] = move["cards"]
        if state.result:
            return scoops
        seat, move = state.waiting_on[0], Endgame.laid_open(state).best()[0]
