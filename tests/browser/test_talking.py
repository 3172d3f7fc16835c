"""The pinned call, and links in chat."""

from playwright.sync_api import expect

from tests.browser.rooms import seated

HOST = "meet.example.a-very-long-name-that-must-be-read-to-its-end.example"
# What is typed, and the address and text of each link that it holds.
LINES = {
    "See (https://a.example/x_(y)": [("https://a.example/x_(y)", "a.example/x_(y)")],
    "(www.B.example), c.example/d።": [
        ("https://www.b.example/", "www.b.example"),
        ("https://c.example/d", "c.example/d"),
    ],
    f"HTTP://{HOST}/{'p' * 30}": [(f"http://{HOST}/{'p' * 30}", f"{HOST}/{'p' * 23}…")],
    "https://m\N{CYRILLIC SMALL LETTER IE}et.example": [
        ("https://xn--met-rdd.example/", "xn--met-rdd.example")
    ],
    "https://bank.example@other.example javascript:alert(1) <a href=x>y</a> ok.so 1.5/2": [],
}


def test_the_host_pins_a_call_and_links_in_chat_show_their_sites(patient_server, visit):
    party, host, guest = seated(visit, patient_server, tabs=2, start=False)
    join = guest.page.get_by_role("link", name=f"Join the call {HOST}")
    host.press("Chat", "Pin a call")
    host.page.get_by_label("A link to your call").fill("http://meet.example")
    host.press("Save")
    host.sees("starts with https://")
    host.page.get_by_label("A link to your call").fill(f"{HOST}/abc")
    host.press("Save")
    expect(join).to_have_attribute("href", f"https://{HOST}/abc")
    guest.check("call-lobby")

    party.start()
    guest.page.locator(".frame").wait_for()
    guest.press("Chat")
    expect(join).to_be_visible()
    for number, (typed, links) in enumerate(LINES.items()):
        party.host.do("chat", text=typed)
        line = guest.page.locator(".chat .log p").nth(number)
        line.wait_for()
        found = line.locator("a").evaluate_all("(all) => all.map((a) => [a.href, a.textContent])")
        assert list(map(tuple, found)) == links
    expect(line).to_have_text(f"Ada {typed}")
    guest.check("chat-links")
    guest.press("Close", "Menu")
    expect(join).to_be_visible()
    party.host.do("set_table", call_url="")
    expect(join).to_be_hidden()
