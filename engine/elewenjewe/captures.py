"""What a card may take. Moves, questions and bots all ask here."""

from collections.abc import Sequence
from itertools import chain

from engine.cards import JOKER, Card, show, show_rank
from engine.elewenjewe.phrases import Refusal
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import (
    JOKER_RANK,
    ONE,
    RANK_OF,
    TEN,
    Tally,
    count,
    jokers_among,
    lowest,
    most_in_groups,
    one_of_each,
    pick,
    tally,
)
from engine.types import Json

Cards = Sequence[Card]


def takes_together(rules: Rules, rank: int) -> bool:
    """Whether a card takes any piles and loose cards at once. Otherwise a pile is taken alone."""
    return rank == JOKER_RANK and rules.joker_takes == "all"


def most_taken(rules: Rules, rank: int, loose: Tally) -> Tally:
    """The most that a card takes from these loose cards, leaving table jokers aside."""
    if rank == JOKER_RANK:
        plain = loose - jokers_among(loose)
        return plain if takes_together(rules, rank) else lowest(plain)
    matching = count(loose, rank)
    if not rules.yoruba:
        return matching * ONE[rank] if rank > TEN else most_in_groups(loose, rank)
    if rank <= TEN and (groups := most_in_groups(one_of_each(loose - matching * ONE[rank]), rank)):
        return groups
    return ONE[rank] if matching and _may_match(rules, rank) else 0


def takes_all(rules: Rules, rank: int, cards: Tally) -> bool:
    """Whether a card other than a joker takes exactly these cards."""
    return rank != JOKER_RANK and most_taken(rules, rank, cards) == cards


def takes_pile(rules: Rules, rank: int, pile: Tally) -> bool:
    return rank == JOKER_RANK or takes_all(rules, rank, pile)


def fault(rules: Rules, card: Card, named: Cards, piles: Sequence[Cards]) -> Json | None:
    """What is wrong with taking the named cards, which include each pile whole or not at all."""
    rank, cards = RANK_OF[card], [other for other in named if other != JOKER]
    if takes_together(rules, rank):
        return None
    if pile := next((pile for pile in piles if pile[0] in cards), None):
        if len(pile) < len(cards):
            return (Refusal.JOKER_TAKES_ONE if card == JOKER else Refusal.PILE_NOT_ALONE).say()
        return None if takes_pile(rules, rank, tally(pile)) else _explain(rules, card, pile)
    right = most_taken(rules, rank, tally(cards)) == tally(cards)
    return None if right else _explain(rules, card, cards)


def choices(rules: Rules, card: Card, table: Cards, piles: Sequence[Cards]) -> list[list[Card]]:
    """Each pile that a card could take, and its biggest capture of loose cards.

    A card that takes them together has that one choice. Table jokers are included.
    """
    rank = RANK_OF[card]
    loose = pick(most_taken(rules, rank, tally(table)), table)
    fitting = [pile for pile in piles if takes_pile(rules, rank, tally(pile))]
    found = [[*loose, *chain(*fitting)]] if takes_together(rules, rank) else [*fitting, loose]
    return [[*cards, *[JOKER] * table.count(JOKER)] for cards in found if cards]


def biggest(rules: Rules, card: Card, table: Cards, piles: Sequence[Cards]) -> list[Card]:
    """The most cards that a card could take, which may be none.

    >>> biggest(Rules(yoruba=True), "9S", ["6H", "3C", "3S", "7D", "9D", "AC", "AS"], [])
    ['6H', '3C']
    """
    return max(choices(rules, card, table, piles), key=len, default=[])


def dodo(cards: Cards) -> Json | None:
    """The first rank that these cards repeat, as Yoruba rules forbid."""
    first: dict[int, Card] = {}
    for card in cards:
        if (earlier := first.setdefault(RANK_OF[card], card)) != card:
            return Refusal.DODO.say(card=show(earlier), other=show(card))
    return None


def _may_match(rules: Rules, rank: int) -> bool:
    return rules.yoruba_matching == "single" or (rules.yoruba_matching == "faces" and rank > TEN)


def _explain(rules: Rules, card: Card, cards: Cards) -> Json:
    """The plainest reason why a card does not take these cards."""
    if card == JOKER:
        return Refusal.JOKER_TAKES_ONE.say()
    value = RANK_OF[card]
    for other in cards:
        names = {"card": show(card), "other": show(other)}
        if value > TEN and RANK_OF[other] != value:
            return Refusal.FACE_TAKES_OWN_RANK.say(**names)
        if RANK_OF[other] > value:
            too_high = Refusal.FACE_HAS_NO_VALUE if RANK_OF[other] > TEN else Refusal.CARD_TOO_HIGH
            return too_high.say(**names)
    if rules.yoruba:
        if count(tally(cards), value) and _may_match(rules, value):
            return Refusal.DODO_MATCH_ALONE.say(card=show(card))
        if repeated := dodo([card, *cards]):
            return repeated
    # Cards of the played rank are groups already, and would only confuse the sum.
    rest = [other for other in cards if RANK_OF[other] != value]
    if len(rest) == 1:
        return Refusal.CARD_TOO_LOW.say(other=show(rest[0]), value=value)
    written, total = " + ".join(map(show_rank, rest)), sum(RANK_OF[other] for other in rest)
    if total < 2 * value:
        return Refusal.WRONG_SUM.say(sum=written, total=total, value=value)
    return Refusal.NO_EQUAL_GROUPS.say(sum=written, value=value)
