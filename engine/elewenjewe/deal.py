"""The pack, the start of a round and its deals."""

from engine.cards import JOKER, PACK, Card
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.state import Phase, Round
from engine.game import Event
from engine.shuffle import Chance, shuffled

OPENING_TABLE = ("KD", "QD", "JD", "9D")
PACKET = 4


def pack_to_shuffle(rules: Rules) -> list[Card]:
    return [card for card in PACK if card not in OPENING_TABLE] + [JOKER] * 2 * rules.jokers


def begin(rules: Rules, players: int, dealer: int, chance: Chance) -> Round:
    return Round(
        rules=rules,
        dealer=dealer,
        phase=Phase.CUT,
        waiting_on=[(dealer - 1) % players],
        hands=[[] for _ in range(players)],
        table=list(OPENING_TABLE),
        stock=shuffled(pack_to_shuffle(rules), chance.seed()),
        captured=[[] for _ in range(players)],
    )


def packet_size(rules: Rules, players: int, stock: int) -> int:
    """How many cards each player gets from a stock of this size. With 0 the round is over."""
    each = stock // players
    if each >= PACKET:
        return PACKET
    if not rules.short_last_deal:
        return 0
    return min(each, 2 if players == 5 and rules.jokers else 1)


def deal(state: Round) -> list[Event]:
    rules, players = state.rules, state.players
    each = packet_size(rules, players, len(state.stock))
    order = state.seats_after(state.dealer)
    for seat in order:
        state.hands[seat], state.stock = state.stock[:each], state.stock[each:]
    state.waiting_on = order[:1]
    last = each < PACKET or not packet_size(rules, players, len(state.stock))
    private = {seat: {"cards": list(hand)} for seat, hand in enumerate(state.hands)}
    events = [Event({"type": "deal", "count": each, "last": last}, private)]
    if last and state.stock:
        events.append(_clear_leftovers(state))
    return events


def _clear_leftovers(state: Round) -> Event:
    leftovers, state.stock = state.stock, []
    face_up = state.rules.leftovers == "table"
    (state.table if face_up else state.aside).extend(leftovers)
    shown = leftovers if face_up else None
    return Event({"type": "leftovers", "count": len(leftovers), "cards": shown})
