"""The moves of a turn. Each is checked in full on a `Turn` before the state changes."""

from engine.cards import Card
from engine.conquer import scoring
from engine.conquer.going_out import find_way_out
from engine.conquer.labels import face_of, groups_in, label_in, list_in, show_all
from engine.conquer.pairs import check_pairs
from engine.conquer.phrases import Refusal
from engine.conquer.rules import MOST_THROWS
from engine.conquer.state import Added, State
from engine.conquer.turn import Pile, Turn, lay_off_fields
from engine.conquer.view import face_up, public_view
from engine.fields import bool_in, card_in, int_in
from engine.game import Event, Played
from engine.refusals import MoveRefusal
from engine.shuffle import shuffled
from engine.types import Json

ARRANGEMENT = ("tricks", "lay_offs", "pairs")


def draw(state: State, seat: int, move: Json) -> Played:
    events = [] if state.stock else _reshuffle(state)
    if not state.stock:
        # Only a position can have so few cards.
        return Played({"type": "draw"}, [scoring.call_off(state)])
    if state.base and state.lowest_card() == 0:
        state.base = None
    state.drawn = card = state.stock.pop(0)
    state.hands[seat].append(card)
    state.phase, state.stock_only, state.drawn_from = "discard", False, "stock"
    events.append(Event({"type": "draw", "seat": seat}, {seat: {"card": card}}))
    return Played({"type": "draw"}, events)


def take(state: State, seat: int, move: Json) -> Played:
    groups = groups_in(move, "tricks")
    before, card = state.turn(seat), _face_up(state, "discard")
    turn = before.take(card, groups)
    tricks, events = _laid(before, turn)
    state.apply(turn)
    events.append(_lift(state, seat, "discard"))
    return Played({"type": "take"} | ({"tricks": tricks} if tricks else {}), events)


def meld(state: State, seat: int, move: Json) -> Played:
    groups = groups_in(move, "tricks")
    if not groups:
        raise MoveRefusal.BAD_MOVE(field="tricks")
    before = state.turn(seat)
    turn = before.lay(groups)
    tricks, events = _laid(before, turn)
    state.apply(turn)
    return Played({"type": "meld", "tricks": tricks}, events)


def lay_off(state: State, seat: int, move: Json) -> Played:
    turn, fields = _add(state.turn(seat), move)
    state.apply(turn)
    return Played({"type": "lay_off"} | fields, [_added(state, seat, fields)])


def swap(state: State, seat: int, move: Json) -> Played:
    label, index = label_in(move, "card"), int_in(move, "trick")
    wanted = None if move.get("wild") is None else card_in(move, "wild")
    turn, made = state.turn(seat).swap(label, index, wanted)
    state.apply(turn)
    complete = {"type": "swap", "card": made.label, "trick": index, "wild": made.wild}
    return Played(complete, [Event(complete | {"seat": seat})])


def discard(state: State, seat: int, move: Json) -> Played:
    card = card_in(move, "card")
    state.apply(state.turn(seat).throw(card))
    events = [_throw(state, seat, card)]
    if not state.hands[seat]:
        events.append(scoring.win(state, seat))
    elif state.throws == MOST_THROWS:
        events.append(scoring.call_off(state))
    else:
        state.ask("draw", seat + 1)
    return Played({"type": "discard", "card": card}, events)


def go_out(state: State, seat: int, move: Json) -> Played:
    before, throw = state.turn(seat)._replace(going_out=True), named_throw(move)
    if wants_base(move):
        before = before.holding(_face_up(state, "base"), "base")
    elif state.phase == "draw":
        before = before.holding(_face_up(state, "discard"))
    if not any(field in move for field in ARRANGEMENT):
        move = find_way_out(before, throw)
    # What the solver found is checked like any arrangement that a client or a journal gives.
    card, groups = card_in(move, "discard"), groups_in(move, "tricks")
    pairs = [list(pair) for pair in groups_in(move, "pairs")]
    turn = before.lay(groups)
    tricks, events = _laid(before, turn)
    lay_offs = []
    for entry in list_in(move, "lay_offs"):
        if not isinstance(entry, dict):
            raise MoveRefusal.BAD_MOVE(field="lay_offs")
        turn, fields = _add(turn, entry)
        lay_offs.append(fields)
    if pairs:
        check_pairs(before, pairs, tricks)
    turn = turn.without(card for pair in pairs for card in pair).throw(card)
    if turn.hand:
        raise Refusal.CARDS_LEFT_OVER(cards=show_all(turn.hand))

    state.apply(turn)
    if turn.took:
        events.insert(0, _lift(state, seat, turn.took))
    events += [_added(state, seat, fields) for fields in lay_offs]
    events += [_throw(state, seat, card), scoring.win(state, seat, pairs, lay_offs)]
    arrangement = {"tricks": tricks, "lay_offs": lay_offs, "pairs": pairs}
    base = {"base": True} if turn.took == "base" else {}
    return Played({"type": "go_out", "discard": card} | base | arrangement, events)


def named_throw(move: Json) -> Card | None:
    return None if move.get("discard") is None else card_in(move, "discard")


def wants_base(move: Json) -> bool:
    return move.get("base") is not None and bool_in(move, "base")


def _face_up(state: State, pile: Pile) -> Card:
    return face_up(public_view(state) | {"phase": state.phase}, pile)


def _lift(state: State, seat: int, pile: Pile) -> Event:
    state.phase, state.drawn_from = "discard", pile
    if pile == "base":
        state.drawn, state.base = state.stock.pop(state.lowest_card()), None
        return Event({"type": "take", "seat": seat, "card": state.drawn, "base": True})
    state.drawn = state.discards.pop()
    return Event({"type": "take", "seat": seat, "card": state.drawn})


def _reshuffle(state: State) -> list[Event]:
    if len(state.discards) < 2:
        return []
    state.reshuffles += 1
    seed = state.chance.seed(state.shuffles, state.reshuffles)
    state.stock, state.discards = shuffled(state.discards[:-1], seed), state.discards[-1:]
    return [Event({"type": "reshuffle", "count": len(state.stock)})]


def _laid(before: Turn, after: Turn) -> tuple[list[list[str]], list[Event]]:
    """The tricks that a step laid, as a move spells them out, and its event."""
    first = len(before.tricks)
    tricks = after.tricks[first:]
    event = {
        "type": "meld",
        "seat": after.seat,
        "first": first,
        "tricks": [list(trick.cards) for trick in tricks],
        "value": sum(trick.shape.value for trick in tricks),
        "opens": bool(before.needed),
    }
    return [list(trick.cards) for trick in tricks], [Event(event)] if tricks else []


def _add(turn: Turn, fields: Json) -> tuple[Turn, Json]:
    label, index, end = label_in(fields, "card"), int_in(fields, "trick"), fields.get("end")
    if end not in (None, "low", "high"):
        raise MoveRefusal.BAD_MOVE(field="end")
    turn, addition = turn.add(label, index, end)
    return turn, lay_off_fields(addition.label, index, addition.end)


def _added(state: State, seat: int, fields: Json) -> Event:
    state.added.append(Added(seat, fields["trick"], face_of(fields["card"])))
    return Event({"type": "lay_off", "seat": seat} | fields)


def _throw(state: State, seat: int, card: Card) -> Event:
    state.discards.append(card)
    state.throws += 1
    state.drawn = state.barred = None
    return Event({"type": "discard", "seat": seat, "card": card})
