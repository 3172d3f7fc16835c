"""The moves. Each checks all that it must before it changes anything."""

from collections.abc import Callable

from engine.cards import JOKER, Card, show
from engine.elewenjewe.captures import Cards, dodo, fault, takes_all
from engine.elewenjewe.deal import deal
from engine.elewenjewe.phrases import Refusal
from engine.elewenjewe.state import Claim, Phase, Pile, Round, Turn
from engine.elewenjewe.sums import RANK_OF, tally
from engine.elewenjewe.turns import charge, end_turn, scoop
from engine.fields import card_in, cards_in, cut_in
from engine.game import Event, Played
from engine.refusals import IllegalMove, MoveRefusal
from engine.shuffle import cut
from engine.types import Json


def cut_pack(state: Round, seat: int, move: Json) -> Played:
    at = cut_in(move, len(state.stock))
    state.stock, state.cut_at, state.phase = cut(state.stock, at), at, Phase.PLAY
    event = Event({"type": "cut", "seat": seat, "at": at})
    return Played({"type": "cut", "at": at}, [event, *deal(state)])


def trail(state: Round, seat: int, move: Json) -> Played:
    card = card_in(move, "card")
    _check_cards(state, seat, card, [])
    turn = _play_card(state, Turn("trail", seat, card))
    state.table.append(card)
    return Played({"type": "trail", "card": card}, [Event(turn.shown()), *end_turn(state, turn)])


def capture(state: Round, seat: int, move: Json) -> Played:
    card, named = card_in(move, "card"), cards_in(move, "cards")
    _check_cards(state, seat, card, named)
    chosen = [other for other in named if other != JOKER]
    if not chosen:
        raise Refusal.TABLE_JOKER_ALONE() if named else Refusal.NOTHING_CHOSEN()
    loose = [other for other in chosen if other in state.table]
    wrong = fault(state.rules, card, loose, _whole_piles(state, chosen))
    if wrong and state.rules.referee == "server":
        raise IllegalMove(**wrong)

    cards = chosen + [JOKER] * state.table.count(JOKER)
    complete = {"type": "capture", "card": card, "cards": cards}
    turn = _play_card(state, Turn("capture", seat, card, tuple(cards)))
    if state.rules.referee == "server":
        return Played(complete, scoop(state, turn))
    state.phase, state.claim = Phase.CHALLENGE, Claim(turn, wrong)
    state.waiting_on = [other for other in range(state.players) if other != seat]
    return Played(complete, [Event(turn.shown() | {"type": "claim"})])


def build(state: Round, seat: int, move: Json) -> Played:
    card, named = card_in(move, "card"), cards_in(move, "cards")
    if not state.rules.esun:
        raise Refusal.ESUN_IS_OFF()
    _check_cards(state, seat, card, named)
    pile = (card, *named)
    if not named:
        raise Refusal.NOTHING_CHOSEN()
    if JOKER in pile:
        raise Refusal.JOKER_IN_PILE()
    if any(other not in state.table for other in named):
        raise Refusal.PILE_IS_CLOSED()
    if state.rules.yoruba and (repeated := dodo(pile)):
        raise IllegalMove(**repeated)
    kept = (RANK_OF[other] for other in state.hands[seat] if other != card)
    if not any(takes_all(state.rules, rank, tally(pile)) for rank in kept):
        raise Refusal.NO_CARD_FOR_PILE(cards=_listed(pile))

    turn = _play_card(state, Turn("build", seat, card, tuple(named)))
    state.table = [other for other in state.table if other not in named]
    state.piles.append(Pile(seat, pile))
    complete = {"type": "build", "card": card, "cards": named}
    return Played(complete, [Event(turn.shown()), *end_turn(state, turn)])


def peek(state: Round, seat: int, move: Json) -> Played:
    if state.rules.isiwo:
        raise Refusal.PEEK_NOT_NEEDED()
    if state.peeking == seat:
        raise Refusal.ALREADY_PEEKED()
    state.peeking = seat
    event = Event({"type": "peek", **charge(state, seat, state.rules.penalties.peek)})
    return Played({"type": "peek"}, [event])


def accept(state: Round, seat: int, move: Json) -> Played:
    assert state.claim is not None
    state.waiting_on.remove(seat)
    events = [Event({"type": "accept", "seat": seat})]
    if not state.waiting_on:
        events += scoop(state, state.claim.turn)
    return Played({"type": "accept"}, events)


def challenge(state: Round, seat: int, move: Json) -> Played:
    assert state.claim is not None
    (turn, wrong), penalties = state.claim, state.rules.penalties
    events = [Event({"type": "challenge", "seat": seat, "against": turn.seat})]
    if wrong:
        turn = turn._replace(type="wrong_capture")
        state.table.append(turn.card)
        charged = charge(state, turn.seat, penalties.wrong_capture)
        events += [Event(turn.shown() | charged | {"reason": wrong}), *end_turn(state, turn)]
    else:
        charged = charge(state, seat, penalties.false_challenge)
        events += [Event({"type": "false_challenge", **charged}), *scoop(state, turn)]
    return Played({"type": "challenge"}, events)


MOVES: dict[str, dict[str, Callable[[Round, int, Json], Played]]] = {
    Phase.CUT: {"cut": cut_pack},
    Phase.PLAY: {"trail": trail, "capture": capture, "build": build, "peek": peek},
    Phase.CHALLENGE: {"accept": accept, "challenge": challenge},
}


def _check_cards(state: Round, seat: int, card: Card, named: list[Card]) -> None:
    if card not in state.hands[seat]:
        raise MoveRefusal.NOT_IN_HAND(card=show(card))
    face_up = state.table + [other for pile in state.piles for other in pile.cards]
    for other in named:
        if other not in face_up:
            raise Refusal.NOT_ON_TABLE(card=show(other))
        if named.count(other) > face_up.count(other):
            raise Refusal.NAMED_TWICE(card=show(other))


def _whole_piles(state: Round, chosen: list[Card]) -> list[Cards]:
    piles: list[Cards] = []
    for _, cards in state.piles:
        named = sum(card in chosen for card in cards)
        if named == len(cards):
            piles.append(cards)
        elif named:
            raise Refusal.PART_OF_PILE(cards=_listed(cards))
    return piles


def _play_card(state: Round, turn: Turn) -> Turn:
    state.hands[turn.seat].remove(turn.card)
    state.peeking = None
    return turn


def _listed(cards: Cards) -> str:
    return " ".join(map(show, cards))
