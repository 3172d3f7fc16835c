"""All that a table needs to know about a hand as it is grouped, so that it needs no rule."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from engine.cards import Card
from engine.conquer.arrangement import (
    Group,
    as_ordered,
    distinct_readings,
    forms_pair,
    read_in_order,
    reading,
    way_out_as_arranged,
    way_out_unaided,
)
from engine.conquer.bots.wins import find_win
from engine.conquer.going_out import is_double, way_out
from engine.conquer.labels import card_of, is_group, list_in
from engine.conquer.phrases import Refusal
from engine.conquer.rules import Rules
from engine.conquer.shapes import SHORTEST
from engine.conquer.tricks import Trick
from engine.conquer.turn import Pile, Turn
from engine.conquer.view import face_up
from engine.game import Sight
from engine.refusals import MoveRefusal, Refused
from engine.types import Json

_PILES: tuple[tuple[Pile, str], ...] = (("discard", "take"), ("base", "base"))


class Held(NamedTuple):
    """One of the player's groups. A kept one is not laid with the others."""

    labels: Group
    kept: bool
    trick: Trick | None


# The `go_out` move with a given throw, if there is one.
Finder: TypeAlias = Callable[[Turn, Card, Sequence[Held]], Json | None]


def prospects(sight: Sight[Rules]) -> Json | None:
    """How the seat that is to play can win this turn, however its hand is grouped."""
    if sight.view["phase"] not in ("draw", "discard"):
        return None
    win = find_win(sight.view, Turn.seen(sight))
    return {"win": win and win._asdict()}


def offers(sight: Sight[Rules], question: Json) -> Json:
    """What each group is, and each move that the player can make now with the hand so grouped.

    If it is `unaided`, it finds no win that the player has not set out.
    """
    view, unaided = sight.view, question.get("unaided") is True
    if not view["hand"]:
        raise MoveRefusal.WRONG_PHASE()
    turn = Turn.seen(sight)
    groups = _groups_in(question, turn)
    ready = [held.trick for held in groups if held.trick and not held.kept]
    answer: Json = {
        "groups": [_describe(turn, held) for held in groups],
        "total": sum(trick.shape.value for trick in ready),
        "needed": turn.needed,
        "cards": {},
        **dict.fromkeys(("lay", "take", "base", "out", "win")),
    }
    if sight.seat not in view["waiting_on"]:
        return answer
    if not unaided:
        answer |= prospects(sight) or {}

    def add_ways_out(turn: Turn) -> Json | None:
        if unaided:
            return _add_ways_out(answer, turn, groups, _as_grouped)
        return answer["win"] and _add_ways_out(answer, turn, groups, _as_arranged)

    if view["phase"] == "discard":
        answer["lay"] = _lay(turn, ready)
        answer["cards"] = {card: found for card in turn.hand if (found := _uses(turn, card))}
        add_ways_out(turn)
    elif view["phase"] == "draw":
        for pile, field in _PILES:
            try:
                holding = turn.holding(face_up(view, pile), pile)
            except Refused as refusal:
                answer[field] = _refused(refusal)
                continue
            answer[field] = add_ways_out(holding) or (
                _refused(Refusal.CANNOT_GO_OUT()) if pile == "base" else _take(turn, view, groups)
            )
    return answer


def _groups_in(question: Json, turn: Turn) -> list[Held]:
    entries = list_in(question, "groups")
    if not all(isinstance(entry, dict) and is_group(entry.get("cards")) for entry in entries):
        raise MoveRefusal.BAD_MOVE(field="groups")
    # Only cards in hand are read, which also bounds the work that a question can ask for.
    turn.without(card_of(label) for entry in entries for label in entry["cards"])
    return [Held(e["cards"], e.get("kept") is True, _trick_of(turn, e["cards"])) for e in entries]


def _trick_of(turn: Turn, labels: Group) -> Trick | None:
    with suppress(Refused):
        return read_in_order(turn, labels)
    return None


