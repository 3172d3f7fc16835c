"""Nobody can hold up a table by doing nothing."""

import time

import pytest

from engine.games import GAMES
from tests.harness.client import Player
from tests.harness.party import Party


def stand_in_moves(socket):
    return [state for state in socket.of_type("state") if state.get("stand_in")]


def test_the_default_clock_is_ninety_seconds_and_all_see_it(server):
    party = Party(server)
    party.step()
    party.catch_up()
    spectator = Player(server).join(party.code)

    for socket in (*party.sockets, spectator):
        assert socket.state["ms_total"] == 90_000
        assert 60_000 < socket.state["ms_left"] <= 90_000


def test_one_clock_covers_a_whole_turn(server):
    party = Party(server, "conquer")
    party.play_until(lambda view: view["phase"] == "draw")
    mover = party.on_turn()
    time.sleep(0.1)
    mover.do("move", seq=mover.state["seq"], move={"type": "draw"})
    assert mover.state["ms_left"] <= 89_900


@pytest.mark.parametrize("game", GAMES)
def test_a_table_where_nobody_moves_is_played_to_its_end(brisk_server, game):
    host = Party(brisk_server, game, rules={"rounds": 1}, turn_seconds=5).host
    host.until(lambda: host.view["phase"] == "over")

    assert stand_in_moves(host)
    assert any(all(seat["away"] for seat in room["seats"]) for room in host.of_type("room")[-3:-1])


def test_a_seat_is_away_after_two_turns_in_a_row_until_its_player_is_back(brisk_server):
    party = Party(brisk_server, turn_seconds=75)
    host, idler = party.sockets
    party.step()

    def let_idlers_turn_pass():
        party.play_until(lambda view: view["waiting_on"] == [1])
        host.until(lambda: host.view["waiting_on"] == [0])

    let_idlers_turn_pass()
    assert not host.room["seats"][1]["away"]
    let_idlers_turn_pass()
    assert host.room["seats"][1]["away"]
    assert len(stand_in_moves(host)) == 2

    idler.do("back")
    party.play_until(lambda view: view["waiting_on"] == [1])
    assert not host.room["seats"][1]["away"]
    party.step()
    assert len(stand_in_moves(host)) == 2


def test_cuts_calls_and_votes_have_clocks_where_turns_have_none(brisk_server):
    host = Party(brisk_server, "conquer", turn_seconds=None).host
    host.until(lambda: host.view["phase"] == "discard")

    clocks = {state["view"]["phase"]: state["ms_total"] for state in host.of_type("state")}
    assert clocks == {"cut": 600, "call": 800, "look": 600, "discard": None}
    assert not any(seat["away"] for seat in host.room["seats"])


def test_silence_accepts_a_claim(brisk_server):
    party = Party(brisk_server, rules={"referee": "players"}, turn_seconds=None)
    party.play_until(lambda view: view["phase"] == "play")
    mover = party.on_turn()
    claim = {"type": "capture", "card": mover.view["hand"][0], "cards": ["KD", "9D"]}
    mover.do("move", seq=mover.state["seq"], move=claim)
    assert mover.view["phase"] == "challenge"

    mover.until(lambda: mover.view["phase"] == "play")
    assert mover.view["captured_counts"][mover.seat] == 3


def test_a_bots_cut_waits_for_people_who_are_reading(start_server):
    server = start_server(timings={"bot_pause": 0, "bot_step": 0}, env={"KAADI_BOT_DELAY": "1"})
    host = Party(server, people=1, bots=["easy"], rules={"rounds": 3}).host
    while host.view["round"] == 1 or (host.view["phase"], host.view["waiting_on"]) != ("cut", [1]):
        if host.view["waiting_on"] == [0]:
            host.do("move", **host.next_move())
        else:
            host.receive()

    time.sleep(0.3)
    host.catch_up()
    assert (host.view["phase"], host.state["ms_total"]) == ("cut", 30_000)
    host.do("read")
    assert host.receive(seconds=10)["view"]["phase"] == "play"


def test_any_seated_person_pauses_and_resumes(brisk_server):
    party = Party(brisk_server, turn_seconds=5, rules={"rounds": 10})
    host, guest = party.sockets
    guest.do("pause")
    assert Player(brisk_server).join(party.code).refusal("resume") == "not_seated"
    party.catch_up()
    seq = host.state["seq"]

    time.sleep(0.8)
    mover = party.on_turn()
    assert mover.refusal("move", **mover.next_move()) == "paused"
    assert (mover.state["seq"], mover.state["ms_left"]) == (seq, None)
    assert mover.room["paused_by"] == guest.player.id

    host.do("resume")
    host.until(lambda: host.state["seq"] > seq)


def test_with_nobody_seated_connected_clocks_and_bots_pause(brisk_server):
    party = Party(brisk_server, people=1, bots=["easy"], turn_seconds=5, rules={"rounds": 10})
    spectator = Player(brisk_server).join(party.code)
    party.close()
    spectator.until(lambda: spectator.state["ms_left"] is None)
    seq = spectator.state["seq"]

    time.sleep(0.8)
    spectator.catch_up()
    assert spectator.state["seq"] == seq

    party.reconnect()
    spectator.until(lambda: spectator.state["seq"] > seq)
