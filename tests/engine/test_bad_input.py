"""Whatever a client sends, the engine refuses it cleanly or plays it."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import IllegalMove
from engine.cards import CARDS
from engine.games import GAMES
from tests.engine.playing import every_game, moments, probe
from tests.harness.effort import effort

cards = st.sampled_from(sorted(CARDS))
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6) | cards,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=8,
)
plausible = any_json | cards | st.lists(cards) | st.lists(st.lists(cards, max_size=5), max_size=4)


def copied(match):
    return deepcopy(match, {id(match._game): match._game})


@cache
def situations(game):
    """A few (match, seat, legal move) for each type of move."""
    found = {}
    for match, seat, move in moments(game, 8):
        if len(alike := found.setdefault(move["type"], [])) < 3:
            alike.append((copied(match), seat, move))
    return [situation for alike in found.values() for situation in alike]


def attempt(match, seat, move):
    """Plays a move on a copy, and gives the refusal, which must have changed nothing."""
    copy = copied(match)
    try:
        copy.play(seat, move)
    except IllegalMove as refusal:
        assert vars(copy) == vars(match)
        assert refusal.message
        json.dumps(refusal.params)
        return refusal
    assert sorted(probe(match.game).all_cards(copy)) == sorted(probe(match.game).full_pack(copy))
    return None


@every_game
@given(junk=any_json, data=st.data())
def test_any_json_is_a_bad_move(game, junk, data):
    match, seat, _ = data.draw(st.sampled_from(situations(game)))
    assert attempt(match, seat, junk).code == "bad_move"


@every_game
@settings(max_examples=effort(100, slow=2000))
@given(value=plausible, data=st.data())
def test_a_move_with_one_field_spoilt_is_refused_or_played(game, value, data):
    match, seat, move = data.draw(st.sampled_from(situations(game)))
    field = data.draw(st.sampled_from(sorted(move)))
    attempt(match, seat, move | {field: value})
    assert attempt(match, seat, {key: move[key] for key in move if key != "type"})


@every_game
def test_a_move_made_for_another_moment_is_refused_or_played(game):
    rng, earlier, codes = Random(0), [], set()
    for match, seat, move in moments(game, 4, share=0.3):
        earlier.append(move)
        for other in (rng.choice(earlier), rng.choice(earlier) | {"card": move.get("card")}):
            if refusal := attempt(match, seat, other):
                codes.add(refusal.code)
    assert {"wrong_phase", "not_in_hand"} < codes


@every_game
@pytest.mark.parametrize("stranger", [-1, 9, None, True, "0"])
def test_only_a_seat_that_is_asked_may_move(game, stranger):
    for match, _, move in situations(game):
        idle = [seat for seat in range(match.players) if seat not in match.waiting_on]
        for seat in (stranger, *idle[:1]):
            assert attempt(match, seat, move).code == "not_your_turn"


@every_game
@given(
    fields=st.dictionaries(st.sampled_from(["card", "cards", "tricks"]), plausible), data=st.data()
)
def test_any_question_is_answered_or_refused_and_changes_nothing(game, fields, data):
    match, _, _ = data.draw(st.sampled_from(situations(game)))
    seat = data.draw(st.integers(0, match.players - 1))
    what = data.draw(st.sampled_from(sorted(GAMES[game].questions)) | any_json)
    copy = copied(match)
    with suppress(IllegalMove):
        json.dumps(copy.ask(seat, fields | {"what": what}))
    assert vars(copy) == vars(match)


@every_game
@pytest.mark.parametrize("junk", [None, "hint", ["what"], 1])
def test_a_question_that_is_no_object_is_refused(game, junk):
    match, seat, _ = situations(game)[0]
    with pytest.raises(IllegalMove, match="no answer"):
        match.ask(seat, junk)
