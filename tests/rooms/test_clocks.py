"""Nobody can hold up a table by doing nothing."""

import pytest

from engine.games import GAMES
from tests.harness.memory import MemoryParty, MemoryPlayer


def stand_in_moves(socket):
    return [state for state in socket.of_type("state") if state.get("stand_in")]


def test_the_default_clock_is_ninety_seconds_and_all_see_it(server):
    party = MemoryParty(server)
    party.step()
    party.catch_up()
    spectator = MemoryPlayer(server).join(party.code)

    for socket in (*party.sockets, spectator):
        assert socket.state["ms_total"] == 90_000
        assert socket.state["ms_left"] == 90_000


def test_one_clock_covers_a_whole_turn(server):
    party = MemoryParty(server, "conquer")
    party.play_until(lambda view: view["phase"] == "draw")
    mover = party.on_turn()
    server.wait(0.1)
    mover.do("move", seq=mover.state["seq"], move={"type": "draw"})
    assert mover.state["ms_left"] == 89_900


@pytest.mark.parametrize("game", GAMES)
def test_a_table_where_nobody_moves_is_played_to_its_end(server, game):
    host = MemoryParty(server, game, rules={"rounds": 1}, turn_seconds=5).host
    host.until(lambda: host.view["phase"] == "over")

    assert stand_in_moves(host)
    assert any(all(seat["away"] for seat in room["seats"]) for room in host.of_type("room")[-3:-1])


def test_a_seat_is_away_after_two_turns_in_a_row_until_its_player_is_back(server):
    party = MemoryParty(server, turn_seconds=75)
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


def test_cuts_calls_and_votes_have_clocks_where_turns_have_none(server):
    host = MemoryParty(server, "conquer", turn_seconds=None).host
    host.until(lambda: host.view["phase"] == "discard")

    clocks = {state["view"]["phase"]: state["ms_total"] for state in host.of_type("state")}
    assert clocks == {"cut": 15_000, "call": 20_000, "look": 60_000, "discard": None}
    assert not any(seat["away"] for seat in host.room["seats"])


def test_silence_accepts_a_claim(server):
    party = MemoryParty(server, rules={"referee": "players"}, turn_seconds=None)
    party.play_until(lambda view: view["phase"] == "play")
    mover = party.on_turn()
    claim = {"type": "capture", "card": mover.view["hand"][0], "cards": ["KD", "9D"]}
    mover.do("move", seq=mover.state["seq"], move=claim)
    assert mover.view["phase"] == "challenge"

    mover.until(lambda: mover.view["phase"] == "play")
    assert mover.view["captured_counts"][mover.seat] == 3


def test_a_bots_cut_waits_for_people_who_are_reading(server):
    host = MemoryParty(server, people=1, bots=["easy"], rules={"rounds": 3}).host
    while host.view["round"] == 1 or (host.view["phase"], host.view["waiting_on"]) != ("cut", [1]):
        if host.view["waiting_on"] == [0]:
            host.do("move", **host.next_move())
        else:
            host.receive()

    server.wait(20)
    host.catch_up()
    assert (host.view["phase"], host.state["ms_total"]) == ("cut", 30_000)
    host.do("read")
    assert host.receive(seconds=2)["view"]["phase"] == "play"


def test_any_seated_person_pauses_and_resumes(server):
    party = MemoryParty(server, turn_seconds=5, rules={"rounds": 10})
    host, guest = party.sockets
    guest.do("pause")
    assert MemoryPlayer(server).join(party.code).refusal("resume") == "not_seated"
    party.catch_up()
    seq = host.state["seq"]

    server.wait(60)
    mover = party.on_turn()
    assert mover.refusal("move", **mover.next_move()) == "paused"
    assert (mover.state["seq"], mover.state["ms_left"]) == (seq, None)
    assert mover.room["paused_by"] == guest.player.id

    host.do("resume")
    host.until(lambda: host.state["seq"] > seq)


def test_with_nobody_seated_connected_clocks_and_bots_pause(server):
    party = MemoryParty(server, people=1, bots=["easy"], turn_seconds=5, rules={"rounds": 10})
    spectator = MemoryPlayer(server).join(party.code)
    party.close()
    spectator.until(lambda: spectator.state["ms_left"] is None)
    seq = spectator.state["seq"]

    server.wait(60)
    spectator.catch_up()
    assert spectator.state["seq"] == seq

    party.reconnect()
    spectator.until(lambda: spectator.state["seq"] > seq)