def _describe(turn: Turn, held: Held) -> Json:
    labels, _, trick = held
    if trick is None:
        kind = "pair" if forms_pair(turn, labels) else None
        told: Json = {"kind": kind, "value": 0, "cards": list(labels), "readings": []}
        try:
            if len(labels) >= SHORTEST:
                turn.read(labels)
        except Refused as refusal:
            told["refusal"] = refusal.said
        return told
    ordered = as_ordered(trick, labels)
    more = {"cards": ordered or list(trick.cards), "in_order": bool(ordered)}
    return reading(trick) | more | {"readings": distinct_readings(turn, labels)}


def _refused(refusal: Refused) -> Json:
    return {"move": None, "refusal": refusal.said}


def _lay(turn: Turn, ready: Sequence[Trick]) -> Json:
    tricks = [list(trick.cards) for trick in ready]
    if not tricks:
        return {"move": None, "refusal": None}
    try:
        turn.lay(tricks)
    except Refused as refusal:
        return _refused(refusal)
    return {"move": {"type": "meld", "tricks": tricks}}


def _uses(turn: Turn, card: Card) -> Json:
    """The tricks that take a card, and why it can't be thrown if it can't."""
    places = turn.swaps(card) + turn.places(card)[0]
    found: Json = {"places": places} if places else {}
    if turn.needed and (barred := turn.swaps_for(card)):
        found["swaps_once_open"] = barred
    try:
        turn.throw(card)
    except Refused as refusal:
        found["refusal"] = refusal.said
    return found


def _take(turn: Turn, view: Json, groups: Sequence[Held]) -> Json:
    """Takes the discard. To open, that lays the ready tricks, with it in one of them if need be."""
    discard = view["discard"]
    if not turn.needed:
        return {"move": {"type": "take"}}
    ready = {at: held.trick for at, held in enumerate(groups) if held.trick and not held.kept}
    try:
        return _opening(turn, discard, ready)
    except Refused as refusal:
        why_not = refusal
    found: list[Json] = []
    for at, held in enumerate(groups if turn.rules.discard_counts else ()):
        if not held.kept and (trick := _trick_of(turn, [*held.labels, discard])):
            with suppress(Refused):
                joins = {"joins": {"group": at} | reading(trick)}
                found.append(_opening(turn, discard, ready | {at: trick}) | joins)
    return max(found, key=lambda offer: int(offer["total"]), default=_refused(why_not))


def _opening(turn: Turn, discard: Card, tricks: dict[int, Trick]) -> Json:
    laid = [list(tricks[at].cards) for at in sorted(tricks)]
    turn.take(discard, laid)
    total = sum(trick.shape.value for trick in tricks.values())
    return {"move": {"type": "take", "tricks": laid}, "total": total}


def _as_arranged(turn: Turn, throw: Card, groups: Sequence[Held]) -> Json | None:
    tricks = [held.trick.cards for held in groups if held.trick]
    pairs = [held.labels for held in groups if forms_pair(turn, held.labels)]
    return way_out_as_arranged(turn, throw, tricks, pairs)


def _as_grouped(turn: Turn, throw: Card, groups: Sequence[Held]) -> Json | None:
    return way_out_unaided(turn, throw, [held.labels for held in groups])


def _add_ways_out(answer: Json, turn: Turn, groups: Sequence[Held], find: Finder) -> Json | None:
    """Notes each throw that goes out, and the best: a double, and then a card in no group."""
    if way_out(turn._replace(going_out=True)) is None:
        return None
    made = [held.labels for held in groups if held.trick or forms_pair(turn, held.labels)]
    loose = turn.without(card_of(label) for group in made for label in group).hand
    ways = []
    for card in turn.last_throws:
        if move := find(turn, card, groups):
            ways.append(way := {"move": move, "double": is_double(move, turn)})
            own = answer["cards"].setdefault(card, {})
            own.pop("refusal", None)
            if "out" not in own or way["double"] > own["out"]["double"]:
                own["out"] = way

    def merit(way: Json) -> tuple[bool, bool]:
        return way["double"], way["move"]["discard"] in loose

    best = max(ways, key=merit, default=None)
    if best and (answer["out"] is None or best["double"] > answer["out"]["double"]):
        answer["out"] = best
    return best
