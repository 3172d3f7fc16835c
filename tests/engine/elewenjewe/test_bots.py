"""How the bots play, and what the hints say. docs/programmers/bots.md has their strength."""

from collections import Counter
from itertools import chain, islice
from random import Random

import pytest

from engine import IllegalMove, Match
from engine.arena import Contest
from engine.cards import PACK
from engine.elewenjewe import GAME
from engine.elewenjewe.bots import endgame
from engine.elewenjewe.bots.board import Reach
from engine.elewenjewe.bots.judgement import Judgement
from engine.elewenjewe.bots.memory import recall, unseen_ranks
from engine.elewenjewe.bots.reading import Reading
from engine.elewenjewe.sums import RANK_OF, tally
from tests.engine.elewenjewe.tables import move, play, set_out
from tests.engine.playing import random_moves
from tests.harness.effort import effort

OTHER = "JC JH"


def choice(match, level, events=()):
    return GAME.bots[level](match.sight(match.waiting_on[0], events), Random(0))


@pytest.mark.parametrize(
    ("hand", "table", "more", "best", "why"),
    [
        ("9S KS", "6H 3C 9D KD", {}, "capture 9S 6H 3C 9D", "biggest_scoop"),
        ("AS KS", "2H 3H 4H", {}, "trail KS", "safest_trail"),
        ("XX KS", "QD", {"jokers": True}, "trail KS", "save_joker"),
        ("XX", "QD 5H", {"jokers": True}, "capture XX QD 5H", "biggest_scoop"),
        ("QS QH", "5H", {}, "trail QS", "set_up_scoop"),
        ("KS", "5H", {}, "trail KS", "only_card"),
        ("9S TS", "AH 2H 8C 5C 5S", {"esun": True}, "build 9S AH 2H 8C 5C 5S", "build_pile"),
        ("5S KS", "", {"esun": True, "piles": [(0, "2H 3H")]}, "capture 5S 2H 3H", "take_own_pile"),
        ("5S KS", "", {"esun": True, "piles": [(1, "2H 3H")]}, "capture 5S 2H 3H", "steal_pile"),
    ],
)
def test_normal_plays_soundly_and_the_hint_says_why(hand, table, more, best, why):
    match = set_out(f"{hand} / {OTHER}", table, **more)
    assert choice(match, "normal") == move(best)
    hint = match.ask(0, {"what": "hint"})
    assert (hint["move"], hint["why"]["code"]) == (move(best), f"why_{why}")


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("cards", "answer"), [("6H 3C", "accept"), ("7D 3C", "challenge")])
def test_wrong_captures_are_challenged_and_right_ones_are_not(level, cards, answer):
    match = set_out("9S KS / 2C", "6H 3C 7D XX", referee="players")
    play(match, f"capture 9S {cards}")
    assert choice(match, level) == {"type": answer}


def test_easy_sometimes_misses_the_bigger_scoop():
    sight = set_out("9S / 2C", "9D 6H 3C").sight(0)
    taken = {len(GAME.bots["easy"](sight, Random(seed))["cards"]) for seed in range(20)}
    assert taken == {1, 3}


def test_the_captures_of_each_card_can_be_asked_for_out_of_turn_but_a_move_cannot():
    match = set_out("2C / 5S KS", "5H XX", piles=[(0, "2H 3H")], esun=True)
    assert match.ask(1, {"what": "captures"})["captures"] == [
        {"card": "5S", "cards": ["2H", "3H", "XX"]},
        {"card": "KS", "cards": []},
    ]
    with pytest.raises(IllegalMove, match="not your turn"):
        match.ask(1, {"what": "hint"})


@pytest.mark.parametrize("level", GAME.bots)
def test_a_bot_scoops_from_the_fullest_table(level, monkeypatch):
    # The exact search gives up here either way.
    monkeypatch.setattr(endgame, "MOST_PLAYS", effort(1_000, slow=endgame.MOST_PLAYS))
    hand = ["TS", "9S", "8S", "7S"]
    table = [card for card in PACK if card not in (*hand, "JC", "JH")]
    match = set_out(f"{' '.join(hand)} / {OTHER}", " ".join(table), esun=True)
    assert match.play(0, choice(match, level)).move["type"] == "capture"


def refereed_round(number, penalty_cards):
    """Yields a round of random play and its events so far, before each card is played."""
    rules = {"rounds": 1, "jokers": True, "esun": True, "referee": "players"}
    rules |= {"isiwo": number % 2 == 0, "penalty_cards": penalty_cards, "six_players": True}
    rules["penalties"] = {"wrong_capture": 3, "false_challenge": 3}
    match, events = Match.start("elewenjewe", 2 + number % 5, rules, bytes([number])), []
    for seat, made in random_moves(match, Random(number)):
        events += match.play(seat, made).events_for(0)
        if match.phase == "play":
            yield match, events


@pytest.mark.parametrize("penalty_cards", [False, True])
def test_counting_leaves_exactly_the_hidden_cards(penalty_cards):
    for number in range(10):
        for match, events in refereed_round(number, penalty_cards):
            state = match._state
            hidden = chain(*state.hands[1:], state.stock, state.aside)
            counted = unseen_ranks(match.sight(0), events)
            assert sorted(counted) == sorted(RANK_OF[card] for card in hidden)


def test_a_turn_is_recalled_without_the_cards_that_were_paid_after_it():
    match = set_out(
        "9S KS / 2C QH", "9D 7H", captured="/ 4C 4D", referee="players", penalty_cards=True
    )
    events = play(match, "capture 9S 9D") + play(match, "challenge")
    [[turn]] = recall(match.sight(1, events))
    assert turn.loose == tally(["9D", "7H"])


def test_a_seat_that_passed_over_a_scoop_is_rarely_guessed_to_hold_the_card():
    match = set_out("KS 2C 2D 4H / JC JH QH QS", "9D 6H 3C 5S 4S")
    events = play(match, "trail KS")

    def guessed(seen):
        sight = match.sight(1, seen)
        reach, unseen = Reach(sight.rules), unseen_ranks(sight, seen)
        guesses = Reading(sight, reach, Judgement(reach, unseen, 1)).guesses(unseen, Random(0))
        return Counter(rank for guess in islice(guesses, 500) for rank in guess[0].hand)

    assert guessed(events)[9] < guessed([])[9] / 3


@pytest.mark.parametrize("weaker", ["easy", "baseline"])
def test_normal_is_the_stronger(weaker):
    contest = Contest("elewenjewe", "normal", weaker, {"rounds": 4})
    matches = effort(12, slow=200)
    assert sum(contest.play(number).share for number in range(matches)) > 0.65 * matches
