"""Gold is never the move that loses, under any house rules and however late the answers come."""

import json
import subprocess
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from engine import IllegalMove, Match
from engine.conquer.going_out import way_out
from engine.conquer.rules import PRESETS
from engine.conquer.turn import Turn
from engine.games import GAMES
from engine.refusals import Refused
from tests.engine.conquer.hands import position
from tests.engine.playing import probe, start
from tests.harness.effort import effort
from tests.harness.needs import program

pytestmark = pytest.mark.process


@pytest.fixture(scope="module")
def client():
    command = [program("node", how="Install Node.js."), Path(__file__).with_name("advice.js")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as node:

        def call(*message):
            print(json.dumps(message), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield call


def copy_of(match):
    return deepcopy(match, {id(game): game for game in GAMES.values()})


def swaps_out(turn):
    swaps = (move for card in set(turn.hand) for move in turn.swaps(card))
    return bool(way_out(turn)) or any(
        swaps_out(turn.swap(move["card"], move["trick"], move["wild"])[0]) for move in swaps
    )


def every_opening(turn):
    """By trying every group of three or four cards. Longer runs split, or grow later."""
    groups = {g for size in (3, 4, 5) for g in combinations(sorted(turn.hand), size)}
    tricks = [
        trick
        for group in sorted(groups)
        if len(group) <= turn.rules.longest_laid
        for trick in turn.readings(group)
    ]

    def grow(laid, rest, first):
        if sum(trick.shape.value for trick in laid) >= turn.needed:
            yield [list(trick.cards) for trick in laid]
            return
        for at in range(first, len(tricks)):
            if (cards := Counter(label[:2] for label in tricks[at].cards)) <= rest:
                yield from grow([*laid, tricks[at]], rest - cards, at)

    return grow([], Counter(turn.hand), 0)


def can_win(match, seat):
    """By brute force, apart from the last move."""
    view, turn = match.view(seat), Turn.seen(match.sight(seat))
    is_draw, discard = view["phase"] == "draw", view["discard"]
    if view["can_take_base"] and way_out(turn.holding(view["base"], "base")):
        return True
    if is_draw and not view["can_take"]:
        return False
    full = turn.holding(discard) if is_draw else turn
    if swaps_out(full):
        return True
    if turn.opened or not any(map(full.swaps_for, full.hand)):
        return False
    for tricks in every_opening(full):
        with suppress(Refused):
            if swaps_out(turn.take(discard, tricks) if is_draw else turn.lay(tricks)):
                return True
    return False


def situation(match, seat, rng, answered):
    """With cards grouped and picked at random. Unless `answered`, it has only the state."""
    view = match.view(seat)
    hand = rng.sample(view["hand"], len(view["hand"]))
    groups = [hand[:3]] * rng.randrange(2)
    found = {"view": view, "myTurn": True, "groups": groups, "picked": hand[: rng.randrange(2)]}
    if answered:
        asked = {"what": "offers", "groups": [{"cards": cards} for cards in groups]}
        found["offers"] = match.ask(seat, asked)
    return found | match.prospects(seat)


def press_gold(client, match, seat, rng):
    """The types of the moves that gold alone makes, until it makes none."""
    made, round_ = [], match.round
    while match.round == round_ and seat in match.waiting_on:
        act = client("nextStep", situation(match, seat, rng, rng.random() < 0.5))["act"]
        assert "warning" not in act
        match.play(seat, act["moves"][0])
        made.append(act["moves"][0]["type"])
    return made


def unquestioned(client, now):
    """The moves that a tap on the cloth makes with no question."""
    if now["view"]["phase"] == "draw":
        acts = [
            client("drawing", now),
            client("taking", now, "take"),
            client("taking", now, "base"),
        ]
    else:
        uses = now["offers"]["cards"]
        places = {(card, m["trick"]) for card in uses for m in uses[card].get("places", ())}
        acts = [client("throwing", now, card) for card in sorted(set(now["view"]["hand"]))]
        acts += [client("adding", now, *place) for place in sorted(places)]
    return [move for act in acts if "warning" not in act for move in act.get("moves", ())]


def check_turn(client, match, seat, rng):
    """Returns the moves by which gold won, if the turn can win."""
    unknown = situation(match, seat, rng, answered=False)
    del unknown["win"]
    assert "act" not in client("nextStep", unknown)
    assert bool(match.prospects(seat)["win"]) == can_win(match, seat)
    if not match.prospects(seat)["win"]:
        return None
    for move in unquestioned(client, situation(match, seat, rng, answered=True)):
        (after := copy_of(match)).play(seat, move)
        assert after.totals[seat] > match.totals[seat] or (
            seat in after.waiting_on and can_win(after, seat)
        ), move
    made = press_gold(client, after := copy_of(match), seat, rng)
    assert after.totals[seat] > match.totals[seat]
    return tuple(dict.fromkeys(made))


def near_win(number):
    """A hand that nearly goes out, with its wild cards moved to the table where it can swap."""
    rng = Random(number)
    rules = probe("conquer").random_rules(rng) | ({"swap_wild": True} if number % 4 else {})
    start = position(rng, "tricks", rules=rules)
    hand, wild = start["hands"][0], start["wild"]
    for trick in start["tricks"]:
        held = next((card for card in hand if card in wild), None)
        if held and not any(label[:2] in (*wild, "XX") for label in trick["cards"]):
            face = trick["cards"][1][:2]
            trick["cards"][1], hand[hand.index(held)] = f"{held}={face}", face
    return Match.from_position("conquer", rules, start)


def test_wherever_a_turn_can_win_gold_wins_it_and_all_else_asks_first(client):
    ways = {check_turn(client, near_win(n), 0, Random(n)) for n in range(effort(250, slow=5000))}
    swapping = {(*first, "swap", "go_out") for first in ((), ("take",), ("meld",))}
    assert ways >= {None, ("go_out",), *swapping}


def test_a_swap_that_wins_is_gold(client):
    tricks = [(0, "JC JD JH"), (1, "4D 2H=5D 6D")]
    start = {"dealer": 1, "turn": 0, "phase": "discard", "wild": ["2D", "2H"]}
    start["hands"] = [["5D", "KH", "KD", "AC"], ["9S"]]
    start["tricks"] = [{"owner": seat, "cards": cards.split()} for seat, cards in tricks]
    match = Match.from_position("conquer", PRESETS["modern"], start)
    assert match.prospects(1) is match.prospects(None) is None
    assert press_gold(client, match, 0, Random(0)) == ["swap", "go_out"]


def test_conquers_hints_meet_no_warning_in_played_games(client):
    wins = 0
    for number in range(games := effort(6, slow=200)):
        match, rng = start("conquer", number), Random(number)
        while match.round == 1 and match.waiting_on:
            seat = match.waiting_on[0]
            hint = match.ask(seat, {"what": "hint"})
            if match.phase in ("draw", "discard"):
                now = situation(match, seat, rng, answered=True) | {"hint": hint}
                assert "warning" not in client("nextStep", now)["act"]
                if hint["move"]["type"] == "discard":
                    assert "warning" not in client("throwing", now, hint["move"]["card"])
                wins += bool(now["win"] and check_turn(client, match, seat, rng))
            match.play(seat, hint["move"])
    assert wins >= games / 2


def test_elewenjewes_hints_meet_no_warning_and_count_as_the_table_does(client):
    seen = Counter()
    for number in range(effort(30, slow=1000)):
        rules = probe("elewenjewe").random_rules(Random(number)) | {"referee": "server"}
        match = start("elewenjewe", number, rules)
        while match.round == 1 and match.waiting_on:
            seat = match.waiting_on[0]
            hint, reach = (match.ask(seat, {"what": what}) for what in ("hint", "captures"))
            move, why = hint["move"], hint["why"]
            events = match.play(seat, move).events_for(seat)
            if "count" in why["params"]:
                assert why["params"]["count"] == len(events[0]["cards"])
            if move["type"] == "trail":
                assert client("missedBy", {"card": move["card"], "hint": hint}, reach) == []
                swept = any(event["type"] == "sweep" for event in events)
                assert swept == (why["code"] == "why_last_card_sweeps")
                seen["swept"] += swept
                seen["passed up"] += bool(client("missedBy", {"card": move["card"]}, reach))
    assert seen["swept"] and seen["passed up"]


def test_a_swap_before_opening_is_refused_as_one(client):
    start = {"dealer": 1, "turn": 0, "phase": "discard", "wild": ["2H"]}
    start["hands"] = [["5D", "KH", "9S", "AC"], ["9S"]]
    start["tricks"] = [{"owner": 1, "cards": ["4D", "2H=5D", "6D"]}]
    match = Match.from_position("conquer", PRESETS["modern"], start)
    [move] = client("adding", situation(match, 0, Random(0), answered=True), "5D", 0)["moves"]
    with pytest.raises(IllegalMove, match="Open with 41 before you swap"):
        match.play(0, move)
