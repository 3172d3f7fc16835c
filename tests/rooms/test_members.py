"""One label, colour and face for each person, and the host passing a place on."""

from app.identity import accounts
from tests.harness.ledger import stored
from tests.harness.memory import MemoryParty, MemoryPlayer


def shown(socket):
    socket.catch_up()
    people = [*filter(None, socket.room["seats"]), *socket.room["spectators"]]
    return {each["id"]: (each["name"], each["colour"], each["face"]) for each in people}


def in_history(server, match_id):
    return {
        each.id: (each.name, each.colour, each.face) for each in stored(server, match_id).players
    }


def rename(player, name):
    player.server.run(accounts.rename(player.server.database, player.id, name))
    player.server.poll()


def test_whoever_had_a_name_first_keeps_it_in_any_seat_and_in_history(server):
    host = MemoryParty(server, people=1, start=False).host
    ada, twin = host.player, MemoryPlayer(server, "Ada\u3164")
    second = twin.join(host.code)
    host.do("sit", seat=3)
    second.do("sit", seat=0)
    host.do("add_bot", level="easy")
    second.do("ready")
    host.do("start")
    server.run(accounts.choose_face(server.database, twin.id, 7))
    server.poll()

    expected = {ada.id: ("Ada", 0, None), twin.id: ("Ada\u3164 (2)", 1, 7)}
    assert shown(host).items() >= expected.items()
    assert in_history(server, host.room["match_id"]) == shown(host)
    server.restart()
    assert shown(twin.join(host.code)).items() >= expected.items()


def test_a_rename_does_not_take_a_name_from_someone_who_came_later(server):
    party = MemoryParty(server)
    ada, bisi = party.players
    server.wait(1)
    rename(ada, "Bisi")
    rename(bisi, "BISI")

    labels = {key: name for key, (name, _, _) in shown(party.host).items()}
    assert labels == {ada.id: "Bisi (2)", bisi.id: "BISI"}
    assert in_history(server, party.match_id) == shown(party.host)


def test_people_who_are_there_differ_in_colour_even_in_a_room_with_a_long_past(server):
    host = MemoryParty(server, people=1, start=False).host
    for number in range(11):
        MemoryPlayer(server, f"Visitor {number}").join(host.code).close()
    for number in range(5):
        MemoryPlayer(server, f"Friend {number}").join(host.code)
    assert len({colour for _, colour, _ in shown(host).values()}) == 6


def test_a_line_with_a_key_is_posted_once_on_any_socket(server):
    party = MemoryParty(server, start=False)
    host, guest = party.sockets
    guest.do("chat", text="Hello", key="a")
    guest.close()
    again = guest.player.join(party.code)
    again.do("chat", text="Hello", key="a")
    again.do("chat", text="Hello", key="b")
    host.do("chat", text="Mine", key="a")

    assert [line["text"] for line in host.of_type("chat")] == ["Hello", "Hello", "Mine"]
    assert not any("key" in line for line in host.of_type("chat"))
    assert again.refusal("chat", text=" ", key="c") == "empty_text"
    again.do("chat", text="Mended", key="c")
    assert again.of_type("chat")[-1]["text"] == "Mended"


def counted(server):
    return {player for (player,) in server.query("SELECT participant FROM scores")}


def test_the_host_passes_on_a_seat_with_its_points_and_its_name(server):
    party = MemoryParty(server, people=3, turn_seconds=None)
    party.play_until(lambda view: view["scores"])
    host, old, third = party.sockets
    before, seat = shown(host)[old.player.id], old.seat
    new = MemoryPlayer(server, "Bisi").join(party.code)
    passing = {"key": "k", "former_id": old.player.id, "player_id": new.player.id}

    assert host.refusal("pass_on", **passing) == "player_present"
    old.close()
    assert host.refusal("pass_on", **passing) == "player_present"
    server.wait(121)
    assert new.refusal("pass_on", **passing) == "not_host"
    assert host.refusal("pass_on", **passing | {"former_id": "X"}) == "no_such_member"
    assert host.refusal("pass_on", **passing | {"player_id": "X"}) == "not_here"
    to_a_rival = passing | {"player_id": third.player.id}
    assert host.refusal("pass_on", **to_a_rival) == "held_another_seat"
    for _ in range(2):
        host.do("pass_on", **passing)
    assert server.query("SELECT kind FROM tally_entries") == [("pass",)]

    assert shown(new)[new.player.id] == before
    assert new.seat == seat
    assert counted(server) == {host.player.id, new.player.id, third.player.id}
    third.catch_up()
    assert third.of_type("notice")[-1]["params"] == {"name": "Bisi (2)", "former": "Bisi"}
    server.restart()
    assert shown(new.player.join(party.code))[new.player.id] == before
    host.player.join(party.code).do("pass_on", **passing)
    assert server.query("SELECT kind FROM tally_entries") == [("pass",)]


def test_between_matches_a_place_passes_on_but_the_room_does_not(server):
    party = MemoryParty(server, start=False)
    owner, guest = party.sockets
    owner.close()
    server.wait(121)
    new = MemoryPlayer(server, "Ada").join(party.code)
    guest.do("pass_on", former_id=owner.player.id, player_id=new.player.id)

    assert [seat["id"] for seat in guest.room["seats"] if seat] == [new.player.id, guest.player.id]
    assert guest.room["owner"] == owner.player.id
