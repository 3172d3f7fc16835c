"""An identity on its way between browsers."""

from playwright.sync_api import expect

from tests.ledger.matches import gather, people


def test_i_carry_myself_to_a_browser_that_has_another_me(visit, server):
    ada, guest, bisi = people(server, "Ada", "Adaeze", "Bisi")
    for me in (ada, ada, guest):
        gather([me, bisi])
    phone = visit(f"{server.url}/me#identity", player=ada)
    phone.page.get_by_label("Your name").fill("Adaeze")
    phone.press("Change my name")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Adaeze")
    phone.press("Get a link and QR code")
    link = phone.page.get_by_label("Link", exact=True).input_value()
    phone.check("identity-transfer")

    # A preview that runs scripts gets as far as this, and no further.
    preview = visit(link)
    preview.sees("Continue as Adaeze")
    chat_app = visit(link, player=guest)
    expect(chat_app.page.locator(".sides li")).to_contain_text(
        ["Already hereAdaeze1 match", "Signing in nowAdaeze2 matches"]
    )
    chat_app.check("identity-merge")
    chat_app.press("Yes, merge them")

    expect(chat_app.page.locator("[data-match]")).to_have_count(3)
    preview.allow("404")
    preview.press("Continue as Adaeze")
    preview.sees("wrong, used up or too old")


def test_i_recover_on_a_new_phone_and_then_delete_myself(visit, server):
    [ada] = people(server, "Ada")
    tab = visit(f"{server.url}/me#recovery", player=ada)
    expect(tab.button("Get a recovery code")).to_be_focused()
    tab.check("identity")
    tab.press("Get a recovery code")
    code = tab.page.locator(".secret").inner_text()

    tab.context.clear_cookies()
    tab.page.goto(f"{server.url}/me")
    tab.page.get_by_label("Recovery code or link").fill(code.lower())
    tab.press("Continue", "Continue as Ada")
    tab.sees("No matches yet.")

    tab.page.get_by_role("link", name="Me", exact=True).click()
    tab.press("Delete me", "Delete for good")
    tab.page.wait_for_url(f"{server.url}/")
    assert tab.context.cookies() == []
    assert ada.request("GET", "/api/players/me").status_code == 401
