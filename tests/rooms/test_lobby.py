"""Seats, rules and Ready."""

from tests.harness.memory import MemoryParty, MemoryPlayer


def names(socket):
    return [seat and seat["name"] for seat in socket.room["seats"]]


def test_the_maker_of_a_room_is_its_seated_host_and_a_visitor_watches(server):
    host, visitor = MemoryPlayer(server, "Ada"), MemoryPlayer(server, "Bisi")
    room = visitor.join(host.make_room("conquer", rules={"rounds": 2})).room

    assert (room["host"], room["you"], room["match_id"]) == (host.id, visitor.id, None)
    assert room["seats"][0] | {"id": host.id, "bot": None, "connected": False} == room["seats"][0]
    assert room["seats"][1:] == [None] * 4
    assert room["spectators"] == [{"id": visitor.id, "name": "Bisi", "colour": 1, "face": None}]
    assert (room["rules"]["rounds"], room["rules"]["lay_off"]) == (2, "anyone")


def test_an_ack_follows_the_room_that_it_caused(server):
    guest = MemoryPlayer(server).join(MemoryPlayer(server).make_room())
    guest.do("sit")
    assert [message["type"] for message in guest.received] == ["room", "room", "ack"]


def test_start_closes_the_gaps_and_the_end_opens_them_again(server):
    host = MemoryParty(server, people=1, start=False).host
    guest = MemoryPlayer(server, "Bisi").join(host.code)
    assert host.refusal("start") == "too_few_players"
    assert guest.refusal("sit", seat=0) == "seat_taken"
    guest.do("sit", seat=4)
    host.do("add_bot", level="easy", seat=2)
    guest.do("ready")

    host.do("start")
    assert names(host) == ["Ada", "Ehoro", "Bisi"]
    host.do("end_match")
    assert names(host) == ["Ada", "Ehoro", "Bisi", None, None]


def test_a_resend_changes_nothing(server):
    host, guest = MemoryParty(server, start=False).sockets
    for _ in range(2):
        guest.do("sit")
        host.do("add_bot", level="hard", seat=3)
    assert names(host) == ["Ada", "Bisi", None, "Tota", None]


def test_a_full_table_takes_nobody_more(server):
    host = MemoryParty(server, bots=["easy"] * 3, start=False).host
    assert MemoryPlayer(server).join(host.code).refusal("sit") == "table_full"
    assert host.refusal("add_bot", level="easy") == "table_full"
    assert host.refusal("remove_bot", seat=1) == "seat_taken"


def test_a_change_of_rules_clears_ready(server):
    host, guest = MemoryParty(server, start=False).sockets
    guest.do("ready", rules_revision=1)
    host.do("configure", rules=host.room["rules"], turn_seconds=90)
    assert host.room["seats"][1]["ready"]

    host.do("configure", rules={"esun": True})

    assert host.refusal("start") == "not_all_ready"
    assert guest.refusal("ready", rules_revision=1) == "rules_changed"
    guest.do("ready", rules_revision=2)
    host.do("start")
    assert host.room["match"]["rules"]["esun"]


def test_a_refused_change_changes_nothing(server):
    host = MemoryParty(server, start=False).host
    room = host.room
    assert host.refusal("configure", game="conquer", rules={"esun": True}) == "bad_rules"
    assert host.player.join(host.code).room == room


def test_hints_follow_the_room_and_are_off_when_players_referee(server):
    for settings, gives_hints in [
        ({}, True),
        ({"hints": False}, False),
        ({"rules": {"referee": "players"}}, False),
    ]:
        party = MemoryParty(server, **settings)
        party.step()
        mover = party.on_turn()
        answer = mover.send("ask", what="hint")

        assert mover.room["hints"] == gives_hints
        assert "answer" in answer if gives_hints else answer["code"] == "hints_off"


def test_the_lobby_points_out_an_unfair_number_of_rounds(server):
    host = MemoryParty(server, start=False, rules={"last_card_sweeps": True, "rounds": 3}).host
    assert host.room["notes"]
    host.do("add_bot", level="easy")
    assert not host.room["notes"]


def test_equal_names_are_told_apart_and_chat_stays_as_typed(server):
    host = MemoryParty(server, people=1, start=False).host
    twin = MemoryPlayer(server, " ADA\u202e ").join(host.code)
    twin.do("sit")
    twin.do("chat", text="<b>Ẹ káàbọ̀</b> አበበ 👩🏾‍🌾")

    line = {"player_id": twin.player.id, "name": "ADA (2)", "text": "<b>Ẹ káàbọ̀</b> አበበ 👩🏾‍🌾"}
    host.catch_up()
    assert names(host)[:2] == ["Ada", "ADA (2)"]
    assert host.of_type("chat") == [{"type": "chat", **line}]
    again = twin.player.join(host.code)
    assert again.receive() == {"type": "chat_log", "lines": [line]}
