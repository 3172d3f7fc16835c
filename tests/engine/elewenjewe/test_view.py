import json
from random import Random

import pytest

from engine import Match
from engine.arena import play_out
from engine.elewenjewe import GAME
from engine.elewenjewe.rules import Rules
from tests.engine.elewenjewe.tables import play, set_out


def test_a_peek_shows_the_pile_to_its_owner_until_they_play():
    match = set_out("9S KS / 2C QH", captured="4C 4D / 5C 5D", penalties={"peek": 2})
    assert play(match, "peek") == [{"type": "peek", "seat": 0, "penalty": 2}]
    assert [match.view(seat)["captured"] for seat in (0, 1, None)] == [["4C", "4D"], None, None]
    assert match.view(1)["peeking"] == 0
    play(match, "trail 9S")
    assert (match.view(0)["captured"], match.view(0)["peeking"]) == (None, None)
    play(match, "trail 2C")
    play(match, "peek")
    assert match.view(0)["penalties"] == [4, 0]


def test_a_capture_is_forgotten_after_that_seats_next_turn():
    match = set_out("9S KS / 2C QH", "9D")
    play(match, "capture 9S 9D")
    play(match, "trail 2C")
    assert match.view(None)["last_turns"] == [
        {"type": "capture", "seat": 0, "card": "9S", "cards": ["9D"]},
        {"type": "trail", "seat": 1, "card": "2C", "cards": []},
    ]
    play(match, "trail KS")
    assert "9D" not in json.dumps(match.views([0, 1, None]))


@pytest.mark.parametrize(
    ("hand", "table", "rules", "actions"),
    [
        ("9S KS", "2H", {"captured": "4C 4D /"}, "trail capture peek"),
        ("9S KS", "2H", {"captured": "/ 4C 4D"}, "trail capture"),
        ("9S KS", "XX", {"isiwo": True, "esun": True}, "trail"),
        ("9S KS", "2H", {"isiwo": True, "esun": True}, "trail capture build"),
        ("9S XX", "2H", {"isiwo": True, "esun": True}, "trail capture"),
    ],
)
def test_the_view_says_which_moves_to_offer(hand, table, rules, actions):
    match = set_out(f"{hand} / 2C", table, **rules)
    assert [match.view(seat)["actions"] for seat in (0, 1, None)] == [actions.split(), [], None]


@pytest.mark.parametrize(("takes", "scoop"), [("all", ["KD", "2H", "3H", "XX"]), ("one", None)])
def test_the_view_selects_the_table_for_a_joker(takes, scoop):
    match = set_out("XX / 2C", "XX KD", piles=[(1, "2H 3H")], jokers=True, joker_takes=takes)
    assert [match.view(seat)["joker_scoop"] for seat in (0, 1)] == [scoop, None]


def test_a_four_player_match_tells_a_seat_little():
    match = Match.start("elewenjewe", 4, seed=b"size")
    told = [
        json.dumps([match.view(0), outcome.events_for(0)], separators=(",", ":"))
        for _, outcome in play_out(match, ["normal"] * 4, Random(0))
    ]
    assert sum(map(len, told)) < 150_000


@pytest.mark.parametrize(
    ("sweeps", "players", "codes"), [(True, 2, ["uneven_sweeps"]), (True, 3, []), (False, 2, [])]
)
def test_the_lobby_points_out_uneven_sweeps(sweeps, players, codes):
    notes = GAME.lobby_notes(Rules(rounds=3, last_card_sweeps=sweeps), players)
    assert [note["code"] for note in notes] == codes
