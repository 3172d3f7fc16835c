from app.identity import accounts
from tests.harness.memory import MemoryParty, MemoryPlayer


def chat_on_arrival(party, player=None):
    socket = (player or party.players[0]).join(party.code)
    socket.catch_up()
    socket.close()
    return [
        (each["name"], each["text"]) for log in socket.of_type("chat_log") for each in log["lines"]
    ]


def talkers(server):
    party = MemoryParty(server, start=False)
    party.host.do("chat", text="Mine")
    party.sockets[1].do("chat", text="Theirs")
    return party


def test_the_last_lines_and_their_keys_survive_a_restart(server):
    party = MemoryParty(server, start=False)
    for number in range(35):
        party.host.do("chat", text=f"Line {number}", key=f"key {number}")
    server.restart()
    party.reconnect()
    party.host.do("chat", text="Line 34", key="key 34")
    assert not party.host.of_type("chat")
    party.sockets[1].do("chat", text="New", key="key 34")
    server.restart()
    kept = [("Ada", f"Line {number}") for number in range(6, 35)]
    assert chat_on_arrival(party) == [*kept, ("Bisi", "New")]
    assert server.query("SELECT count(*) FROM chat_lines") == [(30,)]


def test_a_removed_players_lines_are_forgotten(server):
    party = talkers(server)
    party.host.do("remove", player_id=party.players[1].id)
    assert chat_on_arrival(party) == [("Ada", "Mine")]
    assert server.query("SELECT text FROM chat_lines") == [("Mine",)]


def test_a_player_who_is_deleted_while_the_room_sleeps_leaves_no_line(server):
    party = talkers(server)
    server.restart()
    server.run(accounts.delete_player(server.database, party.players[1].id))
    assert server.query("SELECT text FROM chat_lines") == [("Mine",)]
    assert chat_on_arrival(party) == [("Ada", "Mine")]


def test_a_line_sent_before_the_room_hears_of_a_deletion_is_not_kept(server):
    party = talkers(server)
    server.run(accounts.delete_player(server.database, party.players[1].id))
    party.sockets[1].do("chat", text="Last words")
    assert server.query("SELECT text FROM chat_lines") == [("Mine",)]
    server.poll()
    party.host.do("chat", text="Alone")
    assert chat_on_arrival(party) == [("Ada", "Mine"), ("Ada", "Alone")]


def test_a_merged_players_lines_pass_to_whom_they_became(server):
    party, heir = talkers(server), MemoryPlayer(server, "Bisola")

    async def merge():
        async with server.database.write() as connection:
            await accounts.merge(connection, party.players[1].id, heir.id, server.clock.now())

    server.run(merge())
    server.poll()
    assert chat_on_arrival(party) == [("Ada", "Mine"), ("Bisola", "Theirs")]


def test_nobody_is_sent_what_was_said_before_they_first_came_in(server):
    party, newcomer = talkers(server), MemoryPlayer(server, "Chala")
    assert chat_on_arrival(party, newcomer) == []
    party.host.do("chat", text="Since")
    server.restart()
    assert chat_on_arrival(party, newcomer) == [("Ada", "Since")]


def test_a_place_that_is_passed_on_brings_no_older_chat_with_it(server):
    party, heir = talkers(server), MemoryPlayer(server, "Chala")
    party.sockets[1].close()
    server.wait(600)
    heir.join(party.code)
    party.host.do("pass_on", former_id=party.players[1].id, player_id=heir.id)
    server.restart()
    assert chat_on_arrival(party, heir) == []
    assert len(chat_on_arrival(party, party.players[1])) == 2
