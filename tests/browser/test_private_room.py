"""A private room as an outsider finds it, and a host who changes their mind."""

from playwright.sync_api import expect

from tests.browser.rooms import seated


def test_an_outsider_knocks_is_declined_and_is_let_in_after_all(server, visit):
    party, host = seated(visit, server, start=False)
    address = f"{server.url}/r/{party.code}"
    party.host.do("newcomers_knock")
    guest = visit(address)
    guest.sees("A private room")
    guest.check("private-invite")

    guest.allow("403")
    guest.page.goto(f"{address}/history")
    guest.sees("Only its members can see this.")
    guest.check("private-history")
    guest.page.get_by_role("link", name="I've played here before").click()
    guest.page.get_by_label("Your name, as this room shows it").fill(" ADA")
    guest.check("type-your-name")
    guest.press("Ask my other browser")
    expect(guest.page.locator(".number")).to_be_visible()
    host.press("Check", "It isn't me")

    guest.page.goto(address)
    guest.page.get_by_role("textbox").fill("Dayo")
    guest.press("Knock")
    host.press("Answer", "Decline")
    guest.sees("You can knock again in ten minutes.")
    guest.check("declined")

    party.sockets[1].do("leave")
    party.sockets[1].close()
    host.press("Menu", "People", "Members")
    host.sees("Not here now")
    host.check("members")
    host.fits("members")
    host.press("Let back in")
    expect(host.page.get_by_text("Declined or removed")).to_be_hidden()
    guest.page.get_by_role("link", name="Try again").click()
    expect(guest.page.locator("#lobby")).to_contain_text("Dayo")
