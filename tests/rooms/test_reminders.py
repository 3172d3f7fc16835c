"""Who is reminded of a room, and of what. Each message is encrypted and opened as on the wire."""

import re
from email.utils import formatdate

import pytest

from app.reminders import subscriptions as reminders
from app.reminders.subscriptions import Choices
from tests.harness.memory import MemoryParty, MemoryPlayer


def absent_host(server):
    """A host who has sent the link and gone: their player, their phone and the room's code."""
    host = MemoryPlayer(server, "Ada")
    code = host.make_room()
    host.join(code).close()
    return host, server.push.subscribe(host), code


def sit(server, code, name):
    guest = MemoryPlayer(server, name).join(code)
    guest.do("sit")
    return guest


def before_a_turn(server, **settings):
    """The party, the socket of whoever plays next, and their phone."""
    party = MemoryParty(server, **settings)
    party.play_until(lambda view: view["phase"] == "play")
    mover = party.on_turn()
    other = next(socket for socket in party.sockets if socket is not mover)
    return party, other, server.push.subscribe(other.player)


def pass_the_turn(party, to):
    party.play_until(lambda view: view["waiting_on"] == [to.seat])


def test_a_host_who_has_gone_hears_that_a_friend_has_sat_down(server):
    _, phone, code = absent_host(server)
    guest = MemoryPlayer(server, "Bisi").join(code)
    assert phone.received == []
    guest.do("sit")
    (message,) = phone.received
    assert message.payload == {
        "kind": "sat",
        "title": "Elewenjewe",
        "body": "Bisi has sat down at the table.",
        "lang": "en",
        "tag": code,
        "url": f"r/{code}",
    }
    assert message.ttl == 3600 and code not in message.topic


def test_only_someone_who_is_not_looking_is_reminded(server):
    host, phone, code = absent_host(server)
    laptop, hidden = host.join(code), host.join(code)
    hidden.do("look", looking=False)
    sit(server, code, "Bisi")
    assert phone.received == []
    laptop.do("look", looking=False)
    sit(server, code, "Chala")
    hidden.do("look")
    sit(server, code, "Dayo")
    assert [message.body for message in phone.received] == ["Chala has sat down at the table."]


def test_looking_at_another_room_is_not_looking_at_this_one(server):
    host, phone, code = absent_host(server)
    host.join(host.make_room())
    sit(server, code, "Bisi")
    assert phone.kinds == ["sat"]


def test_a_call_reaches_the_members_who_may_come(server):
    party = MemoryParty(server, people=4, start=False)
    caller, gone, removed, here = phones = [server.push.subscribe(p) for p in party.players]
    party.sockets[1].do("leave")
    party.sockets[1].close()
    party.host.do("remove", player_id=party.players[2].id)
    party.host.do("look", looking=False)
    party.host.do("call_table")
    party.host.do("call_table")
    assert [len(phone.received) for phone in phones] == [0, 1, 0, 0], (caller, removed, here)
    assert gone.received[0].body == "Ada is calling everyone to the table."
    assert party.host.of_type("notice")[-1]["code"] == "called_table"


def test_a_call_needs_a_seat_and_a_table_between_matches(server):
    party = MemoryParty(server)
    assert party.host.refusal("call_table") == "match_in_progress"
    assert MemoryPlayer(server, "Eden").join(party.code).refusal("call_table") == "not_seated"


def test_a_turn_and_then_its_last_third_are_told_once_and_hold_no_card(server):
    party, other, phone = before_a_turn(server, turn_seconds=90)
    other.do("look", looking=False)
    pass_the_turn(party, other)
    party.host.do("chat", text="Well?")
    server.wait(59)
    assert phone.kinds == ["turn"]
    server.wait(20)
    party.host.do("chat", text="Hurry")
    server.wait(5)
    turn, time = phone.received
    assert (turn.ttl, time.kind, time.ttl, time.topic) == (90, "time", 30, turn.topic)
    words = re.findall(r"\w+", str([turn.payload, time.payload]))
    assert other.view["hand"] and not set(words) & set(other.view["hand"])


@pytest.mark.parametrize("reason", ["looks", "pauses"])
def test_no_warning_comes_once_it_is_not_needed(server, reason):
    party, other, phone = before_a_turn(server, turn_seconds=90)
    other.do("look", looking=False)
    pass_the_turn(party, other)
    other.do("look" if reason == "looks" else "pause")
    server.wait(85)
    assert phone.kinds == ["turn"]


def test_someone_whom_the_stand_in_plays_for_is_left_in_peace(server):
    party, other, phone = before_a_turn(server, turn_seconds=30)
    other.do("look", looking=False)
    (mover,) = set(party.sockets) - {other}
    for _ in range(5):
        mover.until(lambda: mover.seat in mover.view["waiting_on"])
        mover.do("move", **mover.next_move())
    assert phone.kinds == ["turn", "turn"]


