"""The solver of the last deal, held to a brute force that knows only the engine's own moves."""

from contextlib import suppress
from copy import copy
from itertools import chain, combinations
from random import Random

import pytest

from engine import IllegalMove, Match
from engine.arena import play_out
from engine.cards import JOKER, PACK
from engine.elewenjewe import GAME
from engine.elewenjewe.bots import endgame
from engine.elewenjewe.bots.endgame import Endgame, TooManyPlays
from engine.elewenjewe.sums import RANK_OF
from tests.harness.effort import effort


def copied(state):
    twin = copy(state)
    for name in ("table", "piles", "charges", "penalties", "last_turns", "waiting_on"):
        setattr(twin, name, list(getattr(state, name)))
    twin.hands, twin.captured = [*map(list, state.hands)], [*map(list, state.captured)]
    return twin


def lead(state, seat):
    scores = [len(won) - lost for won, lost in zip(state.captured, state.penalties, strict=True)]
    return scores[seat] - scores[1 - seat]


def tried_out(state):
    """Each card played on each set of cards that the engine allows, with what it comes to."""
    [seat] = state.waiting_on
    things = [*([card] for card in state.table), *(pile.cards for pile in state.piles)]
    sets = [[*chain(*some)] for n in range(len(things)) for some in combinations(things, n + 1)]
    kinds = ["capture", "build"] if state.rules.esun else ["capture"]
    for card in state.hands[seat]:
        named = [{"type": kind, "card": card, "cards": cards} for kind in kinds for cards in sets]
        after = copied(state)
        for move in [{"type": "trail", "card": card}, *named]:
            with suppress(IllegalMove):
                GAME.moves["play"][move["type"]](after, seat, move)
                if not (after.claim and after.claim.fault):
                    yield move, final_lead(after, seat) - lead(state, seat)
                after = copied(state)


def final_lead(state, seat):
    if state.claim:
        GAME.moves["challenge"]["accept"](state, state.waiting_on[0], {})
    if state.result:
        return lead(state, seat)
    gain = max(value for _, value in tried_out(state))
    return lead(state, seat) + (gain if state.waiting_on == [seat] else -gain)


def last_deal(rng):
    """A small position under random rules, in which seat 0 is to play and has won all the rest."""
    switches = ("jokers", "last_card_sweeps", "yoruba", "esun", "penalty_cards")
    rules = {name: rng.random() < 0.5 for name in switches} | {
        "isiwo": True,
        "joker_takes": rng.choice(["all", "one"]),
        "yoruba_matching": rng.choice(["faces", "none", "single"]),
        "esun_deadline": rng.choice(["round", "deal"]),
        "referee": rng.choice(["server", "server", "players"]),
        "penalties": {"esun": rng.randrange(4)},
    }
    jokers = [JOKER] * 2 * rules["jokers"]
    piles = [{"owner": rng.randrange(2), "cards": ["AS", "3S"]}] * (
        rules["esun"] * rng.randrange(2)
    )
    likely = [card for card in PACK if card[0] in "A23456K" and card[1] != "S"]
    cards = rng.sample(likely, 8 - len(jokers)) + jokers
    rng.shuffle(cards)
    mine, theirs = rng.choice([(2, 2), (2, 2), (2, 1), (1, 2), (3, 1), (3, 2)])
    table = cards[mine + theirs :][: 3 - len(piles)]
    hands = [cards[:mine], cards[mine : mine + theirs]]
    won = [*PACK, *jokers]
    for card in chain(table, *hands, *(pile["cards"] for pile in piles)):
        won.remove(card)
    position = {"dealer": 1, "turn": 0, "hands": hands, "table": table, "piles": piles}
    return Match.from_position("elewenjewe", rules, position | {"captured": [won, []]})


@pytest.mark.parametrize("number", range(effort(8, slow=1000)))
def test_every_move_has_the_value_that_brute_force_finds_and_hard_makes_a_best_one(number):
    match = last_deal(Random(number))
    sight, values = match.sight(0), list(tried_out(match._state))
    solved, most = Endgame.counted(sight), max(value for _, value in values)
    best, value = solved.best()
    assert [(move, solved.value(move)) for move, _ in values] == values
    assert value == solved.value(best) == most
    chosen = GAME.bots["hard"](sight, Random(0))
    assert solved.value(chosen) == most
    match.play(0, chosen)


@pytest.mark.parametrize(
    ("rules", "turns"),
    [({}, 8), ({"jokers": True}, 0), ({"jokers": True, "leftovers": "table"}, 8)],
)
def test_a_deal_is_solved_only_when_it_is_the_last_and_no_card_is_set_aside(rules, turns):
    match, events, solved = Match.start("elewenjewe", 2, rules | {"rounds": 1}, b"1"), [], 0
    for _, outcome in play_out(match, ["normal", "normal"], Random(0)):
        events += outcome.events
        for seat in match.waiting_on:
            sight = match.sight(seat, [event.seen_by(seat) for event in events])
            if counted := Endgame.counted(sight):
                peeped = Endgame(sight, [RANK_OF[card] for card in match.view(1 - seat)["hand"]])
                assert counted.best() == peeped.best()
                solved += 1
    assert solved == turns


def test_hard_still_moves_when_the_search_gives_up(monkeypatch):
    monkeypatch.setattr(endgame, "MOST_PLAYS", 1)
    match = last_deal(Random(0))
    with pytest.raises(TooManyPlays):
        Endgame.counted(match.sight(0)).best()
    assert match.play(0, GAME.bots["hard"](match.sight(0), Random(0))).events
