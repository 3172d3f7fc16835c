"""Removal takes a nuisance's chat away, and can have newcomers knock."""

import pytest

from app.identity import accounts
from app.platform import limits
from tests.harness.memory import MemoryParty, MemoryPlayer


@pytest.fixture
def party(server):
    party = MemoryParty(server, start=False)
    party.host.do("newcomers_knock")
    return party


def knock(party, server, name="Dayo"):
    socket = MemoryPlayer(server, name).connect(party.code)
    assert socket.receive() == {"type": "knocking"}
    return socket


def knockers(socket):
    socket.catch_up()
    return [each["name"] for each in socket.of_type("knocks")[-1]["items"]]


def test_a_removed_nuisance_loses_their_chat_and_must_knock_under_a_new_name(server):
    party = MemoryParty(server, start=False)
    host, nuisance = party.sockets
    host.do("chat", text="Hello")
    nuisance.do("chat", text="Rubbish")

    host.do("remove", player_id=nuisance.player.id, newcomers_knock=True)

    assert host.of_type("chat_removed") == [
        {"type": "chat_removed", "player_id": nuisance.player.id}
    ]
    server.restart()
    again = knock(party, server)
    host = host.player.join(party.code)
    assert knockers(host) == ["Dayo"]
    assert [line["text"] for line in host.of_type("chat_log")[0]["lines"]] == ["Hello"]
    assert again.refusal("sit") == again.refusal("chat", text="Me again") == "still_knocking"


def test_someone_who_knocks_hears_nothing_and_only_the_host_hears_of_them(party, server):
    newcomer, guest = knock(party, server), party.sockets[1]
    party.host.do("chat", text="Secret")
    newcomer.catch_up()
    guest.catch_up()

    assert {message["type"] for message in newcomer.received} == {"knocking", "error"}
    assert "Dayo" not in str(guest.received)
    assert guest.refusal("answer_knock", player_id=newcomer.player.id, admit=True) == "not_host"


def test_regulars_and_those_let_in_walk_in_ever_after(party, server):
    newcomer = knock(party, server)
    party.host.do("answer_knock", player_id=newcomer.player.id, admit=True)
    newcomer.catch_up()
    assert newcomer.room["newcomers_knock"]
    assert knockers(party.host) == []

    server.restart()

    for player in (newcomer.player, party.players[1]):
        assert player.connect(party.code).receive()["type"] == "room"


def test_someone_who_is_declined_cannot_knock_again_for_a_while(party, server):
    newcomer = knock(party, server)
    party.host.do("answer_knock", player_id=newcomer.player.id, admit=False)

    assert newcomer.close_code() == newcomer.player.connect(party.code).close_code() == 4403
    server.wait(limits.KNOCK_AGAIN_SECONDS + 1)
    assert newcomer.player.connect(party.code).receive() == {"type": "knocking"}


def test_the_list_follows_the_host_and_loses_those_who_go(party, server):
    leaver, deleted, _ = (knock(party, server, name) for name in ("Dayo", "Eden", "Femi"))
    guest = party.sockets[1]
    leaver.close()
    server.run(accounts.delete_player(server.database, deleted.player.id))
    server.poll()

    party.host.do("make_host", player_id=guest.player.id)

    assert (knockers(party.host), knockers(guest)) == ([], ["Femi"])


def test_a_knock_waits_for_a_host_who_is_out(party, server):
    for socket in party.sockets:
        socket.close()
    newcomer = knock(party, server)
    server.wait(3600)

    host = party.players[0].join(party.code)
    assert knockers(host) == ["Dayo"]
    host.do("newcomers_knock", on=False)
    newcomer.do("sit")


def test_only_so_many_can_knock(party, server):
    for _ in range(limits.KNOCKS_PER_ROOM):
        knock(party, server)
    assert MemoryPlayer(server).connect(party.code).close_code() == 4429


def test_someone_who_wrote_and_ran_can_still_be_removed(server):
    party = MemoryParty(server, start=False)
    nuisance = MemoryPlayer(server, "Pest").join(party.code)
    nuisance.do("chat", text="Rubbish")
    nuisance.close()

    party.host.do("remove", player_id=nuisance.player.id)

    assert server.query("SELECT * FROM chat_lines") == []
    assert nuisance.player.connect(party.code).close_code() == 4403


def kept_out(socket):
    socket.catch_up()
    return [each["name"] for each in socket.of_type("knocks")[-1].get("kept_out", [])]


def test_a_host_can_undo_a_decline(party, server):
    newcomer, guest = knock(party, server).player, party.sockets[1]
    party.host.do("answer_knock", player_id=newcomer.id, admit=False)
    assert kept_out(party.host) == ["Dayo"]
    assert guest.refusal("readmit", player_id=newcomer.id) == "not_host"
    assert "Dayo" not in str(guest.received)

    party.host.do("readmit", player_id=newcomer.id)

    assert kept_out(party.host) == []
    server.restart()
    assert newcomer.connect(party.code).receive()["type"] == "room"


def test_undoing_a_decline_gets_past_a_lock_that_came_later(party, server):
    newcomer = knock(party, server).player
    party.host.do("answer_knock", player_id=newcomer.id, admit=False)
    party.host.do("lock")
    party.host.do("readmit", player_id=newcomer.id)
    assert newcomer.connect(party.code).receive()["type"] == "room"


def test_a_host_can_undo_a_removal_even_from_a_locked_room(party, server):
    host, removed = party.players
    party.host.do("remove", player_id=removed.id)
    party.host.do("lock")
    server.restart()
    socket = host.join(party.code)
    assert kept_out(socket) == ["Bisi"]

    socket.do("readmit", player_id=removed.id)

    assert kept_out(socket) == []
    server.restart()
    removed.join(party.code).do("sit")
