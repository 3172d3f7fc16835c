"""The link to a call, which the host pins."""

import pytest

from app.platform import limits
from tests.harness.memory import MemoryParty

LINK = "https://meet.example/abc-defg?pwd=X1"


@pytest.mark.parametrize(
    ("typed", "pinned"),
    [
        (f"  {LINK}\n", LINK),
        ("Meet.Example/abc-defg?pwd=X1", LINK),
        ("HTTPS://MEET.example/abc-defg?pwd=X1", LINK),
        (f"Ada invites you to a call:\n<{LINK}>\nOr open \u200e{LINK}.", LINK),
        ("https://m\N{CYRILLIC SMALL LETTER IE}et.example", "https://xn--met-rdd.example/"),
    ],
)
def test_a_link_is_pinned_however_it_was_pasted(server, typed, pinned):
    host, guest = MemoryParty(server, start=False).sockets
    host.do("set_table", call_url=typed)
    guest.catch_up()
    assert guest.room["call_url"] == pinned


def test_anything_but_one_https_link_from_the_host_is_refused(server):
    host, guest = MemoryParty(server, start=False).sockets
    host.do("set_table", call_url=LINK)
    for typed in [
        "http://meet.example/abc",
        "javascript:alert(1)",
        "our usual call",
        "zoom",
        "https://",
        "https://meet.example@other.example/abc",
        "ada@meet.example",
        f"{LINK} or https://other.example",
    ]:
        assert host.refusal("set_table", name="Friday", call_url=typed) == "bad_call_link", typed
    for letters in ("a" * limits.CALL_LINK_LENGTH, "ሀ" * 200):
        assert host.refusal("set_table", call_url=LINK + letters) == "too_long"
    assert guest.refusal("set_table", call_url="https://other.example") == "not_host"
    assert (host.room["name"], host.room["call_url"]) == (None, LINK)


def test_a_link_is_announced_in_a_match_and_stays_until_it_is_removed(server):
    host, guest = MemoryParty(server).sockets
    for fields in ({"call_url": LINK}, {"call_url": LINK, "name": "Friday"}, {"name": ""}):
        host.do("set_table", **fields)
    guest.catch_up()
    assert guest.room["call_url"] == LINK
    assert [notice["code"] for notice in guest.of_type("notice")] == ["call_pinned"]
    host.do("set_table", call_url="")
    assert host.room["call_url"] is None
