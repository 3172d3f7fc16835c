"""Being oneself in another browser, and one's rooms as any node sees them."""

import pytest

from app.platform import limits
from tests.harness.waiting import until
from tests.identity.test_identity import ME, merge, new_pass, use
from tests.ledger.matches import gather, people, refusal

KEY = "a key of this browser's"


def ask(server, code, player):
    return server.http.post(f"/api/rooms/{code}/sign-in-requests", json={"player_id": player.id})


def status(server, asked):
    answer = server.http.post("/api/sign-in-requests/check", json={"code": asked["code"]})
    return answer.json()["status"]


def waiting(player):
    return player.get(f"{ME}/sign-in-requests")["items"]


def answer(player, request, number):
    return player.request("PUT", f"{ME}/sign-in-requests/{request['id']}", json={"number": number})


def my_rooms(player):
    return {room["code"]: room for room in player.get(f"{ME}/memberships")["items"]}


def test_two_nodes_pass_on_a_request_a_sign_out_and_who_is_there(start_server, postgres_url):
    here, there = start_server(postgres_url), start_server(postgres_url)
    ada, bisi = people(here, "Ada", "Bisi")
    code = bisi.make_room()
    ada.join(code).close()
    phone = ada.join(ada.make_room(), there)
    bisi.join(code, there)
    until(lambda: my_rooms(ada)[code]["people"][0]["connected"])

    asked = ask(here, code, ada).json()
    phone.until(lambda: phone.of_type("sign_in_requests"))
    [request] = phone.of_type("sign_in_requests")[0]["items"]
    assert len(set(request["numbers"])) == 3 and asked["number"] in request["numbers"]
    assert refusal(use(here, asked["code"])) == (404, "no_such_pass")
    assert refusal(answer(bisi, request, asked["number"])) == (404, "no_such_request")
    for _ in range(2):
        assert answer(ada, request, asked["number"]).json() == {"status": "approved"}
    phone.until(lambda: not phone.of_type("sign_in_requests")[-1]["items"])

    assert status(there, asked) == "approved"
    arrived = use(there, asked["code"]).json()
    assert arrived["id"] == ada.id
    ada.headers = {"Authorization": f"Bearer {arrived['token']}"}
    chrome = ada.join(phone.code, there)
    assert ada.request("DELETE", f"{ME}/other-devices").status_code == 204
    assert phone.close_code() == 4401
    chrome.do("chat", text="Still here")


def test_a_stranger_gets_one_guess_and_can_ask_only_a_few_times(each_server):
    ada, outsider = people(each_server, "Ada", "Outsider")
    code, other = ada.make_room(), ada.make_room()
    assert refusal(ask(each_server, code, outsider)) == (404, "no_such_member")

    asked = ask(each_server, code, ada).json()
    [request] = waiting(ada)
    wrong = next(number for number in request["numbers"] if number != asked["number"])
    assert answer(ada, request, wrong).json() == {"status": "mismatched"}
    assert refusal(answer(ada, request, asked["number"])) == (404, "no_such_request")
    assert refusal(use(each_server, asked["code"])) == (404, "no_such_pass")
    for _ in range(limits.SIGN_IN_REQUESTS_PER_HOUR - 1):
        assert ask(each_server, code, ada).status_code == 201
    assert refusal(ask(each_server, code, ada)) == (429, "asked_enough")

    asked = ask(each_server, other, ada).json()
    answer(ada, waiting(ada)[0], None)
    assert status(each_server, asked) == "refused"
    assert refusal(ask(each_server, other, ada)) == (429, "asked_enough")


def test_a_request_expires(each_server):
    [ada] = people(each_server, "Ada")
    asked = ask(each_server, ada.make_room(), ada).json()
    [request] = waiting(ada)
    aged = "UPDATE sign_in_requests SET created_at = '2020-01-01 00:00:00'"
    each_server.query(f"{aged} WHERE player_id = '{ada.id}'")
    assert (status(each_server, asked), waiting(ada)) == ("expired", [])
    assert refusal(answer(ada, request, asked["number"])) == (404, "no_such_request")


