"""What is timed, and for how long."""

import pytest

from tests.harness.memory import MemoryParty


def claim(party):
    party.play_until(lambda view: view["phase"] == "play")
    mover = party.on_turn()
    move = {"type": "capture", "card": mover.view["hand"][0], "cards": ["KD", "9D"]}
    mover.do("move", seq=mover.state["seq"], move=move)
    return mover


@pytest.mark.parametrize(
    ("game", "rules", "asked"),
    [
        ("conquer", {}, {"cut", "call", "look"}),
        ("elewenjewe", {"referee": "players"}, {"cut", "challenge"}),
    ],
)
def test_someone_alone_with_bots_and_no_turn_clock_is_never_timed(server, game, rules, asked):
    rules = rules | {"rounds": 2}
    host = MemoryParty(server, game, people=1, bots=["easy"], rules=rules, turn_seconds=None).host
    waited_in = set()
    while host.view["phase"] != "over":
        if 0 not in host.view["waiting_on"]:
            host.receive()
            continue
        if host.view["phase"] not in waited_in:
            waited_in.add(host.view["phase"])
            server.wait(600)
            host.catch_up()
            assert 0 in host.view["waiting_on"]
        host.do("move", **host.next_move())

    assert waited_in >= asked
    assert {state["ms_total"] for state in host.of_type("state")} == {None}


def test_with_no_turn_clock_a_cut_is_timed_only_while_somebody_waits(server):
    party = MemoryParty(server, turn_seconds=None)
    cutter = party.on_turn()
    [other] = [each for each in party.sockets if each is not cutter]
    assert cutter.state["ms_total"] == 15_000

    other.close()
    server.wait(600)
    cutter.catch_up()
    assert (cutter.view["phase"], cutter.state["ms_total"]) == ("cut", None)

    other.player.join(party.code)
    cutter.catch_up()
    assert cutter.state["ms_left"] == 15_000


def test_with_no_turn_clock_a_cutter_is_not_timed_until_they_have_read_the_result(server):
    party = MemoryParty(server, people=3, turn_seconds=None, rules={"rounds": 2})
    party.play_until(lambda view: view["round"] == 2)
    cutter = party.on_turn()
    for other in party.sockets:
        if other is not cutter:
            other.do("read")

    server.wait(600)
    cutter.catch_up()
    assert (cutter.view["phase"], cutter.state["ms_left"]) == ("cut", None)
    cutter.do("read")
    assert cutter.state["ms_left"] == 30_000


def test_the_host_sets_the_time_for_a_challenge_and_it_outlasts_a_restart(server):
    party = MemoryParty(server, rules={"referee": "players"}, start=False)
    assert party.host.refusal("configure", challenge_seconds=1) == "bad_message"
    party.host.do("configure", challenge_seconds=12)
    party.start()
    server.restart()
    party.reconnect()
    mover = claim(party)

    server.wait(11.9)
    mover.catch_up()
    assert (mover.view["phase"], mover.state["ms_total"]) == ("challenge", 12_000)
    server.wait(0.2)
    mover.catch_up()
    assert mover.view["phase"] == "play"


@pytest.mark.parametrize(("speed", "pause"), [("slow", 2.4), ("fast", 0.48)])
def test_the_host_sets_the_bots_speed_during_a_match(server, speed, pause):
    party = MemoryParty(server, people=1, bots=["normal"])
    party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [0])
    host = party.host
    host.do("bot_speed", speed=speed)
    began = server.clock.monotonic()
    host.do("move", **host.next_move())

    assert host.receive()["view"]["waiting_on"] == [0]
    assert server.clock.monotonic() - began == pytest.approx(pause)
    assert host.room["bot_speed"] == speed
