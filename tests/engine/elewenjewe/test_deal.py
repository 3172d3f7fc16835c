import pytest

from engine import IllegalMove, Match
from engine.shuffle import shuffled
from tests.engine.elewenjewe.tables import play, set_out, types


def trail_a_round(match, at=5):
    """Gives every event of the round by seat."""
    outcomes = [match.play(match.waiting_on[0], {"type": "cut", "at": at})]
    while match.phase == "play":
        [seat] = match.waiting_on
        outcomes.append(match.play(seat, {"type": "trail", "card": match.view(seat)["hand"][0]}))
    seats = range(match.players)
    return [[event for outcome in outcomes for event in outcome.events_for(s)] for s in seats]


@pytest.mark.parametrize(
    ("players", "jokers", "short", "packets", "left"),
    [
        (2, False, True, [4] * 6, 0),
        (3, False, False, [4] * 4, 0),
        (4, False, False, [4] * 3, 0),
        (5, False, False, [4, 4], 8),
        (5, False, True, [4, 4, 1], 3),
        (2, True, False, [4] * 6, 2),
        (2, True, True, [4] * 6 + [1], 0),
        (3, True, True, [4] * 4, 2),
        (4, True, True, [4] * 3, 2),
        (5, True, False, [4, 4], 10),
        (5, True, True, [4, 4, 2], 0),
        (6, False, True, [4, 4], 0),
        (6, True, True, [4, 4], 2),
    ],
)
@pytest.mark.parametrize("leftovers", ["aside", "table"])
def test_the_deals_of_a_round(players, jokers, short, packets, left, leftovers):
    rules = {"jokers": jokers, "short_last_deal": short, "leftovers": leftovers}
    match = Match.start("elewenjewe", players, rules | {"six_players": players == 6})
    events = trail_a_round(match)[0]
    deals = [event for event in events if event["type"] == "deal"]
    assert [deal["count"] for deal in deals] == packets
    assert [deal["last"] for deal in deals] == [False] * (len(packets) - 1) + [True]
    if left:
        after_the_deal = events[events.index(deals[-1]) + 1]
        assert (after_the_deal["type"], after_the_deal["count"]) == ("leftovers", left)
        assert (after_the_deal["cards"] is None) == (leftovers == "aside")
    details = match.view(0)["last_round"]["details"]
    assert details["aside_count"] == (left if leftovers == "aside" else 0)
    assert len(details["table"]) + details["aside_count"] == 52 + 2 * jokers


def test_a_deal_can_be_repeated_as_the_manual_says():
    match = Match.start("elewenjewe", 4, {"jokers": True})
    events = trail_a_round(match, at=17)
    details = match.view(None)["last_round"]["details"]
    pack = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
    pack = [card for card in pack if card not in ("9D", "JD", "QD", "KD")] + ["XX", "XX"]
    pack = shuffled(pack, bytes.fromhex(details["seed"]))
    pack = pack[details["cut_at"] :] + pack[: details["cut_at"]]
    for place in range(4):
        seat = (details["dealer"] + 1 + place) % 4
        hands = [event["cards"] for event in events[seat] if event["type"] == "deal"]
        assert hands == [pack[16 * deal + 4 * place :][:4] for deal in range(3)]


def test_the_seat_before_the_dealer_cuts_and_the_seat_after_leads():
    match = Match.start("elewenjewe", 4)
    view = match.view(None)
    cutter = (view["dealer"] - 1) % 4
    assert (view["waiting_on"], view["table"]) == ([cutter], ["KD", "QD", "JD", "9D"])
    for at in (0, 48):
        with pytest.raises(IllegalMove, match="Cut between 1 and 47"):
            match.play(cutter, {"type": "cut", "at": at})
    match.play(cutter, {"type": "cut", "at": 47})
    assert match.waiting_on == [(view["dealer"] + 1) % 4]


@pytest.mark.parametrize(("players", "six", "most"), [(6, False, 5), (7, True, 6)])
def test_the_sixth_seat_is_a_house_rule(players, six, most):
    with pytest.raises(ValueError, match=f"seats 2 to {most}"):
        Match.start("elewenjewe", players, {"six_players": six})


def test_seats_are_numbered_in_order_of_play_in_either_direction():
    left, right = (
        trail_a_round(Match.start("elewenjewe", 4, {"anticlockwise": way}, b"way"))
        for way in (False, True)
    )
    assert left == right


def test_a_seat_without_cards_is_skipped():
    match = set_out("KS 2S / / QH")
    play(match, "trail KS")
    assert match.waiting_on == [2]


def test_the_result_shows_the_last_scoop_and_the_sweep():
    match = set_out("KS / QH", "QD 4H", last_card_sweeps=True, rounds=1)
    play(match, "trail KS")
    assert types(play(match, "capture QH QD")) == ["capture", "sweep", "round_over", "match_over"]
    details = match.view(None)["last_round"]["details"]
    assert details["last_turn"] == {"type": "capture", "seat": 1, "card": "QH", "cards": ["QD"]}
    assert details["sweep"] == {"seat": 1, "cards": ["4H", "KS"]}
    assert (details["captured_counts"], details["table"]) == ([0, 4], [])


def test_equal_totals_share_the_win():
    match = set_out("KS / QH", "KD QD", rounds=1)
    play(match, "capture KS KD")
    play(match, "capture QH QD")
    assert match.winners == [0, 1]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"table": ["KS"]}, "KS more often"),
        ({"table": ["XX"] * 3}, "XX more often"),
        ({"table": "4H"}, "list of cards"),
        ({"turn": 2}, "seat from 0 to 1"),
        ({"hands": [[], ["QH"]]}, "must hold a card"),
        ({"hands": [["KS"]], "dealer": 0}, "seats 2 to 5"),
        ({"captured": [[]]}, "one list for each hand"),
        ({"piles": [["2H", "3H"]]}, "objects with owner and cards"),
        ({"piles": [{"owner": 0, "cards": ["2H", "XX"]}]}, "no joker"),
        ({"piles": [{"owner": 5, "cards": ["2H", "3H"]}]}, "pile owner"),
    ],
)
def test_an_impossible_position_is_refused(change, complaint):
    position = {"dealer": 1, "turn": 0, "hands": [["KS"], ["QH"]], "table": []} | change
    with pytest.raises(ValueError, match=complaint):
        Match.from_position("elewenjewe", {}, position)
