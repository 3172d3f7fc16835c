"""Someone who opens their room's link in a browser that does not know them."""

from playwright.sync_api import expect

from tests.ledger.matches import gather, people

SMALL = {"width": 360, "height": 560}


def test_my_other_browser_vouches_for_me_and_i_sign_it_out(visit, patient_server):
    ada, bisi = people(patient_server, "Ada", "Bisi")
    party = gather([bisi, ada])
    link = f"{patient_server.url}/r/{party.code}"
    chat_app = visit(link, player=ada, viewport=SMALL)
    chrome = visit(f"{link}.", viewport=SMALL)
    chrome.check("invite")
    chrome.page.get_by_role("link", name="I've played here before").click()
    expect(chrome.button("Ada")).to_be_visible()
    chrome.check("coming-back")
    chrome.press("Ada")
    number = chrome.page.locator("p.number").inner_text()
    # A phone may unload the page while the other browser is in front.
    chrome.page.reload()
    chrome.sees(number)
    chrome.check("coming-back-waiting")

    chat_app.sees("Is that you in another browser?")
    chat_app.check("asked")
    chat_app.press("Check")
    chat_app.check("asked-numbers")

    def lose_the_answer(route):
        route.fetch(headers={**route.request.headers, "origin": patient_server.url})
        chrome.context.clear_cookies()
        route.abort()

    chrome.allow("ERR_FAILED")
    chrome.page.route("**/api/passes/use", lose_the_answer, times=1)
    chat_app.press(number)
    chrome.press("Continue as Ada")
    chrome.until(lambda: chrome.state)
    assert (chrome.room["you"], chrome.seat) == (ada.id, 1)

    chrome.page.goto(patient_server.url)
    expect(chrome.page.locator(".my-room :is(b, .live)")).to_have_text(["Bisi", "There now"])
    chrome.check("my-rooms")
    chrome.page.goto(f"{patient_server.url}/me#identity")
    chrome.page.locator("#faces button").nth(4).click()
    party.host.until(lambda: party.host.room["seats"][1]["face"] == 4)
    chrome.check("emblem")
    chrome.press("Sign out my other devices", "Sign them out")
    expect(chat_app.page.locator("#play")).to_be_hidden()
    chat_app.check("signed-out")


def test_a_namesake_and_a_guest_are_asked_who_they_are(visit, patient_server):
    ada, twin, guest = people(patient_server, "Ada", "Ada", "Guest")
    party = gather([ada], bots=["easy"])
    tab = visit(f"{patient_server.url}/r/{party.code}", player=twin, viewport=SMALL)
    tab.sees("Played here before as Ada?")
    tab.check("namesake")
    tab.press("That's me")
    tab.sees("Which one are you?")

    code = guest.make_room()
    friend = ada.join(code)
    tab = visit(f"{patient_server.url}/r/{code}", player=guest, viewport=SMALL)
    tab.press("Choose a name")
    tab.dialog.get_by_label("Your name").fill("Chala")
    tab.press("Change my name")
    friend.until(lambda: friend.room["seats"][0]["name"] == "Chala")


def test_the_host_passes_my_seat_on_when_i_have_nothing_else(visit, patient_server):
    ada, lost, found = people(patient_server, "Ada", "Bisi", "Bisi")
    party = gather([ada, lost])
    party.sockets[1].close()
    me = found.join(party.code)
    host = visit(f"{patient_server.url}/r/{party.code}", player=ada, viewport=SMALL)
    host.press("Menu", "People")
    host.dialog.get_by_role("group", name="Bisi (2)").get_by_role("button", name="More").click()
    host.press("Was here before as…")
    expect(host.button("Bisi")).to_be_visible()
    host.check("pass-on")
    host.press("Bisi")
    host.check("pass-on-question")
    host.press("Pass them on")

    me.until(lambda: me.seat == 1)
    assert me.room["seats"][1]["name"] == "Bisi"
