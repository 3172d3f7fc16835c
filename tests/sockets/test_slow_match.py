"""Slow games on real servers, databases and sockets."""

import json
from datetime import datetime, timedelta

from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.push_service import PushService
from tests.harness.waiting import until
from tests.rooms.slow import DAY, HOUR, moves_made, waited_for

QUICK = {"poll_interval": 0.05, "alarm_grace": 0.2}


def skip_ahead(nodes, hours):
    """Restarts the nodes with everything that they stored that much older."""
    for node in nodes:
        node.stop()
    [(stored,)] = node.query("SELECT CAST(lobby AS TEXT) FROM rooms")
    lobby = json.loads(stored)
    clock = lobby["clock"]
    for part, name in ((clock["turn"], "due_at"), (clock, "wake_at")):
        earlier = datetime.fromisoformat(part[name]) - timedelta(hours=hours)
        part[name] = earlier.isoformat(" ")
    node.query(f"UPDATE rooms SET lobby = '{json.dumps(lobby)}', wake_at = '{clock['wake_at']}'")
    node.query("UPDATE room_members SET connected = false")
    for node in nodes:
        node.start(wait=False)
    for node in nodes:
        node.wait_until_up()


def test_a_slow_match_is_played_to_its_end_one_player_at_a_time(start_server, database_url):
    with PushService() as push:
        count = 1 if database_url.startswith("sqlite") else 2
        nodes = [start_server(database_url, env=push.env, timings=QUICK) for _ in range(count)]
        party = Party(nodes[0], turn_seconds=DAY, rules={"rounds": 1}, start=False)
        party.sockets[1].do("ready")
        party.sockets[1].do("chat", text="Until tomorrow", key="bye")
        party.sockets[1].close()
        party.host.until(lambda: not party.host.room["seats"][1]["connected"])
        party.host.do("start")
        party.host.close()
        until(lambda: moves_made(nodes[0]), "the cut")
        nodes[0].restart()
        phones = [push.subscribe(player) for player in party.players]
        expected = [[], []]

        def is_reminded(seat, kind):
            expected[seat].append(kind)
            phones[seat].wait_for(len(expected[seat]))
            assert [phone.kinds for phone in phones] == expected

        seat = waited_for(nodes[0])
        skip_ahead(nodes, hours=21)
        is_reminded(seat, "time")
        skip_ahead(nodes, hours=4)
        is_reminded(1 - seat, "turn")
        assert moves_made(nodes[0])[1:] == [(seat, True)]

        while True:
            seat = 1 - seat
            socket = party.players[seat].join(party.code, nodes[0])
            socket.until(lambda s=socket: sum(each["connected"] for each in s.room["seats"]) == 1)
            assert (DAY - HOUR) * 1000 < socket.state["ms_left"] <= DAY * 1000
            socket.do("move", **socket.next_move())
            socket.close()
            if socket.view["phase"] == "over":
                break
            is_reminded(1 - seat, "turn")
        assert [line["text"] for line in socket.of_type("chat_log")[0]["lines"]] == [
            "Until tomorrow"
        ]
        assert sum(stand_in for _, stand_in in moves_made(nodes[0])[1:]) == 1
        for node in nodes:
            node.stop()
        assert [phone.kinds for phone in phones] == expected


def test_home_lists_the_games_that_wait_for_me_by_their_deadlines(each_server):
    ada, codes = Player(each_server), {}
    for seconds in (DAY, 12 * HOUR, 3 * DAY, None):
        codes[seconds] = ada.make_room(turn_seconds=seconds)
        socket = ada.join(codes[seconds])
        socket.do("add_bot", level="easy")
        socket.do("start")
        socket.until(lambda socket=socket: socket.view["waiting_on"] == [0])
        if socket.view["phase"] == "cut":
            socket.do("move", **socket.next_move())
            socket.until(lambda socket=socket: socket.view["waiting_on"] == [0])
        socket.close()
    rooms = ada.get("/api/players/me/memberships")["items"]
    assert [room["code"] for room in rooms] == [
        codes[key] for key in (12 * HOUR, DAY, 3 * DAY, None)
    ]
    assert [room["ms_left"] and round(room["ms_left"] / 1000 / HOUR) for room in rooms] == [
        12,
        24,
        72,
        None,
    ]


def test_a_slow_room_cannot_be_made_with_players_as_referees(server):
    wanted = {"game": "elewenjewe", "rules": {"referee": "players"}, "turn_seconds": DAY}
    answer = Player(server).request("POST", "/api/rooms", json=wanted)
    assert (answer.status_code, answer.json()["code"]) == (422, "too_slow_to_referee")