def test_a_nudge_is_told_and_a_restart_is_not(server):
    party, other, phone = before_a_turn(server, turn_seconds=None)
    pass_the_turn(party, other)
    (waiting,) = set(party.players) - {other.player}
    server.restart()
    socket = waiting.join(party.code)
    server.wait(61)
    assert phone.received == []
    socket.do("nudge", seat=other.seat)
    assert [m.body for m in phone.received] == [f"{waiting.name} has nudged you. It is your turn."]


@pytest.mark.parametrize(
    ("choices", "kinds"),
    [
        (Choices(), ["turn", "time", "call"]),
        (Choices(friends=False), ["turn", "time"]),
        (Choices(turn=False), ["time", "call"]),
        (Choices(time=False), ["turn", "call"]),
    ],
)
def test_a_player_hears_what_they_chose(server, choices, kinds):
    party, other, phone = before_a_turn(server, turn_seconds=90)
    ((room_id,),) = server.query("SELECT id FROM rooms")
    server.run(reminders.choose(server.database, other.player.id, room_id, choices))
    other.do("look", looking=False)
    pass_the_turn(party, other)
    server.wait(80)
    party.host.do("end_match")
    next(socket for socket in party.sockets if socket is not other).do("call_table")
    assert phone.kinds == kinds


def test_a_nuisance_with_many_names_runs_out_until_the_player_looks(server):
    host, phone, code = absent_host(server)
    for number in range(40):
        nuisance = sit(server, code, f"Pest {number}")
        nuisance.do("call_table")
        nuisance.do("leave")
        server.wait(700)
        nuisance.close()
    assert sorted(phone.kinds) == ["call"] * 3 + ["sat"] * 3
    host.join(code).close()
    sit(server, code, "Bisi")
    assert phone.received[-1].body == "Bisi has sat down at the table."


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(server, status):
    _, phone, code = absent_host(server)
    phone.answers.append((status, {}))
    sit(server, code, "Bisi")
    assert server.query("SELECT * FROM push_subscriptions") == []


@pytest.mark.parametrize("as_date", [False, True])
def test_a_busy_service_is_waited_for_and_then_gets_only_the_newest(server, as_date):
    _, phone, code = absent_host(server)
    date = server.clock.now().timestamp() + 120
    phone.answers.append(
        (429, {"Retry-After": formatdate(date, usegmt=True) if as_date else "120"})
    )
    sit(server, code, "Bisi")
    sit(server, code, "Chala")
    sit(server, code, "Dayo")
    server.wait(118)
    assert (len(phone.refused), phone.received) == (1, [])
    server.wait(3)
    (message,) = phone.received
    assert message.body.startswith("Dayo") and message.ttl == pytest.approx(3480, abs=1)


@pytest.mark.parametrize("meanwhile", ["expires", "looks", "unsubscribes"])
def test_a_reminder_that_goes_stale_while_it_waits_is_not_sent(server, meanwhile):
    host, phone, code = absent_host(server)
    phone.answers.append((429, {"Retry-After": "4000" if meanwhile == "expires" else "60"}))
    sit(server, code, "Bisi")
    if meanwhile == "looks":
        host.join(code).close()
    elif meanwhile == "unsubscribes":
        server.run(reminders.drop_endpoint(server.database, phone.endpoint))
    server.wait(5000)
    assert (len(phone.refused), phone.received) == (1, [])


def test_a_turn_that_has_passed_is_not_told_late(server):
    party, other, phone = before_a_turn(server, turn_seconds=None)
    phone.answers.append((429, {"Retry-After": "60"}))
    other.do("look", looking=False)
    pass_the_turn(party, other)
    other.do("move", **other.next_move())
    server.wait(100)
    assert (len(phone.refused), phone.received) == (1, [])


@pytest.mark.parametrize(("status", "tries"), [(503, 5), (429, 5), (406, 5), (403, 1)])
def test_a_failing_service_is_tried_only_so_often(server, status, tries):
    _, phone, code = absent_host(server)
    phone.answers += [(status, {"Retry-After": "soon"})] * 20
    sit(server, code, "Bisi")
    server.wait(4000)
    assert len(phone.refused) == tries
    assert len(server.query("SELECT * FROM push_subscriptions")) == 1


def test_only_so_many_reminders_wait(server, monkeypatch):
    monkeypatch.setattr("app.platform.limits.WAITING_REMINDERS", 3)
    rooms = [absent_host(server) for _ in range(5)]
    for _, phone, code in rooms:
        phone.answers.append((429, {"Retry-After": "60"}))
        sit(server, code, "Bisi")
    server.wait(61)
    assert [len(phone.received) for _, phone, _ in rooms] == [1, 1, 0, 0, 0]


def test_nothing_is_sent_to_an_origin_that_is_no_longer_listed(server):
    _, phone, code = absent_host(server)
    server.query("UPDATE push_subscriptions SET endpoint = 'https://other.invalid/send'")
    sit(server, code, "Bisi")
    # The service in memory would have failed on an endpoint that is not its own.
    assert phone.received == []
