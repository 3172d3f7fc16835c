"""Several players on one phone. What it is sent is searched in tests/sockets/test_secrecy.py."""

import pytest

from app.identity import accounts
from app.ledger.tally import read_tally
from tests.harness.ledger import merge
from tests.harness.memory import MemoryParty, MemoryPlayer
from tests.rooms.slow import DAY

ADA, AUNT, KUNLE = range(3)


def table(server, game="elewenjewe", *, people=2, start=True, **settings):
    """Ada has Kunle on her phone, and Bisi is their aunt abroad."""
    party = MemoryParty(server, game, people=people, start=False, **settings)
    party.host.do("seat_name", key="Kunle", name="Kunle")
    if start:
        party.start()
    party.catch_up()
    return party


def seated(socket):
    socket.catch_up()
    return [seat["name"] if seat["id"] else "bot" for seat in socket.room["seats"] if seat]


def id_of(socket, name):
    return next(seat["id"] for seat in socket.room["seats"] if seat and seat["name"] == name)


def step(party):
    party.catch_up()
    seat = party.host.view["waiting_on"][0]
    sitter = party.host.room["seats"][seat]
    phone = sitter.get("phone", sitter)["id"]
    [socket] = [each for each in party.sockets if each.player.id == phone]
    if socket.seat != seat:
        socket.do("lift", seat=seat)
    socket.do("move", **socket.next_move())
    party.catch_up()


def play_until(party, condition):
    while not condition(party.host.view):
        step(party)


def turn_of(seat):
    return lambda view: view["phase"] in ("play", "draw") and view["waiting_on"] == [seat]


def test_everyone_sees_who_shares_a_phone_and_only_its_owner_says_ready(server):
    party = table(server, start=False)
    ada, aunt = party.sockets
    aunt.do("seat_name", key="k", name="Tola")
    party.catch_up()

    phones = [seat["phone"]["name"] for seat in ada.room["seats"] if seat]
    assert phones == ["Ada", "Bisi", "Ada", "Bisi"]
    assert all(seat["connected"] for seat in ada.room["seats"] if seat)
    assert (ada.room["unready"], ada.room["spectators"]) == ([aunt.player.id], [])
    assert ada.of_type("notice")[-1]["message"] == "Tola shares a phone with Bisi."


def test_points_go_to_each_name_and_a_name_typed_again_keeps_them(server):
    party = table(server, rules={"rounds": 1})
    ada, kunle = party.host, id_of(party.host, "Kunle")
    play_until(party, lambda view: view["phase"] == "over")
    [tally] = server.run(read_tally(server.database, 1, "all")).items
    points = {each.id: each.points for each in tally.players}
    assert [points[seat["id"]] for seat in ada.room["seats"] if seat] == ada.view["totals"]

    ada.do("leave", player_id=kunle)
    assert seated(ada) == ["Ada", "Bisi"]
    assert "phone" not in ada.room["seats"][ADA]
    party.sockets[AUNT].do("seat_name", key="again", name=" kunle ")
    assert seated(ada) == ["Ada", "Bisi", "Kunle"]
    assert id_of(ada, "Kunle") == kunle


def test_the_curtain_falls_when_a_turn_ends_or_the_phone_is_wanted_for_another(server):
    party = table(server)
    phone = party.host
    play_until(party, turn_of(ADA))
    assert (phone.seat, phone.view["hand"]) == (None, None)
    assert phone.refusal("lift", seat=AUNT) == "not_on_this_phone"
    step(party)
    assert phone.seat is None

    phone.do("lift", seat=ADA)
    assert phone.seat == ADA and phone.view["hand"] and phone.received[-2]["type"] == "recap"
    step(party)
    assert phone.view["waiting_on"] == [KUNLE] and phone.seat is None

    # Whoever is next may look early, and keeps their cards when their turn comes.
    play_until(party, turn_of(AUNT))
    phone.do("lift", seat=KUNLE)
    step(party)
    assert phone.seat == KUNLE
    phone.do("lift")
    assert phone.view["hand"] is None


def test_a_move_is_played_once_when_it_is_sent_again_after_a_restart(server):
    party = table(server)
    play_until(party, turn_of(KUNLE))
    party.host.do("lift", seat=KUNLE)
    move = party.host.next_move()
    server.restart()
    party.reconnect()
    phone = party.host

    assert phone.seat is None and phone.room["seats"][KUNLE]["connected"]
    assert phone.refusal("move", **move) == "curtain_down"
    assert phone.refusal("move", **move, seat=AUNT) == "not_on_this_phone"
    phone.do("move", **move, seat=KUNLE)
    assert phone.refusal("move", **move, seat=KUNLE) == "stale"
    assert not any(state["view"]["hand"] for state in phone.of_type("state"))


def test_clocks_allow_for_the_passing_and_a_vote_asks_each_in_turn(server):
    party = table(server, "conquer")
    phone, aunt = party.sockets
    play_until(party, lambda view: view["phase"] == "look")
    aunt.do("move", seq=aunt.state["seq"], move={"type": "monte"})
    assert (aunt.view["phase"], aunt.state["ms_left"]) == ("monte", 2 * (60 + 15) * 1000)

    server.wait(74)
    for seat, ms_left in ((ADA, 76_000), (KUNLE, 75_000)):
        phone.do("lift", seat=seat)
        assert phone.state["ms_left"] == ms_left
        phone.do("move", seq=phone.state["seq"], move={"type": "vote", "agree": seat == ADA})
        assert phone.seat is None
    for seat, ms_total in ((AUNT, 90_000), (KUNLE, 105_000)):
        play_until(party, turn_of(seat))
        assert aunt.state["ms_total"] == ms_total


