"""What a seat knows of the cards that it does not see."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import JOKER, PACK, Card
from engine.elewenjewe.deal import PACKET
from engine.elewenjewe.rules import Rules
from engine.elewenjewe.sums import RANK_OF, Tally, tally
from engine.game import Sight
from engine.types import Json


class Seen(NamedTuple):
    """A turn, and the loose cards that its player had to choose from, less any joker."""

    seat: int
    rank: int
    points: int
    loose: Tally
    # How many cards the other seats had to answer with.
    against: int
    with_pile: bool


def unseen_ranks(sight: Sight[Rules], events: Sequence[Json]) -> list[int]:
    return [RANK_OF[card] for card in unseen_cards(sight, events)]


def unseen_cards(sight: Sight[Rules], events: Sequence[Json]) -> list[Card]:
    """The cards that are neither in the view nor won in these events."""
    view = sight.view
    seen: set[Card] = {*view["hand"], *view["table"], *(view["captured"] or ())}
    for pile in view["piles"]:
        seen.update(pile["cards"])
    recent = _won_in(view["last_turns"])
    won = _won_in(events)
    seen.update(recent, won)
    # The two jokers look alike, so each way of knowing about them is counted by itself.
    jokers_won = max(
        (view["captured"] or []).count(JOKER),
        won.count(JOKER) - sum(event.get("paid", []).count(JOKER) for event in events),
        # The last turns don't tell whether a joker has been paid back since.
        0 if sight.rules.penalty_cards else recent.count(JOKER),
    )
    jokers = 2 * sight.rules.jokers - jokers_won - [*view["hand"], *view["table"]].count(JOKER)
    return [card for card in PACK if card not in seen] + [JOKER] * jokers


def _won_in(turns: Iterable[Json | None]) -> list[Card]:
    scoops = (turn for turn in turns if turn and turn["type"] == "capture")
    return [card for turn in scoops for card in (turn["card"], *turn["cards"])]


def recall(sight: Sight[Rules]) -> list[list[Seen]]:
    """The turns in the events by deal, oldest first, found by taking them back one by one."""
    counts = list(sight.view["hand_counts"])
    table: set[Card] = set(sight.view["table"])
    piled = [{e["card"], *e["cards"]} for e in sight.events if e["type"] == "build"]
    deals: list[list[Seen]] = [[]]
    for event in reversed(_as_the_table_changed(sight.events)):
        kind = event["type"]
        table.difference_update(event.get("paid", ()))
        if kind == "deal":
            deals.insert(0, [])
            counts = [0] * len(counts)
        elif kind in ("leftovers", "pile_fell"):
            table.difference_update(event["cards"] or ())
        elif kind in ("trail", "build", "capture", "wrong_capture"):
            seat, cards = event["seat"], set(event["cards"]) - {JOKER}
            table -= {event["card"], JOKER}
            with_pile = kind == "build" or cards in piled
            if kind == "build" or (kind == "capture" and not with_pile):
                table |= cards
            points = 1 + len(cards) if kind == "capture" else 0
            against = sum(counts) - counts[seat] or PACKET * (len(counts) - 1)
            counts[seat] += 1
            rank = RANK_OF[event["card"]]
            deals[0].insert(0, Seen(seat, rank, points, tally(table), against, with_pile))
    return deals


def _as_the_table_changed(events: Sequence[Json]) -> list[Json]:
    """A false challenge is told before the scoop that it failed to stop, but paid for after it."""
    ordered = list(events)
    for at, event in enumerate(events[:-1]):
        if event["type"] == "false_challenge":
            ordered[at], ordered[at + 1] = events[at + 1], event
    return ordered
