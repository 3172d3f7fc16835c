"""What Elewenjewe's coach says of a move."""

from random import Random

import pytest

from engine import Match
from engine.coach import FineMove, Mistake
from engine.elewenjewe import GAME
from tests.engine.elewenjewe.test_endgame import last_deal, tried_out
from tests.harness.effort import effort


def position(**rules):
    hands = [["9S", "2C", "KH"], ["3D", "QS", "QC"]]
    cards = {"hands": hands, "table": ["4H", "5H", "9C"], "stock": [], "dealer": 1, "turn": 0}
    return Match.from_position("elewenjewe", rules, cards)


def verdict(match, move):
    return GAME.coach(match.sight(match.waiting_on[0]), move, Random(0))


@pytest.mark.parametrize("number", range(effort(12, slow=500)))
def test_a_loss_in_a_counted_last_deal_is_what_brute_force_finds(number):
    match = last_deal(Random(f"coach/{number}"))
    values = list(tried_out(match._state))
    most = max(value for _, value in values)
    for move, value in values:
        found = verdict(match, move)
        assert (found.loss if isinstance(found, Mistake) else 0) == most - value
        if isinstance(found, Mistake):
            assert not isinstance(verdict(match, found.better), Mistake)


def test_cards_that_a_scoop_left_behind_are_named():
    found = verdict(position(), {"type": "capture", "card": "9S", "cards": ["9C"]})
    assert found.loss > 1
    assert (
        found.reason.why["message"]
        == "The 9♠ scoops 4♥ 5♥ 9♣, which wins 4 cards at once. The other move wins 2."
    )


def test_claims_and_their_answers_are_judged():
    wrong = {"type": "capture", "card": "2C", "cards": ["9C"]}
    match = position(referee="players")
    assert verdict(match, wrong).reason.why["code"] == "coach_wrong_claim"
    match.play(0, wrong)
    assert verdict(match, {"type": "accept"})[:2] == (3, {"type": "challenge"})
    assert isinstance(verdict(match, {"type": "challenge"}), FineMove)

    match = position(referee="players", penalties={"false_challenge": 2})
    match.play(0, {"type": "capture", "card": "9S", "cards": ["9C"]})
    assert verdict(match, {"type": "accept"}) is None
    assert verdict(match, {"type": "challenge"})[:2] == (2, {"type": "accept"})
