"""Reads a hand as its player has grouped it, and goes out with those groups where it can."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from engine.cards import Card
from engine.conquer.going_out import way_out
from engine.conquer.labels import Label, card_of
from engine.conquer.pairs import PAIRS, is_pair, pair_up
from engine.conquer.shapes import LONGEST_LAID, SHORTEST
from engine.conquer.tricks import Trick
from engine.conquer.turn import Turn
from engine.refusals import Refused
from engine.types import Json

Group = Sequence[Label]


def reading(trick: Trick) -> Json:
    return {"kind": trick.shape.kind, "value": trick.shape.value, "cards": list(trick.cards)}


def distinct_readings(turn: Turn, group: Group) -> list[Json]:
    """All the tricks that a group's cards could be with any pins, the highest first."""
    # Sets of one rank differ only in the suits of their wild cards, which never matter.
    distinct: dict[object, Json] = {}
    if SHORTEST <= len(group) <= turn.rules.longest_laid:
        for trick in turn.readings(list(map(card_of, group))):
            shape = trick.shape
            distinct.setdefault(shape if shape.kind == "run" else shape.low, reading(trick))
    return list(distinct.values())


def as_ordered(trick: Trick, group: Group) -> list[Label] | None:
    """A trick's labels in the group's own order, if that runs up or down."""
    cards = list(map(card_of, group))
    for labels in (trick.cards, trick.cards[::-1]):
        if list(map(card_of, labels)) == cards:
            return list(labels)
    return None


def read_in_order(turn: Turn, group: Group) -> Trick:
    """The best reading that leaves each card where the player put it, or else the best of all."""
    best = turn.read(group)
    candidates = (best, *turn.readings(group))
    return next((t for t in candidates if t.shape.kind == "set" or as_ordered(t, group)), best)


def forms_pair(turn: Turn, group: Group) -> bool:
    return len(group) == 2 and is_pair(card_of(group[0]), card_of(group[1]), turn.wild)


def way_out_as_arranged(
    turn: Turn, throw: Card, tricks: Sequence[Group], pairs: Sequence[Group]
) -> Json | None:
    """Goes out with this throw, keeping as many of the player's tricks and pairs as can be kept."""
    turn = turn._replace(going_out=True)
    found = way_out(turn, throw)
    if found is None:
        return None
    if pairs or found["pairs"]:
        if own := _with_pairs(turn, throw, tricks, pairs):
            return found | own
        if found["pairs"]:
            return found
    for kept in _most_first(tricks):
        with suppress(Refused):
            laid = turn.lay(kept)
            if kept and throw in laid.last_throws and (rest := way_out(laid, throw)):
                return found | rest | {"tricks": [*map(list, kept), *rest["tricks"]]}
    return found


def _most_first(groups: Sequence[Group]) -> Iterator[tuple[Group, ...]]:
    for count in range(len(groups), -1, -1):
        yield from combinations(groups, count)


def _with_pairs(
    turn: Turn, throw: Card, tricks: Sequence[Group], pairs: Sequence[Group]
) -> Json | None:
    if not turn.could_pair(len(turn.hand) - 1):
        return None
    own_tricks = [trick for trick in tricks if len(trick) == SHORTEST]
    for kept in _most_first(pairs):
        # A search with few of the player's pairs would be long, and honour little.
        if len(kept) < min(len(pairs), PAIRS) - 2:
            break
        with suppress(Refused):
            rest = turn.without([throw, *(card_of(label) for pair in kept for label in pair)])
            for trick in (*own_tricks, *combinations(rest.hand, SHORTEST)):
                if done := _complete(rest, trick):
                    own = [list(map(card_of, pair)) for pair in kept]
                    return done | {"pairs": own + done["pairs"]}
    return None


def _complete(turn: Turn, trick: Group) -> Json | None:
    """The trick, and pairs of all the other cards, if they make that."""
    try:
        rest = turn.without(map(card_of, trick)).hand
        pairs, single = pair_up(rest, turn.wild)
        spare = [card for card in rest if card in turn.wild]
        if len(single) > len(spare):
            return None
        labels = list(turn.read(trick).cards)
    except Refused:
        return None
    pairs += [[card, spare.pop()] for card in single]
    pairs += [spare[at : at + 2] for at in range(0, len(spare), 2)]
    return {"tricks": [labels], "lay_offs": [], "pairs": pairs}


def way_out_unaided(turn: Turn, throw: Card, groups: Sequence[Group]) -> Json | None:
    """Goes out only as the player has grouped the hand, with a face-up card joining one group.

    Loose cards are added to the table only where the player could not have added them first.
    """
    if turn.took == "discard" and turn.opened:
        return None
    by_hand = turn.rules.lay_off == "anyone" and turn.rules.longest_own == LONGEST_LAID
    pairs = [group for group in groups if forms_pair(turn, group)]
    for joined in (None, *(range(len(groups)) if turn.took else ())):
        tricks = []
        for at, group in enumerate(groups):
            with suppress(Refused):
                labels = [*group, turn.hand[-1]] if at == joined else group
                tricks.append(read_in_order(turn, labels).cards)
        move = way_out_as_arranged(turn, throw, tricks, pairs)
        if move is None:
            return None
        is_own = _counted([*move["tricks"], *move["pairs"]]) <= _counted([*tricks, *pairs])
        if is_own and (turn.took or not by_hand or not move["lay_offs"]):
            return move
    return None


def _counted(groups: Sequence[Group]) -> Counter[tuple[Card, ...]]:
    return Counter(tuple(sorted(map(card_of, group))) for group in groups)
