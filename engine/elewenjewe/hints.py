"""Answers to a player's questions, from the view alone."""

from random import Random

from engine.cards import JOKER, Card, show
from engine.elewenjewe.bots import BOTS
from engine.elewenjewe.captures import biggest, takes_all
from engine.elewenjewe.deal import packet_size
from engine.elewenjewe.phrases import HintReason
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import RANK_OF, tally
from engine.game import Sight
from engine.refusals import MoveRefusal
from engine.types import Json

_ALWAYS = {
    "cut": HintReason.WHY_CUT_ANYWHERE,
    "accept": HintReason.WHY_CLAIM_IS_RIGHT,
    "challenge": HintReason.WHY_CLAIM_IS_WRONG,
}


def captures(sight: Sight[Rules], question: Json) -> Json:
    hand = sight.view["hand"]
    found = _biggest(sight, hand, sight.view["table"])
    return {
        "captures": [{"card": card, "cards": found[card]} for card in hand],
        "sweeps": _sweeps(sight),
    }


def hint(sight: Sight[Rules], question: Json) -> Json:
    """What `normal` would do. Asking again gives the same answer."""
    if sight.seat not in sight.view["waiting_on"]:
        raise MoveRefusal.NOT_YOUR_TURN()
    move = BOTS["normal"](sight, Random(0))
    if move["type"] in _ALWAYS:
        return {"move": move, "why": _ALWAYS[move["type"]].say()}
    explain = {"capture": _why_scoop, "build": _why_build, "trail": _why_trail}[move["type"]]
    return {"move": move, "why": explain(sight, move["card"], move.get("cards", []))}


def _biggest(sight: Sight[Rules], hand: list[Card], table: list[Card]) -> dict[Card, list[Card]]:
    piles = [pile["cards"] for pile in sight.view["piles"]]
    return {card: biggest(sight.rules, card, table, piles) for card in hand}


def _sweeps(sight: Sight[Rules]) -> bool:
    """Whether the seat's card is the round's last, and wins the table however it is played."""
    counts = sight.view["hand_counts"]
    is_last = sum(counts) == counts[sight.seat] == 1
    is_dealt_out = not packet_size(sight.rules, len(counts), sight.view["stock_count"])
    return sight.rules.last_card_sweeps and is_last and is_dealt_out


def _kept(sight: Sight[Rules], card: Card) -> list[Card]:
    kept = list(sight.view["hand"])
    kept.remove(card)
    return kept


def _why_scoop(sight: Sight[Rules], card: Card, cards: list[Card]) -> Json:
    view, count = sight.view, len(cards)
    owners = [pile["owner"] for pile in view["piles"] if pile["cards"][0] in cards]
    if sight.seat in owners:
        return HintReason.WHY_TAKE_OWN_PILE.say(card=show(card))
    if owners:
        return HintReason.WHY_STEAL_PILE.say(card=show(card), count=count)
    most = max(map(len, _biggest(sight, view["hand"], view["table"]).values()))
    why = HintReason.WHY_BIGGEST_SCOOP if len(cards) == most else HintReason.WHY_BETTER_SCOOP
    return why.say(card=show(card), count=count)


def _why_build(sight: Sight[Rules], card: Card, cards: list[Card]) -> Json:
    pile = tally([card, *cards])
    taker = next(kept for kept in _kept(sight, card) if takes_all(sight.rules, RANK_OF[kept], pile))
    return HintReason.WHY_BUILD_PILE.say(card=show(taker))


def _why_trail(sight: Sight[Rules], card: Card, cards: list[Card]) -> Json:
    table, kept = sight.view["table"], _kept(sight, card)
    if _sweeps(sight):
        return HintReason.WHY_LAST_CARD_SWEEPS.say(card=show(card))
    now = _biggest(sight, sight.view["hand"], table)
    for other, later in _biggest(sight, kept, [*table, card]).items():
        if other != JOKER and len(later) > len(now[other]):
            return HintReason.WHY_SET_UP_SCOOP.say(card=show(card), other=show(other))
    takers = {other for other, taken in now.items() if taken}
    if takers == {JOKER} and JOKER in kept:
        return HintReason.WHY_SAVE_JOKER.say(card=show(card))
    if takers:
        return HintReason.WHY_WAIT_TO_SCOOP.say(card=show(card))
    return (HintReason.WHY_SAFEST_TRAIL if kept else HintReason.WHY_ONLY_CARD).say(card=show(card))
