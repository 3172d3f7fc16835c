"""Searches whole turns for a win: at once, with a face-up card, after swaps, or after opening."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from engine.cards import JOKER, Card
from engine.conquer.going_out import is_double, way_out
from engine.conquer.labels import Label
from engine.conquer.rules import OPENING_VALUE, Rules
from engine.conquer.solver.arranging import best_tricks
from engine.conquer.solver.bound import might_place
from engine.conquer.solver.hand import hand_of
from engine.conquer.turn import Turn
from engine.game import Sight
from engine.refusals import Refused
from engine.types import Json

Tricks: TypeAlias = list[list[Label]]
# The moves that are made first, and the turn that they leave.
Ready: TypeAlias = tuple[list[Json], Turn]


class Win(NamedTuple):
    """The moves of a turn that wins. The last one is a `go_out`."""

    moves: list[Json]
    double: bool


def find_win(view: Json, turn: Turn) -> Win | None:
    """The shortest win, or the shortest double. It opens first only if nothing else wins."""
    plain = None
    for moves, ready in _ways_to_get_ready(view, turn):
        if out := way_out(ready):
            win = Win([*moves, out], is_double(out, ready))
            if win.double:
                return win
            plain = plain or win
    return plain or _win_by_opening(view, turn)


def winning_move(sight: Sight[Rules], turn: Turn) -> Json | None:
    win = find_win(sight.view, turn)
    return win.moves[0] if win else None


def throw_for_base(turn: Turn, base: Card) -> Card | None:
    """A throw after which the hand goes out with the base card."""
    return next((c for c in turn.throws if way_out(turn.throw(c).holding(base, "base"))), None)


def swaps_in(turn: Turn) -> list[Json]:
    if not turn.rules.swap_wild or turn.needed:
        return []
    # Few cards have the rank of a wild card on the table, and this is asked with every state.
    ranks = {c[-2] for trick in turn.tricks for c in trick.cards if c[:2] in turn.wild}
    cards = (card for card in dict.fromkeys(turn.hand) if card[0] in ranks or card == JOKER)
    return [move for card in cards for move in turn.swaps(card)] if ranks else []


def swapped(turn: Turn, move: Json) -> Turn:
    return turn.swap(move["card"], move["trick"], move["wild"])[0]


def _ways_to_get_ready(view: Json, turn: Turn) -> Iterator[Ready]:
    if view["phase"] == "discard":
        yield [], turn
        yield from _after_swaps(turn)
        return
    if view["can_take"]:
        yield [], turn.holding(view["discard"])
    if view["can_take_base"]:
        yield [], turn.holding(view["base"], "base")
    if view["can_take"] and turn.hand:
        for swaps, ready in _after_swaps(turn.holding(view["discard"])):
            yield [{"type": "take"}, *swaps], ready


def _after_swaps(turn: Turn) -> Iterator[Ready]:
    """Each turn that swaps lead to, the nearest first."""
    queue = [([move], swapped(turn, move)) for move in swaps_in(turn)]
    seen = set()
    for moves, after in queue:
        if (key := (tuple(sorted(after.hand)), after.tricks)) not in seen:
            seen.add(key)
            yield moves, after
            queue += [([*moves, move], swapped(after, move)) for move in swaps_in(after)]


def _win_by_opening(view: Json, turn: Turn) -> Win | None:
    """Going out needs no 41, but a swap does. So this swaps first, and then looks for the 41."""
    is_taking = view["phase"] == "draw"
    if not turn.rules.swap_wild or turn.opened or (is_taking and not view["can_take"]):
        return None
    discard = view["discard"]
    full = turn.holding(discard) if is_taking else turn
    may_open_with = (full if turn.rules.discard_counts else turn).hand
    # As if a card had been taken, since that rules pairs out as opening will.
    for swaps, after in _after_swaps(full._replace(going_out=True, took="discard")):
        for tricks in _openings(after, Counter(may_open_with) & Counter(after.hand)):
            with suppress(Refused):
                ready = turn.take(discard, tricks) if is_taking else turn.lay(tricks)
                for move in swaps:
                    ready = swapped(ready, move)
                if out := way_out(ready):
                    first = {"type": "take" if is_taking else "meld", "tricks": tricks}
                    return Win([first, *swaps, out], is_double(out, ready))
    return None


def _openings(turn: Turn, cards: Counter[Card]) -> Iterator[Tricks]:
    """The ways to lay 41 from these cards, after which the turn can still go out."""
    if not might_place(turn):
        return
    pool = turn._replace(hand=tuple(cards.elements()))
    best = best_tricks(pool, (), lambda shape: shape.value)
    if sum(turn.read(trick).shape.value for trick in best) < OPENING_VALUE or not way_out(turn):
        return
    hand = hand_of(pool, turn.rules.longest_laid)

    def grow(laid: Tricks, rest: list[Card], left: int, wilds: int, value: int) -> Iterator[Tricks]:
        if value >= OPENING_VALUE:
            yield laid
            return
        while left:
            for shape, others, spare in hand.tricks_for_first(left, wilds):
                kept = list(rest)
                more = [*laid, hand.spend(shape.faces, kept)]
                with suppress(Refused):
                    if way_out(turn.lay(more)):
                        yield from grow(more, kept, others, spare, value + shape.value)
            left &= left - 1

    yield from grow([], list(cards.elements()), hand.all, hand.wilds, 0)
