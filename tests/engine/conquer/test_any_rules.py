"""What holds under any mix of house rules. The bots' faster copies of a rule agree with `Turn`."""

from copy import deepcopy
from random import Random

import pytest

from engine import IllegalMove, Match
from engine.conquer.bots.groups import Groups
from engine.conquer.bots.openings import openings, openings_to_take
from engine.conquer.bots.table import unseen_cards
from engine.conquer.bots.wins import swaps_in
from engine.conquer.changes import faces_beyond
from engine.conquer.labels import plain_card
from engine.conquer.shapes import LONGEST_LAID
from engine.conquer.turn import Turn
from tests.engine.conquer.hands import position
from tests.engine.conquer.probe import random_rules
from tests.engine.conquer.tables import throw
from tests.engine.playing import journal, start
from tests.harness.effort import effort


def positions(count):
    for number in range(effort(count, slow=30 * count)):
        rng = Random(number)
        rules = random_rules(rng)
        match = Match.from_position("conquer", rules, position(rng, "tricks", 6, rules), b"")
        yield match, Turn.seen(match.sight(0))


def is_allowed(step, *args):
    try:
        step(*args)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("number", range(effort(6, slow=400)))
def test_a_player_can_always_throw_and_a_winner_shows_fourteen_cards(number):
    match = start("conquer", number)
    for seat, move in journal("conquer", number):
        view = match.view(seat)
        if view["phase"] == "discard":
            turn, held = Turn.seen(match.sight(seat)), set(view["hand"])
            unmarked = held - {view["barred"], *view["protected"]}
            assert unmarked
            assert unmarked == {card for card in held if is_allowed(turn.throw, card)}
        for trick in view["tricks"] if match.rules["one_wild_per_trick"] else ():
            assert sum(label[:2] not in ("XX", label[-2:]) for label in trick["cards"]) <= 1
        result = match.play(seat, move).result
        if result and result.details["winner"] is not None:
            assert sum(len(group["cards"]) for group in result.details["winning_hand"]) == 14


def test_every_addition_and_swap_on_offer_is_complete_and_leaves_a_throw():
    kinds = set()
    for match, turn in positions(200):
        offers = [move for card in set(turn.hand) for move in turn.places(card)[0]]
        for move in offers + swaps_in(turn) if match.phase == "discard" else ():
            copy = deepcopy(match)
            assert copy.play(0, move).move == move
            copy.play(0, throw(Turn.seen(copy.sight(0)).throws[0]))
            kinds.add(move["type"])
    assert kinds == {"lay_off", "swap"}


def test_the_bots_plan_just_the_additions_that_going_out_allows():
    planned = 0
    for _, turn in positions(150):
        groups = Groups(turn, unseen_cards(turn, []))
        leaving = turn._replace(going_out=True, hand=(*turn.hand, turn.wild[0]))
        ready = [chain for chain in groups.additions if not chain.gaps]
        firsts = {(chain.onto[0], plain_card(chain.onto[1], turn.wild)) for chain in ready}
        assert firsts == {
            (move["trick"], card) for card in groups.plain for move in leaving.places(card)[0]
        }
        for chain in ready:
            index, first = chain.onto
            ways = faces_beyond(turn.tricks[index], turn.wild)
            end, faces = next(way for way in ways if way[1][:1] == (first,))
            after = leaving._replace(hand=(*(plain_card(f, turn.wild) for f in faces), "2C"))
            for face in faces[: chain.size]:
                after, _ = after.add(plain_card(face, turn.wild), index, end)
            planned += 1
    assert planned > 50


def test_the_bots_plan_only_tricks_that_can_be_laid():
    laid = 0
    for match, turn in positions(60):
        groups = Groups(turn, unseen_cards(turn, []))
        for trick in groups.tricks:
            if not trick.gaps and trick.size <= LONGEST_LAID:
                assert turn.read(groups.cards(trick.bits)).shape.value >= trick.value
        if discard := match.view(0)["discard"]:
            laid += len([turn.take(discard, each) for each in openings_to_take(turn, discard)])
        else:
            laid += len([turn.lay(each) for each in openings(turn)])
    assert laid > 50
