"""Players, games and rooms over HTTP."""

import pytest

from engine import Match
from tests.harness.client import Player
from tests.harness.party import Party


def test_every_preset_on_offer_starts_a_match(server):
    games = server.http.get("/api/games").json()

    assert [game["id"] for game in games] == ["elewenjewe", "conquer"]
    for game in games:
        assert (game["min_players"], game["max_players"]) == (2, 5)
        for rules in game["presets"].values():
            assert Match.start(game["id"], 2, rules).rules == rules
            assert rules.keys() == game["rules_schema"]["properties"].keys()
    assert [game["max_players_with"] for game in games] == [
        [{"rule": "six_players", "value": True, "max_players": 6}],
        [{"rule": "packs", "value": 1, "max_players": 2}],
    ]


def test_a_name_comes_back_as_it_was_stored(each_server):
    player = Player(each_server, " Ọláolúwa አበበ 🃏 ")
    assert player.get("/api/players/me") == {"id": player.id, "name": "Ọláolúwa አበበ 🃏"}


def test_the_invite_link_carries_the_address_that_was_asked(server):
    player = Player(server)
    tunnel = {"X-Forwarded-Host": "cards.example", "X-Forwarded-Proto": "https"}
    for headers, site in (({}, server.url), (tunnel, "https://cards.example")):
        answer = server.http.post(
            "/api/rooms", json={"game": "conquer"}, headers=player.headers | headers
        )
        assert answer.json()["invite_url"] == f"{site}/r/{answer.json()['code']}"


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"rules": {"rounds": 21}}, "bad_rules"),
        ({"rules": {"esun": True}}, "bad_rules"),
        ({"turn_seconds": 4}, "bad_request"),
        ({"turn_seconds": 3 * 24 * 3600 + 1}, "bad_request"),
        ({"turn_seconds": "90"}, "bad_request"),
        ({"name": "x" * 61}, "too_long"),
        ({"name": "a\0"}, "bad_text"),
        ({"open_table": "yes"}, "bad_request"),
    ],
)
def test_a_room_that_cannot_be_is_refused(server, wanted, code):
    answer = Player(server).request("POST", "/api/rooms", json={"game": "conquer"} | wanted)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_the_next_match_of_an_open_table_replays_with_the_dealer_it_was_given(each_server):
    party = Party(each_server, people=3, rules={"rounds": 2}, name=" Friday ", open_table=True)
    room, first = each_server.http.get(f"/api/rooms/{party.code}").json(), party.match_id
    assert (room["name"], room["open_table"]) == ("Friday", True)
    leaver = party.sockets[2]
    leaver.do("leave", after_round=True)
    party.finish()
    party.sockets.remove(leaver)
    for socket in party.sockets:
        socket.do("read")
    party.host.until(lambda: party.host.view["phase"] != "over")
    dealer = party.host.view["dealer"]
    party.sockets[1].do("leave")
    party.sockets[1].do("sit")
    totals = party.finish()["totals"]

    replay = leaver.player.get(f"/api/matches/{party.match_id}/rounds/1")
    assert party.match_id != first
    assert (replay["deals"][0]["dealer"], replay["steps"][-1]["view"]["totals"]) == (dealer, totals)


def test_a_code_shows_its_room_however_it_is_typed(server):
    party = Party(server, start=False)
    typed = "-".join(party.code.lower()).replace("0", "o").replace("1", "l")

    room = server.http.get(f"/api/rooms/{typed}").json()

    assert (room["code"], room["host_name"]) == (party.code, "Ada")
    assert (room["status"], room["free_seats"]) == ("lobby", 3)
    assert party.players[0].connect(typed).close_code() == 4404
    party.start()
    assert server.http.get(f"/api/rooms/{typed}").json()["status"] == "playing"


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/api/rooms/AAAAAAAAAAAA", 404, "no_such_room"),
        ("GET", "/api/rooms/%00", 404, "no_such_room"),
        ("GET", "/api/nothing", 404, "not_found"),
        ("PUT", "/api/games", 405, "wrong_method"),
    ],
)
def test_every_error_has_a_code_and_a_message(server, method, path, status, code):
    answer = server.http.request(method, path)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert answer.json()["message"]
