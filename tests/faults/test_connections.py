"""Lag, lost sockets, second tabs and clients that stop reading, over both transports."""

import signal
import sys
import time

import pytest

from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.stalled import StalledClient
from tests.harness.transports import over
from tests.harness.waiting import until

# 2 KB as JSON.
LONG_LINE = "🃏" * 500


@pytest.fixture
def server(socket_server):
    return socket_server


def test_three_taps_under_lag_make_one_move(server):
    party = Party(server, "conquer")
    party.play_until(lambda view: view["phase"] == "look")
    party.play_until(lambda view: view["phase"] == "draw")
    mover = party.on_turn()
    mover.do("move", seq=mover.state["seq"], move={"type": "draw"})
    tap = {"seq": mover.state["seq"], "move": {"type": "discard", "card": mover.view["hand"][0]}}

    taps = [mover.post("move", **tap) for _ in range(3)]

    assert [mover.answer_to(each).get("code") for each in taps] == [None, "stale", "stale"]
    assert mover.state["seq"] == tap["seq"] + 1


def test_a_move_in_flight_at_a_disconnect_is_played_once(server):
    party = Party(server)
    party.step()
    for _ in range(6):
        mover = party.on_turn()
        move = mover.next_move()
        mover.post("move", **move)
        mover.wire.close_socket()

        party.reconnect()
        again = party.sockets[mover.seat]

        assert again.send("move", **move).get("code") in (None, "stale")
        party.catch_up()
        assert again.state["seq"] == move["seq"] + 1


def test_answers_to_one_vote_all_count(server):
    party = Party(server, "conquer", people=3)
    party.play_until(lambda view: view["phase"] == "look")
    party.catch_up()
    seq = party.host.state["seq"]

    party.sockets[1].do("move", seq=seq, move={"type": "keep"})
    party.sockets[2].do("move", seq=seq, move={"type": "monte"})

    # The host has been waited on all along, but is now asked something else.
    assert party.host.refusal("move", seq=seq, move={"type": "vote", "agree": True}) == "stale"
    for voter in party.sockets[:2]:
        voter.do("move", seq=seq + 2, move={"type": "vote", "agree": True})
    assert party.sockets[1].view["phase"] == "cut"


@pytest.mark.parametrize("ahead", [1, 2**62, -1000])
def test_a_seq_that_never_was_is_stale(server, ahead):
    mover = Party(server).on_turn()
    move = mover.next_move()
    assert mover.refusal("move", seq=move["seq"] + ahead, move=move["move"]) == "stale"


def test_two_tabs_both_stay_current_and_either_may_move(server):
    party = Party(server)
    host, guest = party.sockets
    second_tab = party.players[1].join(party.code)
    for tab in (second_tab, guest, second_tab):
        party.play_until(lambda view: view["waiting_on"] == [1])
        tab.catch_up()
        tab.do("move", **tab.next_move())
        party.catch_up()
        second_tab.catch_up()
        assert (second_tab.state["seq"], second_tab.view) == (guest.state["seq"], guest.view)

    guest.close()
    second_tab.catch_up()
    host.catch_up()
    assert host.room["seats"][1]["connected"]
    second_tab.close()
    host.until(lambda: not host.room["seats"][1]["connected"])


@pytest.mark.parametrize(
    ("lines", "send_deadline"), [(500, 3600), (120, 0.5)], ids=["by size", "by time"]
)
def test_a_client_that_stops_reading_is_dropped(start_server, transport, lines, send_deadline):
    party = Party(start_server(**over(transport, send_deadline=send_deadline)), rules={"rounds": 1})
    host = party.host
    with StalledClient(Player(party.server), party.code):
        host.until(lambda: host.room["spectators"])
        for _ in range(lines):
            host.do("chat", text=LONG_LINE)

        assert len(party.finish()["scores"]) == 1
        # Sooner than a missed ping would drop it.
        while host.room["spectators"]:
            host.receive(seconds=10)


def test_sigterm_ends_the_server_despite_a_stalled_client(start_server, database_url, transport):
    server = start_server(database_url, **over(transport, send_deadline=3600))
    party = Party(server, bots=["hard"])
    party.play_until(lambda view: view["hand_counts"][2] == 3)
    with StalledClient(Player(server), party.code):
        party.host.until(lambda: party.host.room["spectators"])
        for _ in range(120):
            party.host.do("chat", text=LONG_LINE)
        mover = party.on_turn()
        mover.post("move", **mover.next_move())
        asked_at = time.monotonic()

        # Stock uvicorn ends by sending itself the signal again.
        assert server.stop() == (0 if transport == "fast" else -signal.SIGTERM)

    assert time.monotonic() - asked_at < 5
    assert mover.close_code() == 1012
    assert server.query("SELECT max(seq) FROM journal")[0][0] >= mover.state["seq"]


def test_sigterm_ends_the_server_in_the_middle_of_a_query(start_server):
    server = start_server(command=[sys.executable, "-m", "tests.faults.busy_server"])
    until(lambda: "The query begins." in server.log)
    assert server.stop() == 0