def test_an_away_player_who_takes_their_seat_back_from_a_bot_is_waited_for(server):
    party = MemoryParty(server, turn_seconds=10)
    host, idler = party.sockets
    host.until(lambda: host.room["seats"][1]["away"])
    host.do("pause")
    host.do("add_bot", level="easy", seat=1)

    idler.do("sit")

    assert idler.room["seats"][1].items() >= {"id": idler.player.id, "away": False}.items()


def test_a_stand_in_moves_when_the_clock_runs_out_and_no_sooner(server):
    party = MemoryParty(server, turn_seconds=30)
    party.step()
    server.wait(29.9)
    party.catch_up()
    assert not stand_in_moves(party.host)

    server.wait(0.2)
    party.catch_up()
    assert len(stand_in_moves(party.host)) == 1


def test_a_player_who_turns_up_during_their_stand_ins_turn_gets_a_new_clock(server):
    party = MemoryParty(server, "conquer", turn_seconds=30)
    party.play_until(lambda view: view["phase"] == "draw")
    mover = party.on_turn()
    mover.until(lambda: stand_in_moves(mover))
    assert mover.view["waiting_on"] == [mover.seat]

    mover.do("back")
    assert mover.state["ms_left"] == 30_000
    server.wait(29)
    mover.catch_up()
    assert len(stand_in_moves(mover)) == 1


@pytest.mark.parametrize(("level", "searches"), [("normal", 0), ("hard", 1)])
def test_a_bot_pauses_before_its_move_and_only_a_hard_one_searches(server, level, searches):
    party = MemoryParty(server, people=1, bots=[level])
    party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [0])
    host, began, searched = party.host, server.clock.monotonic(), server.bot_pool.searches
    host.do("move", **host.next_move())

    assert host.receive()["view"]["waiting_on"] == [0]
    assert server.clock.monotonic() - began == pytest.approx(1.2)
    assert server.bot_pool.searches - searched == searches


def clocks_until_play(socket):
    socket.until(lambda: socket.view["phase"] == "discard")
    return {state["view"]["phase"]: state["ms_total"] for state in socket.of_type("state")}


@pytest.mark.parametrize(
    ("turn", "cut", "call", "look"),
    [(90, 90, 90, 90), (18, 18, 20, 60), (24 * 3600, 600, 600, 600)],
)
def test_a_newcomer_has_a_whole_turn_for_every_decision(server, turn, cut, call, look):
    server.has_newcomers = True
    host = MemoryParty(server, "conquer", turn_seconds=turn).host
    seconds = {"cut": cut, "call": call, "look": look, "discard": turn}
    assert clocks_until_play(host) == {phase: 1000 * each for phase, each in seconds.items()}


def test_a_newcomer_is_not_timed_where_turns_are_not_but_a_challenge_is(server):
    server.has_newcomers = True
    party = MemoryParty(server, rules={"referee": "players"}, turn_seconds=None)
    assert party.host.state["ms_total"] is None
    party.play_until(lambda view: view["phase"] == "challenge", "normal")
    assert party.host.state["ms_total"] == 8000


def test_a_vote_keeps_its_clock_when_the_newcomer_has_answered(server):
    party = MemoryParty(server, "conquer", start=False)
    server.has_newcomers = True
    party.sockets[1].close()
    party.sockets[1] = guest = party.players[1].join(party.code)
    party.start()
    assert [seat["new"] for seat in party.host.room["seats"]] == [False, True]
    party.play_until(lambda view: view["phase"] == "look")
    party.catch_up()
    server.wait(10)
    guest.do("move", seq=guest.state["seq"], move={"type": "keep"})
    assert (guest.view["waiting_on"], guest.state["ms_left"]) == ([0], 80_000)


def test_one_match_ends_being_new_to_that_game_alone(server):
    server.has_newcomers = True
    party = MemoryParty(server, rules={"rounds": 1})
    party.host.do("end_match")
    party.reconnect()
    party.start()
    assert party.host.room["seats"][1]["new"]

    party.finish()
    party.catch_up()
    assert not party.host.room["seats"][1]["new"]
    guest = party.players[1]
    rooms = {game: guest.join(guest.make_room(game)).room for game in GAMES}
    assert {game for game, room in rooms.items() if room["seats"][0]["new"]} == {"conquer"}
