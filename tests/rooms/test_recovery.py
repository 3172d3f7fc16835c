"""A room whose write fails trusts only the database."""

from tests.harness.memory import MemoryParty


def test_a_move_that_was_not_stored_is_shown_to_nobody_and_logged(server, caplog):
    party = MemoryParty(server, turn_seconds=None)
    party.step()
    mover = party.on_turn()
    move = mover.next_move()
    server.database.is_down = True

    assert mover.refusal("move", **move) == "unavailable"
    party.catch_up()
    assert {socket.state["seq"] for socket in party.sockets} == {move["seq"]}
    assert "A room has no database: The database is down." in caplog.messages

    server.database.is_down = False
    server.wait(3)
    mover.do("move", **move)
    assert mover.state["seq"] == move["seq"] + 1


def test_every_change_to_the_lobby_is_stored_without_being_asked_for(server):
    party = MemoryParty(server, people=3, start=False)
    changes = [
        (1, "ready", {}),
        (2, "sit", {"seat": 4}),
        (0, "add_bot", {"level": "easy"}),
        (0, "shuffle_seats", {}),
        (0, "configure", {"game": "conquer", "turn_seconds": None}),
        (0, "lock", {}),
        (2, "leave", {}),
        (1, "ready", {}),
        (0, "start", {}),
        (1, "pause", {}),
        (0, "leave", {}),
        (1, "end_match", {}),
    ]
    for sender, kind, fields in changes:
        before = party.host.room
        party.sockets[sender].do(kind, **fields)
        party.catch_up()
        after = party.host.room

        server.restart()
        party.reconnect()
        party.catch_up()
        assert party.host.room == after, kind
        assert after != before or kind == "shuffle_seats"