def test_a_transfer_whose_answer_is_lost_works_again_for_the_same_browser_only(each_server):
    ada, guest = people(each_server, "Ada", "Guest")
    code = new_pass(ada)["code"]

    assert use(each_server, code, guest, key=KEY, merge=True).is_success
    for other in ({}, {"key": KEY.upper()}):
        assert refusal(use(each_server, code, **other)) == (404, "no_such_pass")
    assert use(each_server, code, guest, key=KEY, merge=True).json()["id"] == ada.id
    ada.request("DELETE", f"{ME}/other-devices")
    assert refusal(use(each_server, code, key=KEY)) == (404, "no_such_pass")


def test_a_merged_player_has_the_rooms_of_both_and_the_earlier_colour(each_server):
    bisi, first, second = people(each_server, "Bisi", "Ada", "Ada")
    shared, own = bisi.make_room(), first.make_room()
    for player in (first, second):
        player.join(shared).close()
    assert second.request("PATCH", ME, json={"face": 3}).json()["face"] == 3
    merge(first, second)

    assert my_rooms(second).keys() == {shared, own}
    members = bisi.get(f"/api/rooms/{shared}/members")["items"]
    merged = {"id": second.id, "name": "Ada", "colour": 1, "face": 3, "has_device": True}
    assert members[1:] == [merged]


@pytest.mark.parametrize("body", [{}, {"face": "3"}, {"face": -1}, {"name": " ", "face": 1}])
def test_a_bad_change_of_profile_changes_nothing(server, body):
    [ada] = people(server, "Ada")
    assert ada.request("PATCH", ME, json=body).status_code == 422
    assert ada.get(ME) == {"id": ada.id, "name": "Ada"}


def test_my_rooms_say_whose_turn_it_is_and_who_is_there(each_server):
    players = people(each_server, "Ada", "Bisi")
    party = gather(players)
    later = players[0].make_room(name="Friday")

    def check_turns():
        party.catch_up()
        turns = [my_rooms(player)[party.code]["your_turn"] for player in players]
        assert turns == [socket.seat in socket.view["waiting_on"] for socket in party.sockets]
        assert any(turns)

    for _ in range(4):
        check_turns()
        party.step()

    until(lambda: list(my_rooms(players[0])) == [party.code, later])
    assert my_rooms(players[0])[later]["name"] == "Friday"
    until(lambda: my_rooms(players[0])[party.code]["people"][0]["connected"])
    party.sockets[1].close()
    until(lambda: not my_rooms(players[0])[party.code]["people"][0]["connected"])
    party.host.do("remove", player_id=players[1].id)
    assert my_rooms(players[1]) == {}


def test_someone_who_has_only_played_bots_is_asked_for_a_name_by_an_invite(server):
    guest, ada = people(server, "Guest", "Ada")
    own, theirs = guest.make_room(), ada.make_room()

    def is_asked(path):
        return 'name="name"' in guest.request("GET", path).raise_for_status().text

    assert (is_asked(f"/r/{own}"), is_asked(f"/r/{theirs}")) == (False, True)
    guest.join(theirs).close()
    assert not is_asked(f"/r/{theirs}")
    guest.request("POST", f"/r/{theirs}", json={"name": "Bisi"})
    guest.request("POST", f"/r/{theirs}", json={"name": "Somebody else"})
    assert guest.get(ME)["name"] == "Bisi"


def test_a_wrapped_link_leads_to_its_room(server):
    code = people(server, "Ada")[0].make_room()
    link = f"{server.url}/r/{code}"
    answers = [server.http.get(link + tail) for tail in (".", ",", " at eight", f"]({link})", "/")]
    answers.append(server.http.get("/join", params={"code": f"{link} at eight"}))
    assert {answer.headers["location"] for answer in answers} == {f"/r/{code}"}
