"""Which scoops and piles are refused. It takes only what a seat sees, so a player may ask ahead."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from engine.cards import JOKER, Card, show
from engine.elewenjewe.captures import Cards, dodo, fault, takes_all
from engine.elewenjewe.phrases import Refusal
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import RANK_OF, tally
from engine.fields import card_in, cards_in
from engine.game import Sight
from engine.refusals import IllegalMove, MoveRefusal
from engine.types import Json


class Layout(NamedTuple):
    """The cards that one seat has to play with."""

    rules: Rules
    hand: Cards
    table: Cards
    piles: Sequence[Cards]


def check_cards(layout: Layout, card: Card, named: Cards) -> None:
    if card not in layout.hand:
        raise MoveRefusal.NOT_IN_HAND(card=show(card))
    face_up = [*layout.table, *chain(*layout.piles)]
    for other in named:
        if other not in face_up:
            raise Refusal.NOT_ON_TABLE(card=show(other))
        if named.count(other) > face_up.count(other):
            raise Refusal.NAMED_TWICE(card=show(other))


def check_capture(layout: Layout, card: Card, named: Cards) -> Json | None:
    """Refuses a capture, or gives the fault that is left for the players to find, if it has one."""
    check_cards(layout, card, named)
    if all(other == JOKER for other in named):
        raise Refusal.TABLE_JOKER_ALONE() if named else Refusal.NOTHING_CHOSEN()
    for pile in layout.piles:
        if 0 < sum(other in named for other in pile) < len(pile):
            raise Refusal.PART_OF_PILE(cards=_listed(pile))
    wrong = fault(layout.rules, card, named, layout.piles)
    if wrong and layout.rules.referee == "server":
        raise IllegalMove(**wrong)
    return wrong


def check_build(layout: Layout, card: Card, named: Cards) -> None:
    rules, pile = layout.rules, (card, *named)
    if not rules.esun:
        raise Refusal.ESUN_IS_OFF()
    check_cards(layout, card, named)
    if not named:
        raise Refusal.NOTHING_CHOSEN()
    if JOKER in pile:
        raise Refusal.JOKER_IN_PILE()
    if any(other not in layout.table for other in named):
        raise Refusal.PILE_IS_CLOSED()
    if rules.yoruba and (repeated := dodo(pile)):
        raise IllegalMove(**repeated)
    kept = (RANK_OF[other] for other in layout.hand if other != card)
    if not any(takes_all(rules, rank, tally(pile)) for rank in kept):
        raise Refusal.NO_CARD_FOR_PILE(cards=_listed(pile))


def check(sight: Sight[Rules], question: Json) -> Json:
    """Why a scoop and a pile of these cards would be refused: no more than trying would tell."""
    card, named, view = card_in(question, "card"), cards_in(question, "cards"), sight.view
    piles = [pile["cards"] for pile in view["piles"]]
    layout = Layout(sight.rules, view["hand"], view["table"], piles)
    refusals: Json = {"capture": None, "build": None}
    for kind, check_move in (("capture", check_capture), ("build", check_build)):
        try:
            check_move(layout, card, named)
        except IllegalMove as why:
            refusals[kind] = why.said
    return refusals


def _listed(cards: Cards) -> str:
    return " ".join(map(show, cards))
