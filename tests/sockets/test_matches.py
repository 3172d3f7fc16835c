"""Whole matches over real sockets, on both databases."""

import pytest

from engine.games import GAMES
from tests.harness.client import Player
from tests.harness.party import Party


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_stored_with_its_running_totals(each_server, game):
    party = Party(each_server, game, people=3, rules={"rounds": 2})
    view = party.finish("normal")

    rows = each_server.query(
        "SELECT round, seat, points, sum(points) OVER (PARTITION BY seat ORDER BY round)"
        f" FROM scores WHERE match_id = '{party.match_id}'"
    )
    first, second = view["scores"]
    assert sorted(rows) == [
        *((1, seat, first[seat], first[seat]) for seat in range(3)),
        *((2, seat, second[seat], view["totals"][seat]) for seat in range(3)),
    ]
    assert party.host.room["match"]["status"] == "finished"


@pytest.mark.parametrize("game", GAMES)
def test_one_person_plays_bots_of_every_level(server, game):
    party = Party(server, game, people=1, bots=["easy", "normal", "hard"], rules={"rounds": 1})
    assert len(party.finish("normal")["scores"]) == 1
    assert [seat["bot"] for seat in party.host.room["seats"][:4]] == [
        None,
        "easy",
        "normal",
        "hard",
    ]


def test_a_latecomer_sits_for_a_rematch_of_the_other_game(each_server):
    party = Party(each_server, rules={"rounds": 1})
    latecomer = Player(each_server, "Late")
    late = latecomer.join(party.code)
    assert late.refusal("sit") == "match_in_progress"
    party.finish()
    first_match, last_seq = party.match_id, party.host.state["seq"]

    late.do("sit")
    party.sockets.append(late)
    party.host.do("configure", game="conquer", rules={"rounds": 1})
    assert party.host.refusal("start") == "not_all_ready"
    party.start()

    assert party.match_id != first_match
    assert party.host.state["seq"] > last_seq
    assert party.on_turn().refusal("move", seq=last_seq, move={"type": "cut", "at": 5}) == "stale"
    assert len(party.finish("normal")["totals"]) == 3


@pytest.mark.parametrize("game", GAMES)
def test_a_restart_brings_back_the_same_table(start_server, database_url, game):
    server = start_server(database_url)
    party = Party(server, game, rules={"rounds": 2})
    party.play_until(lambda view: view["round"] == 2 and view["phase"] != "cut", "normal")
    party.catch_up()
    before = [(socket.state["seq"], socket.view) for socket in party.sockets]

    server.restart()
    assert party.host.close_code() == 1012
    party.reconnect()

    assert [(socket.state["seq"], socket.view) for socket in party.sockets] == before
    assert len(party.finish("normal")["scores"]) == 2


def test_a_move_that_was_taken_back_stays_undone_after_a_restart(start_server, database_url):
    server = start_server(database_url)
    party = Party(server, people=1, bots=["easy"], rules={"rounds": 1}, turn_seconds=None)
    while (before := party.on_turn().view)["phase"] != "play":
        party.step()
    party.step()
    party.on_turn().do("take_back", seq=party.host.state["seq"])

    server.restart()
    party.reconnect()

    assert party.host.view == before
    [scores] = party.finish("normal")["scores"]
    [player] = party.players
    record = player.get(f"/api/matches/{party.match_id}")
    assert (record["practice"], record["totals"]) == (True, scores)
    assert player.get("/api/players/me/bots")["items"] == []


def test_the_lobby_outlives_a_restart(start_server, database_url):
    server = start_server(database_url)
    party = Party(server, "conquer", bots=["hard"], start=False, turn_seconds=None)
    party.sockets[1].do("ready")
    party.host.do("lock", locked=True)
    party.catch_up()
    room = party.sockets[1].room

    server.restart()
    party.reconnect()

    assert party.sockets[1].room == room


def test_a_match_ended_early_is_decided_by_its_finished_rounds(each_server):
    party = Party(each_server)
    party.step()
    party.host.do("end_match")
    assert party.host.room["match"]["status"] == "abandoned"
    assert (party.host.view["phase"], party.host.view["winners"]) == ("over", [])

    party.start()
    party.play_until(lambda view: view["round"] == 2 and view["phase"] == "play")
    party.host.do("end_match")

    [scores] = party.host.view["scores"]
    history = party.players[1].get(f"/api/matches/{party.match_id}")
    assert (history["status"], history["totals"]) == ("finished", scores)
    assert history["winners"] == [seat for seat in (0, 1) if scores[seat] == max(scores)]


def test_real_timers_play_out_a_table_where_nobody_moves(start_server):
    host = Party(
        start_server(timings={"clock_scale": 0.01}), rules={"rounds": 1}, turn_seconds=5
    ).host
    host.until(lambda: host.view["phase"] == "over")
    assert any(state.get("stand_in") for state in host.of_type("state"))
