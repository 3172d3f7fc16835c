from tests.harness.memory import MemoryParty


def test_a_quick_line_travels_with_its_code_and_other_lines_have_none(server):
    party = MemoryParty(server, start=False)
    host, guest = party.sockets
    guest.do("chat", text="Ẹ ṣé!", code="chat.thanks")
    guest.do("chat", text="Hello")
    assert guest.refusal("chat", text="Hello", code="room.closed.4403") == "bad_message"
    late = guest.player.join(party.code)
    for socket in (host, late):
        socket.catch_up()

    for lines in (host.of_type("chat"), late.of_type("chat_log")[0]["lines"]):
        assert [line.get("code", "none") for line in lines] == ["chat.thanks", "none"]
        assert [line["text"] for line in lines] == ["Ẹ ṣé!", "Hello"]
