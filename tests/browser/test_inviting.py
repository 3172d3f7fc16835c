from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HOST
from tests.browser.rooms import accept_invite, host_from_home, seated
from tests.browser.tab import DESKTOP
from tests.harness.party import Party


def test_two_taps_lead_from_home_to_a_game_against_bots(patient_server, visit):
    tab = visit(patient_server.url, color_scheme="dark")
    tab.page.locator("[data-game=elewenjewe]").get_by_text("Play the bots").click()
    tab.check("bot-levels")
    tab.page.get_by_role("button", name="Easy").click()
    tab.sees("Round 1/4")
    assert [seat["bot"] for seat in tab.room["seats"]] == [None, "easy"]

    tab.page.goto(patient_server.url)
    tab.sees("Against the bots")
    tab.check("home-dark")
    host_from_home(tab, "Ada", "elewenjewe")
    expect(tab.page.locator(".seated")).to_contain_text("Ada")


def test_inviting_works_over_plain_http(patient_server, visit):
    host = visit(f"http://{PLAIN_HOST}:{patient_server.port}", viewport=DESKTOP)
    assert host.page.evaluate("[navigator.clipboard, navigator.share, crypto.subtle]") == [None] * 3
    host.check("home")
    link = host_from_home(host, "Ada", "elewenjewe")
    host.press("Invite friends", "Copy link")
    host.sees("Link copied")
    host.check("lobby")
    host.press("QR code")
    host.page.wait_for_function("() => document.querySelector('.qr').naturalWidth")
    host.check("qr-code")
    host.press("Close", "Close", "Chat")
    host.page.get_by_label("Message").press("Control+v")
    expect(host.page.get_by_label("Message")).to_have_value(link)

    guest = visit(link)
    guest.check("invite")
    accept_invite(guest, "Bisi")
    guest.press("Ready")
    host.press("Close", "Start")
    guest.sees("Round 1/4")


def test_the_share_sheet_gets_the_link(patient_server, visit):
    # Chromium has no share sheet on Linux, so the page is given one that takes note.
    sheet = "navigator.share = async (what) => { window.shared = what; }"
    browser = {"prepare": lambda page: page.add_init_script(sheet)}
    party, tab = seated(visit, patient_server, start=False, browser=browser)
    tab.page.get_by_text("Invite").first.click()
    tab.press("Share")
    assert tab.page.evaluate("shared.url") == f"{patient_server.url}/r/{party.code}"


def test_a_started_room_offers_to_watch_and_shows_no_hand(patient_server, visit):
    party = Party(patient_server)
    party.step()
    tab = visit(f"{patient_server.url}/r/{party.code}")
    tab.page.get_by_label("Your name").fill("Eden")
    tab.press("Watch")
    tab.sees("You are watching.")
    shown = tab.page.locator("[data-card]").evaluate_all("cs => cs.map(c => c.dataset.card)")
    assert sorted(shown) == ["9D", "JD", "KD", "QD"]
    tab.check("watching")


def test_a_dead_link_says_so_and_takes_a_code_as_it_is_typed(patient_server, visit):
    code = Party(patient_server, start=False).code
    tab = visit(f"{patient_server.url}/r/000000000000")
    tab.allow("404")
    tab.sees("There is no such room")
    expect(tab.page.get_by_role("link", name="Make a new room")).to_be_visible()
    tab.check("dead-link")
    tab.page.get_by_label("Have a room's code?").fill(f" {code[:6]}-{code[6:]} ".lower())
    tab.press("Join")
    tab.sees("Ada invites you to play Elewenjewe")


def test_the_site_plays_and_installs_under_a_path_prefix(start_server, visit):
    server = start_server(env={"KAADI_PUBLIC_URL": "http://kaadi.test/cards"})
    asked = []
    tab = visit(
        f"{server.url}/cards/",
        prepare=lambda page: page.on("request", lambda request: asked.append(request.url)),
    )
    manifest = tab.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert not manifest["errors"] and '"start_url": "/cards/"' in manifest["data"]
    assert host_from_home(tab, "Ada", "elewenjewe").startswith("http://kaadi.test/cards/r/")
    tab.press("Add a bot", "Start")
    tab.sees("Round 1/4")
    assert all(url.startswith(f"{server.url}/cards/") for url in asked)


def test_a_name_may_be_sent_before_the_scripts_have_come_and_again_if_refused(server, visit):
    party, held = Party(server, people=1, start=False), []
    tab = visit("about:blank")
    tab.page.route("**/room/main.js", lambda route: held.append(route))
    tab.page.goto(f"{server.url}/r/{party.code}", wait_until="commit")
    tab.allow("422")
    tab.page.get_by_label("Your name").fill(" ")
    tab.press("Take a seat")
    held[0].continue_()
    tab.sees("Type something first.")

    tab.page.get_by_label("Your name").fill("Bisi")
    tab.press("Take a seat")
    party.host.until(lambda: party.host.room["seats"][1])
    assert party.host.room["seats"][1]["name"] == "Bisi"
    expect(tab.page.locator(".seated .mine")).to_be_visible()
