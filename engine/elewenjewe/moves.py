"""The moves. Each checks all that it must before it changes anything."""

from collections.abc import Callable

from engine.cards import JOKER
from engine.elewenjewe.deal import deal
from engine.elewenjewe.legality import Layout, check_build, check_capture, check_cards
from engine.elewenjewe.penalties import charge
from engine.elewenjewe.phrases import Refusal
from engine.elewenjewe.state import Claim, Phase, Pile, Round, Turn
from engine.elewenjewe.turns import end_turn, scoop
from engine.fields import card_in, cards_in, cut_in
from engine.game import Event, Played
from engine.shuffle import cut
from engine.types import Json


def cut_pack(state: Round, seat: int, move: Json) -> Played:
    at = cut_in(move, len(state.stock))
    state.stock, state.cut_at, state.phase = cut(state.stock, at), at, Phase.PLAY
    event = Event({"type": "cut", "seat": seat, "at": at})
    return Played({"type": "cut", "at": at}, [event, *deal(state)])


def trail(state: Round, seat: int, move: Json) -> Played:
    card = card_in(move, "card")
    check_cards(_layout(state, seat), card, [])
    turn = _play_card(state, Turn("trail", seat, card))
    state.table.append(card)
    return Played({"type": "trail", "card": card}, [Event(turn.shown()), *end_turn(state, turn)])


def capture(state: Round, seat: int, move: Json) -> Played:
    card, named = card_in(move, "card"), cards_in(move, "cards")
    wrong = check_capture(_layout(state, seat), card, named)
    cards = [other for other in named if other != JOKER] + [JOKER] * state.table.count(JOKER)
    complete = {"type": "capture", "card": card, "cards": cards}
    turn = _play_card(state, Turn("capture", seat, card, tuple(cards)))
    if state.rules.referee == "server":
        return Played(complete, [scoop(state, turn), *end_turn(state, turn)])
    state.phase, state.claim = Phase.CHALLENGE, Claim(turn, wrong)
    state.waiting_on = [other for other in range(state.players) if other != seat]
    return Played(complete, [Event(turn.shown() | {"type": "claim"})])


def build(state: Round, seat: int, move: Json) -> Played:
    card, named = card_in(move, "card"), cards_in(move, "cards")
    check_build(_layout(state, seat), card, named)
    turn = _play_card(state, Turn("build", seat, card, tuple(named)))
    state.table = [other for other in state.table if other not in named]
    state.piles.append(Pile(seat, (card, *named)))
    complete = {"type": "build", "card": card, "cards": named}
    return Played(complete, [Event(turn.shown()), *end_turn(state, turn)])


def peek(state: Round, seat: int, move: Json) -> Played:
    if state.rules.isiwo:
        raise Refusal.PEEK_NOT_NEEDED()
    if state.peeking == seat:
        raise Refusal.ALREADY_PEEKED()
    # Stored matches hold peeks at an empty pile. Those are not offered, but must still replay.
    state.peeking = seat
    event = Event({"type": "peek", **charge(state, seat, "peek")})
    return Played({"type": "peek"}, [event])


def accept(state: Round, seat: int, move: Json) -> Played:
    assert state.claim is not None
    state.waiting_on.remove(seat)
    events = [Event({"type": "accept", "seat": seat})]
    if not state.waiting_on:
        turn = state.claim.turn
        events += [scoop(state, turn), *end_turn(state, turn)]
    return Played({"type": "accept"}, events)


def challenge(state: Round, seat: int, move: Json) -> Played:
    assert state.claim is not None
    turn, wrong = state.claim
    events = [Event({"type": "challenge", "seat": seat, "against": turn.seat})]
    if wrong:
        turn = turn._replace(type="wrong_capture")
        state.table.append(turn.card)
        charged = charge(state, turn.seat, "wrong_capture")
        events.append(Event(turn.shown() | charged | {"reason": wrong}))
    else:
        # The scoop comes first, so that a joker which the challenger pays is no part of it.
        scooped = scoop(state, turn)
        charged = charge(state, seat, "false_challenge")
        events += [Event({"type": "false_challenge", **charged}), scooped]
    return Played({"type": "challenge"}, events + end_turn(state, turn))


MOVES: dict[str, dict[str, Callable[[Round, int, Json], Played]]] = {
    Phase.CUT: {"cut": cut_pack},
    Phase.PLAY: {"trail": trail, "capture": capture, "build": build, "peek": peek},
    Phase.CHALLENGE: {"accept": accept, "challenge": challenge},
}


def _layout(state: Round, seat: int) -> Layout:
    return Layout(state.rules, state.hands[seat], state.table, [pile.cards for pile in state.piles])


def _play_card(state: Round, turn: Turn) -> Turn:
    state.hands[turn.seat].remove(turn.card)
    state.peeking = None
    return turn
