"""All that a private room's code gives is for its members."""

import re

import pytest
from fastapi import FastAPI

from app.routes import ROUTERS
from tests.admin.test_admin import admin
from tests.harness.client import Player
from tests.ledger.matches import gather, let_win, people, refusal

# What leads to the door. Any other route that takes a room's code must refuse an outsider.
FOR_OUTSIDERS = {
    "GET /r/{code}",
    "POST /r/{code}",
    "GET /join",
    "GET /me/arrive",
    "GET /learn/{game}",
    "GET /rules/{game}",
    "POST /api/rooms/{code}/sign-in-requests",
}
SECRETS = ("Zainab", "Yohannes", "Lekki")
DOORS = {"lock": {"locked": False}, "newcomers_knock": {"on": False}}


def private_room(server, door="lock"):
    party = gather(people(server, *SECRETS[:2]))
    let_win(party, 1)
    party.host.do("set_table", name="Lekki Fridays", call_url="https://meet.example/Lekki")
    party.host.do(door)
    return party


def merged(server, player):
    """Whom they become. A room that is not in memory still has their old id."""
    heir = Player(server, "Heir")
    link = heir.request("POST", "/api/players/me/transfer").json()
    merging = {"code": link["code"], "merge": True}
    player.request("POST", "/api/passes/use", json=merging).raise_for_status()
    return heir


def routes_with_a_code():
    """Pages too, which the published schema leaves out."""
    app = FastAPI()
    for route in (each for router in ROUTERS for each in router.routes):
        for method in getattr(route, "methods", set()) & {"GET", "POST", "PUT", "PATCH", "DELETE"}:
            name = f"{method} {route.path}"
            app.add_api_route(route.path, route.endpoint, methods=[method], operation_id=name)
    for path, methods in app.openapi()["paths"].items():
        for method, spec in methods.items():
            if {each["name"] for each in spec.get("parameters", ())} & {"room", "code"}:
                yield method.upper(), path


# A route reads its body before it looks for the room. Give a new one a body that it accepts.
BODY = {"name": "Zainab", "format": "league"}
BODY |= {"local_time": "2027-03-02T19:30", "time_zone": "Africa/Lagos"}


@pytest.mark.parametrize("door", DOORS)
def test_no_route_shows_an_outsider_anything_of_a_private_room(server, door):
    party, routes = private_room(server, door), list(routes_with_a_code())
    removed, code = party.players[1], party.code
    party.host.do("remove", player_id=removed.id)
    assert {" ".join(each) for each in routes} > FOR_OUTSIDERS | {"GET /api/matches"}

    for headers in ({}, Player(server).headers, removed.headers):
        for method, path in routes:
            filled = path.replace("{code}", code).replace("{game}", "elewenjewe")
            server.http.cookies.clear()
            answer = server.http.request(
                method,
                re.sub(r"{\w+}", "1", filled),
                params={"room": code, "code": code},
                headers=headers,
                json=None if method == "GET" else BODY,
            )
            assert not re.search("Zainab|Lekki", answer.text), path
            if f"{method} {path}" not in FOR_OUTSIDERS:
                unknown = [] if headers else [(401, "not_signed_in")]
                assert refusal(answer) in [(403, "room_private"), *unknown], path
            else:
                assert answer.status_code in (200, 201, 204, 303, 422, 429), path
    assert "Elewenjewe" not in server.http.get(f"/r/{code}").text
    assert server.http.get(f"/api/matches/{party.match_id}").status_code == 200

    party.host.do(door, **DOORS[door])
    assert "Zainab" in server.http.get(f"/api/rooms/{code}/tally").text


def test_a_member_who_was_out_when_it_was_locked_still_reads_it(each_server):
    party = private_room(each_server, "newcomers_knock")
    party.sockets[1].do("leave")
    party.host.catch_up()
    party.sockets[1].close()
    party.host.until(lambda: not party.host.room["spectators"])
    party.host.do("lock")
    assert party.players[1].get(f"/api/rooms/{party.code}/tally")["items"]


def test_neither_a_rooms_name_nor_a_merge_gets_a_removed_member_back_in(each_server):
    party = private_room(each_server)
    host, removed = party.players
    assert removed.get("/api/matches", q="lekki")["items"]
    party.host.do("remove", player_id=removed.id)
    party.close()
    heir = merged(each_server, removed)

    assert refusal(heir.request("GET", f"/api/rooms/{party.code}/tally")) == (403, "room_private")
    assert refusal(heir.request("GET", f"/api/matches?q={party.code}")) == (403, "room_private")
    assert heir.get("/api/matches", q="lekki")["items"] == []
    assert heir.get("/api/players/me/rooms")["items"] == []
    assert host.get("/api/matches", q="lekki")["items"]


def test_a_closed_room_is_neither_listed_nor_found_by_its_name(server):
    party = private_room(server)

    def found_after(command):
        admin(server, command, party.code)
        paths = ("/api/matches?q=lekki", "/api/players/me/rooms")
        return [len(party.players[0].request("GET", path).json()["items"]) for path in paths]

    assert found_after("close") == [0, 0]
    assert found_after("reopen") == [1, 1]


def test_a_puzzle_shows_only_those_who_are_still_in_a_room_together(each_server):
    party = gather(people(each_server, "Ada", "Bisi", "Chala"))
    ada, bisi, chala = party.players
    puzzle = ada.get("/api/puzzles/daily", game="elewenjewe", date="2024-01-02")
    path = f"/api/puzzles/{puzzle['id']}"
    for player in party.players:
        player.request("POST", f"{path}/solution").raise_for_status()

    def shown_to(*players):
        found = (player.get(f"{path}/result")["friends"] for player in players)
        return [" ".join(sorted(each["name"] for each in friends)) for friends in found]

    party.host.do("lock")
    party.host.do("remove", player_id=bisi.id)
    assert shown_to(ada, bisi) == ["Chala", ""]
    party.host.do("readmit", player_id=bisi.id)
    assert shown_to(ada, bisi) == ["Bisi Chala", "Ada Chala"]

    party.host.do("remove", player_id=bisi.id)
    admin(each_server, "close", party.code)
    assert shown_to(ada, chala) == ["", ""]
    assert party.host.close_code() == 4001
    admin(each_server, "reopen", party.code)
    heir = merged(each_server, bisi)
    assert shown_to(ada, heir) == ["Chala", ""]
    heir.join(chala.make_room())
    assert shown_to(ada, heir, chala) == ["Chala", "Chala", "Ada Heir"]


def test_a_second_browser_types_its_name(server):
    names = ("Ọlá  Obi", "Adé", "Adè", "Bisi", "Bisi")
    players = people(server, *names)
    party = gather(players)
    party.host.do("lock")

    def asks(name):
        path = f"/api/rooms/{party.code}/sign-in-requests"
        return server.http.post(path, json={"name": name}).json()

    for typed, number in ((" ola obi", 0), ("ADÈ", 2), ("bisi (2)", 4)):
        asked = asks(typed)
        [waiting] = players[number].get("/api/players/me/sign-in-requests")["items"]
        assert asked["number"] in waiting["numbers"]
    assert asks("Ade")["code"] == "several_members"
    assert asks("Chala")["code"] == asks("")["code"] == "no_such_member"
