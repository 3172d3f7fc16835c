"""Subscriptions over HTTP, and real requests to the stand-in push service on loopback."""

import copy
import json

import pytest

from tests.harness.client import Player
from tests.harness.other_client import copy_of_client
from tests.harness.push_service import SILENCE, PushService, encoded
from tests.harness.server import Server
from tests.harness.waiting import until

PUSH = "/api/players/me/push"


@pytest.fixture(scope="module")
def push():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, push, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('push')}/kaadi.sqlite3"
    if request.param == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    with Server(url, env=push.env, timings={"send_deadline": 2}) as server:
        yield server


def room_of(host):
    code = host.make_room()
    socket = host.join(code)
    socket.do("look", looking=False)
    socket.close()
    return code


def sit(server, code, name="Bisi"):
    guest = Player(server, name).join(code)
    guest.do("sit")
    guest.close()


def use_pass(owner, headers=None, **body):
    """The owner as another device knows them."""
    code = owner.request("POST", "/api/players/me/transfer").json()["code"]
    answer = owner.server.http.post("/api/passes/use", json={"code": code, **body}, headers=headers)
    owner.server.http.cookies.clear()
    device = copy.copy(owner)
    device.headers = {"Authorization": f"Bearer {answer.json()['token']}"}
    return device


def is_stored(server, phone):
    return bool(
        server.query(f"SELECT 1 FROM push_subscriptions WHERE auth = '{phone.keys['auth']}'")
    )


def test_each_device_is_reminded_until_it_unsubscribes_or_is_signed_out(site, push):
    ada = Player(site)
    code, devices = room_of(ada), [ada, use_pass(ada), use_pass(ada)]
    phones = [push.subscribe(device) for device in devices]
    sit(site, code)
    assert {phone.wait_for(1)[0].body for phone in phones} == {"Bisi has sat down at the table."}
    assert devices[1].request("DELETE", PUSH).status_code == 204
    assert [is_stored(site, phone) for phone in phones] == [True, False, True]
    ada.request("DELETE", "/api/players/me/other-devices").raise_for_status()
    assert [is_stored(site, phone) for phone in phones] == [True, False, False]
    ada.request("PUT", f"/api/rooms/{code}/reminders", json={}).raise_for_status()
    ada.request("DELETE", "/api/players/me").raise_for_status()
    assert not is_stored(site, phones[0])
    assert site.query(f"SELECT 1 FROM reminder_choices WHERE player_id = '{ada.id}'") == []


def test_a_subscription_and_its_choices_follow_a_merge(site, push):
    ada, guest = Player(site), Player(site, "Guest")
    both, theirs = (f"/api/rooms/{room_of(each)}/reminders" for each in (ada, guest))
    for player, path, choice in (
        (ada, both, "turn"),
        (guest, both, "time"),
        (guest, theirs, "time"),
    ):
        player.request("PUT", path, json={choice: False}).raise_for_status()
    phone = push.subscribe(guest)
    merged = use_pass(ada, guest.headers, merge=True)
    assert merged.get(PUSH)["endpoint"] == phone.endpoint
    assert ada.get(both) == {"friends": True, "turn": False, "time": True}
    assert ada.get(theirs) == {"friends": True, "turn": True, "time": False}
    sit(site, room_of(ada))
    assert phone.wait_for(1)[0].kind == "sat"


def test_an_endpoint_has_one_owner_and_a_player_ten_subscriptions(site, push):
    ada, bisi = Player(site), Player(site, "Bisi")
    phone = push.subscribe(ada)
    bisi.request("PUT", PUSH, json=phone.subscription).raise_for_status()
    assert [each.get(PUSH)["endpoint"] for each in (ada, bisi)] == [None, phone.endpoint]
    phones = [push.subscribe(use_pass(ada)) for _ in range(11)]
    assert [is_stored(site, phone) for phone in phones] == [False] + [True] * 10


def test_a_bad_subscription_is_refused_and_the_old_one_stays(site, push):
    ada = Player(site)
    phone = push.subscribe(ada)
    for fault, code in (
        ({"endpoint": "not an address"}, "unknown_push_service"),
        ({"keys": phone.keys | {"p256dh": encoded(b"\4" + bytes(64))}}, "bad_request"),
        ({"keys": phone.keys | {"auth": "short"}}, "bad_request"),
        ({"keys": None}, "bad_request"),
    ):
        answer = ada.request("PUT", PUSH, json=phone.subscription | fault)
        assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert is_stored(site, phone)
    assert site.http.put(PUSH, json=phone.subscription).status_code == 401


def test_the_answers_of_a_service_are_honoured_and_hold_nobody_up(site, push):
    ada = Player(site)
    code = room_of(ada)
    silent, gone, busy, moved = (push.subscribe(use_pass(ada)) for _ in range(4))
    elsewhere = push.new_phone(ada.get(PUSH)["key"])
    silent.answers.append(SILENCE)
    gone.answers.append((410, {}))
    busy.answers.append((429, {"Retry-After": "1"}))
    moved.answers.append((307, {"Location": elsewhere.endpoint}))
    sit(site, code)
    assert busy.wait_for(1)[0].ttl < busy.refused[0].ttl
    until(lambda: "no answer" in site.log and not is_stored(site, gone), "the deadline")
    assert (len(moved.refused), moved.received, elsewhere.received) == (1, [], [])


def test_another_node_signs_with_the_same_keys_in_the_devices_language(
    postgres_url, push, tmp_path
):
    static, command = copy_of_client(tmp_path)
    (static / "locales").mkdir(exist_ok=True)
    (static / "locales/fr.json").write_text(json.dumps({"reminder.sat": "{name} est à table."}))
    options = {"env": push.env, "command": command}
    with Server(postgres_url, **options) as first, Server(postgres_url, **options) as second:
        ada = Player(first)
        ada.headers["Accept-Language"] = "fr-CA, en"
        phone = push.subscribe(ada)
        sit(second, room_of(ada))
        (message,) = phone.wait_for(1)
        assert (message.lang, message.body) == ("fr", "Bisi est à table.")


def test_a_server_can_turn_reminders_off(server):
    assert Player(server).get(PUSH) == {"key": None, "endpoint": None}