def test_with_no_turn_clock_a_phone_does_not_hurry_itself(server):
    phone = table(server, people=1, turn_seconds=None).host
    assert (phone.view["phase"], phone.state["ms_left"]) == ("cut", None)


def test_someone_whose_time_runs_out_loses_the_phone_and_lifting_takes_their_seat_back(server):
    party = table(server)
    phone = party.host
    for lifted_by in (KUNLE, None):
        play_until(party, turn_of(KUNLE))
        phone.do("lift", seat=lifted_by)
        server.wait(106)
        party.catch_up()
        assert phone.seat is None
    assert [seat["away"] for seat in phone.room["seats"]] == [False, False, True]
    phone.do("lift", seat=KUNLE)
    assert not phone.room["seats"][KUNLE]["away"]


def test_a_name_is_offline_with_its_phone_and_a_slow_turn_is_told_to_that_phone(server):
    party = table(server, turn_seconds=DAY)
    phone, aunt = party.sockets
    play_until(party, turn_of(AUNT))
    sent = []
    server.services.reminders.send = lambda to, reminder: sent.append((to, reminder.kind))
    phone.close()
    aunt.do("move", **aunt.next_move())
    assert [seat["connected"] for seat in aunt.room["seats"]] == [False, True, False]
    assert sent == [(phone.player.id, "turn")]


def test_the_lobby_refuses_what_cannot_work(server):
    party = table(server, start=False)
    ada, aunt = party.sockets
    kunle, refereed = id_of(ada, "Kunle"), {"referee": "players"}
    watcher = MemoryPlayer(server, "Chala").join(party.code)

    assert ada.refusal("configure", rules=refereed) == "phone_cant_referee"
    assert watcher.refusal("seat_name", key="a", name="Tola") == "not_seated"
    assert aunt.refusal("seat_name", key="b", player_id=kunle) == "on_another_phone"
    assert aunt.refusal("seat_name", key="c", player_id=watcher.player.id) == "no_such_member"
    assert aunt.refusal("seat_name", key="d", name=" ") == "empty_text"
    assert aunt.refusal("leave", player_id=kunle) == "not_on_this_phone"
    assert ada.refusal("make_owner", player_id=kunle) == "not_here"
    while None in ada.room["seats"]:
        ada.do("add_bot", level="easy")
    assert ada.refusal("seat_name", key="e", name="Tola") == "table_full"
    assert server.query("SELECT count(*) FROM room_members WHERE NOT has_device") == [(1,)]

    ada.do("leave", player_id=kunle)
    ada.do("configure", rules=refereed)
    assert ada.refusal("seat_name", key="f", player_id=kunle) == "phone_cant_referee"


def test_a_name_that_leaves_a_match_comes_back_only_on_the_same_phone(server):
    party = table(server)
    phone, aunt = party.sockets
    kunle = id_of(phone, "Kunle")
    play_until(party, turn_of(KUNLE))
    phone.do("lift", seat=KUNLE)
    phone.do("leave", player_id=kunle)
    # Kunle is still holding the phone, so Ada's hand must not take the place of his.
    assert (seated(phone), phone.seat) == (["Ada", "Bisi", "bot"], None)
    assert aunt.refusal("seat_name", key="a", player_id=kunle) == "on_another_phone"
    phone.do("seat_name", key="b", name="Kunle")
    assert id_of(phone, "Kunle") == kunle


def test_a_name_plays_on_when_the_owner_leaves_alone_and_goes_when_the_phone_does(server):
    party = table(server, people=1, bots=["easy"])
    phone = party.host
    phone.do("leave", player_id=phone.player.id)
    assert seated(phone) == ["bot", "bot", "Kunle"]
    assert (phone.room["host"], phone.room["hosts"]) == (id_of(phone, "Kunle"), [phone.player.id])
    phone.do("pause")
    phone.do("leave")
    assert phone.room["match"]["status"] == "abandoned"


def test_a_latecomer_on_the_phone_joins_an_open_table_after_the_round(server):
    party = MemoryParty(server, rules={"rounds": 2})
    phone = party.host
    phone.do("set_table", open_table=True)
    step(party)
    phone.do("seat_name", key="k", name="Kunle")
    assert phone.seat is None
    assert [each["name"] for each in phone.room["queue"]] == ["Kunle"]
    play_until(party, lambda view: view["phase"] == "over")
    for socket in party.sockets:
        socket.do("read")
    assert "Kunle" in seated(phone)
    assert phone.view["phase"] == "cut"


@pytest.mark.parametrize("fate", ["removed", "deleted", "merged"])
def test_names_follow_the_fate_of_their_phone(server, fate):
    party = MemoryParty(server, start=False)
    host, guest = party.sockets
    guest.do("seat_name", key="k", name="Kunle")
    party.start()
    heir = MemoryPlayer(server, "Chala")
    if fate == "removed":
        host.do("remove", player_id=guest.player.id)
    elif fate == "deleted":
        server.run(accounts.delete_player(server.database, guest.player.id))
    else:
        merge(server, guest.player.id, heir.id)
    server.poll()

    if fate == "merged":
        heir.join(party.code).do("lift", seat=KUNLE)
    assert seated(host)[1:] == (["Chala", "Kunle"] if fate == "merged" else ["bot", "bot"])


def test_a_name_is_passed_on_to_its_owner_who_then_plays_on_their_own_phone(server):
    party = table(server, start=False)
    ada, own_phone = party.host, MemoryPlayer(server, "Olakunle").join(party.code)
    ada.do("pass_on", former_id=id_of(ada, "Kunle"), player_id=own_phone.player.id)
    assert seated(ada) == ["Ada", "Bisi", "Olakunle"]
    assert not any("phone" in seat for seat in ada.room["seats"] if seat)
