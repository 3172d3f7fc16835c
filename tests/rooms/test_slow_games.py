"""Clocks of hours and days, in rooms that are mostly out of memory."""

import itertools
from datetime import timedelta

import pytest

from app.admin.sweep import abandon_idle_matches, sweep_unplayed
from app.identity.accounts import set_banned
from app.rooms.hub import Hub
from app.rooms.store.rooms import set_closed
from tests.harness.memory import MemoryParty, MemoryPlayer
from tests.rooms.slow import DAY, HOUR, glance, live_through, moves_made, sleeping_party, waited_for


def peek(server, party):
    """As a spectator, whose coming does not show that a player is back."""
    return glance(MemoryPlayer(server, "Onlooker"), party.code)


def statements_during(server, action):
    statements = []
    server.database.file.set_trace_callback(statements.append)
    action()
    server.database.file.set_trace_callback(None)
    return [each for each in statements if each.split()[0] not in ("BEGIN", "COMMIT")]


def test_the_clock_keeps_its_time_through_a_restart_and_runs_out_once(server):
    party = sleeping_party(server)
    before, first = len(moves_made(server)), peek(server, party)
    live_through(server, 10 * HOUR)
    server.restart()
    server.wait(HOUR)
    state = peek(server, party).state
    assert state["ms_total"] == DAY * 1000
    assert state["ms_left"] == pytest.approx(first.state["ms_left"] - 11 * HOUR * 1000, abs=5)
    server.restart()
    live_through(server, state["ms_left"] / 1000 - 1)
    assert len(moves_made(server)) == before
    live_through(server, 60)
    assert moves_made(server)[before:] == [(first.view["waiting_on"][0], True)]
    assert not server.hub.live_rooms()


def test_a_deadline_that_passed_while_the_server_was_off_costs_one_turn(server):
    party = sleeping_party(server)
    before = len(moves_made(server))
    server.restart()
    server.wait(40 * DAY)
    long_after = server.clock.now() - timedelta(days=30)
    assert server.run(abandon_idle_matches(server.database, long_after)) == 0
    MemoryPlayer(server).make_room()
    assert server.run(sweep_unplayed(server.database, long_after)).rooms == 0
    live_through(server, 60)
    assert len(moves_made(server)) == before + 1
    assert peek(server, party).state["ms_left"] == (DAY - 60) * 1000


def test_a_restart_in_a_stand_ins_turn_finishes_it_and_counts_one_miss(server):
    party = sleeping_party(server, "conquer")
    live_through(server, DAY + 60)
    before, seat = len(moves_made(server)), peek(server, party).view["waiting_on"][0]
    while len(moves_made(server)) == before:
        live_through(server, max(0.1, peek(server, party).state["ms_left"] / 1000))
    assert peek(server, party).view["waiting_on"] == [seat]
    server.restart()
    live_through(server, 60)
    onlooker = peek(server, party)
    assert onlooker.view["waiting_on"] == [1 - seat]
    assert [each["away"] for each in onlooker.room["seats"]] == [False, False]


def test_a_player_who_returns_after_days_is_told_the_moves_that_they_missed(server):
    party = sleeping_party(server, bots=["easy"], turn_seconds=3 * DAY)
    live_through(server, 7 * DAY)
    server.restart()
    (recap,) = glance(party.players[0], party.code).of_type("recap")
    told = [(move["seat"], move["stand_in"]) for move in recap["moves"]]
    assert told == moves_made(server)
    assert {(0, True), (1, True), (2, False)} <= set(told[1:])
    assert [move["turn"] for move in recap["moves"]] == [False] + [True] * (len(told) - 1)


def test_three_nodes_wake_a_room_once(server):
    sleeping_party(server)
    hubs = [server.hub, Hub(server.services), Hub(server.services)]
    before, [(epoch,)] = len(moves_made(server)), server.query("SELECT epoch FROM rooms")
    live_through(server, DAY + 60, hubs)
    assert len(moves_made(server)) == before + 1
    # Once to say that the time is nearly up, and once when it is.
    assert server.query("SELECT epoch FROM rooms") == [(epoch + 2,)]


def test_a_node_takes_over_the_alarms_of_one_that_has_gone(server):
    other = Hub(server.services)
    server.run(other.wake_due_rooms())
    sleeping_party(server)
    before = len(moves_made(server))
    live_through(server, DAY, [other])
    assert len(moves_made(server)) == before + 1


