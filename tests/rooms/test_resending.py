"""One way of resending serves every command."""

import json

import pytest

from tests.rooms.evening import Evening

COMMANDS = ("make_host", "make_owner", "add_bot", "shuffle_seats", "start", "chat", "new_season")


def message(evening, kind):
    fields = {"player_id": evening.id("Bisi"), "level": "easy", "text": "Hello"}
    return {"type": kind, "id": 99, **fields}


def send(evening, sent):
    socket = evening["Ada"]
    socket.wire.send(json.dumps(sent))
    return socket.answer_to(sent["id"])


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_key_is_acknowledged_and_does_nothing_more_even_after_a_restart(server, kind):
    evening = Evening(server, "Ada Bisi Chala", start=False)
    sent = message(evening, kind) | {"key": "k"}
    assert send(evening, sent)["type"] == "ack"
    evening.restart()
    before = len(evening["Bisi"].received)
    assert send(evening, sent | {"id": 100})["type"] == "ack"
    assert [each["type"] for each in evening["Bisi"].received[before:]] == ["error"]


@pytest.mark.parametrize("kind", ["make_host", "make_owner", "start"])
def test_a_message_that_is_sent_again_unchanged_is_not_refused_for_having_worked(server, kind):
    evening = Evening(server, "Ada Bisi", start=False)
    sent = message(evening, kind)
    assert send(evening, sent)["type"] == "ack"
    evening.restart()
    assert send(evening, sent)["type"] == "ack"
    assert send(evening, sent | {"id": 100})["type"] == "error"


def test_without_a_key_a_command_can_be_meant_twice(server):
    evening = Evening(server, "Ada Bisi", start=False)
    for _ in range(2):
        send(evening, message(evening, "add_bot"))
    assert evening.seated.count("bot") == 2


def test_a_room_keeps_a_bounded_number_of_receipts(server):
    evening = Evening(server, "Ada Bisi", start=False)
    for number in range(250):
        evening.sockets["Ada"].do("chat", text="Hello", key=str(number))
    evening.restart()
    evening["Ada"].do("chat", text="Again", key="249")
    assert (server.query("SELECT count(*) FROM receipts"), evening["Ada"].of_type("chat")) == (
        [(200,)],
        [],
    )
