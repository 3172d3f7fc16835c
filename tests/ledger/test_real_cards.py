"""A match with real cards through the routes of history, on each database."""

import csv
from collections import Counter

from tests.harness.party import Party
from tests.ledger.matches import people


def test_every_route_tells_the_same_story_of_real_cards(each_server):
    [ada] = people(each_server, "Ada")
    code = ada.make_room("conquer")
    socket = ada.join(code)
    iya = socket.do("add_name", key="1", name="=Iya")["answer"]["id"]
    wrong = socket.do("score_round", key="1", scores={ada.id: 1, iya: -1})["answer"]["id"]
    socket.do("score_round", key="2", scores={iya: 1, ada.id: -1}, after=wrong)
    socket.do("score_round", key="3", scores={ada.id: -2, iya: 2}, corrects=wrong, double=True)
    for key, points in (("4", 7), ("5", 90)):
        adjusted = socket.do("adjust", key=key, player_id=iya, points=points, note="Book")
    socket.do("strike", entry_id=adjusted["answer"]["id"])

    room = f"/api/rooms/{code}"
    [game] = ada.get(f"{room}/tally")["items"]
    assert {line["id"]: line["points"] for line in game["players"]} == {iya: 10, ada.id: -3}
    rows = list(csv.DictReader(ada.request("GET", f"{room}/tally.csv").text.splitlines()))
    sums = Counter()
    for row in rows:
        sums[row["name"]] += int(row["points"] or 0)
    assert sums == {"'=Iya": 10, "Ada": -3}
    assert sorted(int(row["struck_points"]) for row in rows if row["struck_by"]) == [-1, 1, 90]
    marks = {(row["real_cards"], row["entered_by"]) for row in rows if row["kind"] == "round"}
    assert marks == {("yes", "Ada")}

    [match] = ada.get("/api/matches")["items"]
    assert (match["real_cards"], match["doubles"]) == (True, [True, False])
    on_pad = [each for each in ada.get(f"{room}/pad")["match"]["entries"] if not each["struck"]]
    scored = [{score["id"]: score["points"] for score in each["scores"]} for each in on_pad]
    assert scored == [{ada.id: -2, iya: 2}, {ada.id: -1, iya: 1}]
    assert ada.get(f"/api/matches/{wrong}/export") == match | {"rounds": []}
    assert ada.request("GET", f"/api/matches/{wrong}/rounds/1").json()["code"] == "no_replay"
    [mine] = csv.DictReader(ada.request("GET", "/api/players/me/matches.csv").text.splitlines())
    assert (mine["result"], mine["total"], mine["real_cards"]) == ("lost", "-3", "yes")
    asked = each_server.http.post(f"{room}/sign-in-requests", json={"player_id": iya})
    assert asked.json()["code"] == "no_such_member"

    [grace] = people(each_server, "Grace")
    grace.join(code).catch_up()
    socket.do("pass_on", former_id=iya, player_id=grace.id)
    [hers] = grace.get("/api/matches")["items"]
    assert (hers["lines"][0]["id"], hers["lines"][0]["result"]) == (grace.id, "won")


def test_names_are_renamed_and_removed_in_each_database(each_server):
    party = Party(each_server, "conquer", people=1, start=False)
    host, [me] = party.host, party.players
    iya, oops = (host.do("add_name", key=each, name=each)["answer"]["id"] for each in "ab")
    host.do("score_round", key="one", scores={iya: 1, me.id: -1})
    host.do("edit_name", player_id=iya, name="Ìyá")
    assert host.refusal("remove_name", player_id=iya) == "name_in_use"
    host.do("remove_name", player_id=oops)
    members = me.get(f"/api/rooms/{party.code}/members")["items"]
    assert [each["name"] for each in members] == [me.name, "Ìyá"]