def test_a_room_with_someone_in_it_is_left_to_its_node_even_if_it_is_late(server):
    party = sleeping_party(server)
    socket, other = party.players[0].join(party.code), Hub(server.services)
    epoch = server.query("SELECT epoch FROM rooms")
    server.poll()
    server.query("UPDATE rooms SET wake_at = '2020-01-01 00:00:00.000000'")
    live_through(server, 30, [other])
    assert server.query("SELECT epoch FROM rooms") == epoch
    socket.do("back")


def test_an_alarm_outlasts_an_outage(server, caplog):
    # Or the log's throttle would hold this line back from the next test that looks for it.
    caplog.set_level("ERROR", logger="app")
    party = MemoryParty(server, turn_seconds=DAY, people=1, bots=["easy"] * 3)
    party.close()
    before, server.database.is_down = len(moves_made(server)), True
    server.wait(60)
    assert not server.hub.live_rooms()
    server.database.is_down = False
    live_through(server, 60)
    assert len(moves_made(server)) > before
    assert peek(server, party).view["waiting_on"] == [0]


def test_sleeping_games_cost_one_query_an_hour(server):
    for _ in range(3):
        sleeping_party(server)
    server.restart()

    def idle():
        for _ in range(20):
            server.poll()
            live_through(server, 300)

    assert len(statements_during(server, idle)) == 2


def test_a_room_that_the_operator_has_closed_is_not_woken(server):
    sleeping_party(server)
    [(room, alarm)] = server.query("SELECT id, wake_at FROM rooms")
    moves = moves_made(server)
    server.run(set_closed(server.database, room, True))
    [(epoch,)] = server.query("SELECT epoch FROM rooms")
    live_through(server, 2 * DAY)
    assert server.query("SELECT epoch, wake_at FROM rooms") == [(epoch, None)]
    assert moves_made(server) == moves

    server.run(set_closed(server.database, room, False))
    assert server.query("SELECT wake_at FROM rooms") == [(alarm,)]
    live_through(server, 2 * HOUR)
    assert len(moves_made(server)) == len(moves) + 1


def test_a_banned_player_gets_no_reminder(server):
    host, banned, friend = (MemoryPlayer(server, name) for name in ("Ada", "Bisi", "Chala"))
    code = host.make_room(turn_seconds=DAY)
    phones = [server.push.subscribe(player) for player in (banned, friend)]
    for player in (banned, friend):
        glance(player, code)
    server.run(set_banned(server.database, banned.id, True))
    host.join(code).do("call_table")
    server.wait(10)
    assert [phone.kinds for phone in phones] == [[], ["call"]]


def test_a_live_games_move_is_one_row(server):
    party = MemoryParty(server)
    party.play_until(lambda view: view["phase"] == "play")
    writes = [each for each in statements_during(server, party.step) if "SELECT" not in each]
    assert [each.split()[:3] for each in writes] == [["INSERT", "INTO", "journal"]]


def test_a_pause_holds_the_time_left(server):
    party = sleeping_party(server)
    live_through(server, 5 * HOUR)
    socket = party.players[0].join(party.code)
    left, before = socket.state["ms_left"], len(moves_made(server))
    socket.do("pause")
    socket.close()
    live_through(server, 3 * DAY)
    assert server.query("SELECT wake_at FROM rooms") == [(None,)]
    socket = party.players[1].join(party.code)
    socket.do("resume")
    assert (socket.state["ms_left"], len(moves_made(server))) == (left, before)


@pytest.mark.parametrize("game", ["elewenjewe", "conquer"])
def test_the_deal_takes_moments_and_bots_need_no_audience(server, game):
    party = sleeping_party(server, game, bots=["easy", "hard"])
    view = peek(server, party).view
    assert view["phase"] in ("play", "draw", "discard")
    assert view["waiting_on"] in ([0], [1])


def test_a_stand_in_judges_an_offline_players_hand_in_a_vote(server):
    party = MemoryParty(server, "conquer", turn_seconds=DAY)
    party.play_until(lambda view: view["phase"] == "look")
    party.host.do("move", seq=party.host.state["seq"], move={"type": "monte"})
    before = len(moves_made(server))
    party.sockets[1].close()
    server.wait(2)
    assert moves_made(server)[before] == (1, True)


def test_being_offline_costs_nothing_in_the_lobby(server):
    party = MemoryParty(server, "conquer", turn_seconds=3 * DAY, rules={"packs": 1}, start=False)
    (ada, bisi), waiter = party.players, MemoryPlayer(server, "Chala")
    party.sockets[1].do("ready")
    socket = waiter.join(party.code)
    socket.do("queue")
    socket.close()
    party.close()
    live_through(server, 9 * DAY)
    socket = bisi.join(party.code)
    server.wait(2 * HOUR)
    socket.catch_up()
    assert (socket.room["host"], socket.room["queue"][0]["id"]) == (ada.id, waiter.id)
    assert MemoryPlayer(server, "Dayo").join(party.code).refusal("sit") == "table_full"
    socket.close()
    live_through(server, DAY)
    ada.join(party.code).do("start")


def test_a_seat_is_safe_until_its_player_has_missed_two_turns(server):
    party = sleeping_party(server)
    ada = party.players[0]
    for _ in range(2):
        host = ada.join(party.code)
        server.wait(2 * HOUR)
        if host.view["waiting_on"] == [0]:
            host.do("move", **host.next_move("easy"))
        host.catch_up()
        assert not host.room["seats"][1]["replaceable"]
        assert host.refusal("add_bot", level="easy", seat=1) == "player_present"
        host.close()
        live_through(server, DAY + 60)
        server.restart()
    host = ada.join(party.code)
    assert host.room["seats"][1]["away"]
    assert host.room["seats"][1]["replaceable"]
    host.do("move", **host.next_move("easy"))
    host.close()
    live_through(server, 60)
    assert moves_made(server)[-1] == (1, True)
    assert not glance(party.players[1], party.code).room["seats"][1]["away"]
    assert not peek(server, party).room["seats"][1]["away"]


def test_with_everyone_away_each_turn_takes_its_time(server):
    party = sleeping_party(server, people=1, bots=["easy"])
    before = len(moves_made(server))
    live_through(server, 4 * DAY + HOUR)
    assert moves_made(server)[before:].count((0, True)) == 4
    assert peek(server, party).room["deserted"]


def test_an_open_table_seats_an_offline_newcomer_and_goes_on_unwatched(server):
    party = MemoryParty(server, turn_seconds=DAY, rules={"rounds": 2}, start=False)
    party.host.do("set_table", open_table=True)
    party.start()
    newcomer = MemoryPlayer(server, "Chala")
    socket = newcomer.join(party.code)
    socket.do("queue")
    socket.close()
    server.wait(2 * HOUR)
    party.finish()
    party.close()
    server.restart()
    live_through(server, 120)
    assert server.query("SELECT last_seq FROM parts ORDER BY first_seq")[1] == (None,)
    socket = glance(newcomer, party.code)
    assert (socket.view["phase"], socket.seat is None) == ("play", False)


def test_the_players_cannot_referee_a_slow_game(server):
    host = MemoryParty(server, rules={"referee": "players"}, start=False).host
    assert host.refusal("configure", turn_seconds=12 * HOUR) == "too_slow_to_referee"
    host.do("configure", turn_seconds=3 * DAY, rules={})
    assert host.refusal("configure", rules={"referee": "players"}) == "too_slow_to_referee"
    assert host.refusal("configure", turn_seconds=3 * DAY + 1) == "bad_message"


@pytest.mark.parametrize("game", ["elewenjewe", "conquer"])
def test_a_match_played_one_at_a_time_sends_each_reminder_once(server, game):
    party = MemoryParty(server, game, bots=["normal"], turn_seconds=DAY, rules={"rounds": 2})
    phones = [server.push.subscribe(player) for player in party.players]
    party.close()
    expected = [[], []]
    for turn in itertools.count():
        if turn % 5 == 1:
            server.restart()
        live_through(server, 300)
        if server.query("SELECT status FROM matches") == [("finished",)]:
            break
        seat = waited_for(server)
        expected[seat].append("turn")
        if turn in (2, 4):
            live_through(server, 21 * HOUR)
            server.restart()
            expected[seat].append("time")
        assert [phone.kinds for phone in phones] == expected
        if turn == 4:
            live_through(server, 3 * HOUR - 290)
            continue
        socket = party.players[seat].join(party.code)
        while socket.view["waiting_on"] == [seat] and socket.view["phase"] != "cut":
            socket.do("move", **socket.next_move("normal"))
        socket.close()
    assert turn > 10
    assert [phone.kinds for phone in phones] == expected
    assert server.query("SELECT wake_at FROM rooms") == [(None,)]
