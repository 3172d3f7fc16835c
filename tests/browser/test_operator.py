"""What players see of a passphrase, a removal, a knock and the operator's commands."""

from playwright.sync_api import expect

from tests.admin.test_admin import admin
from tests.browser.rooms import seated
from tests.harness.client import Player


def test_a_device_is_asked_for_the_passphrase_once(start_server, visit):
    server = start_server(env={"KAADI_PASSPHRASE": "open up", "KAADI_CONTACT": "ada@example.org"})
    tab = visit(server.url)
    tab.allow("403")
    tab.page.locator("[data-game=elewenjewe]").get_by_text("Play the bots").click()
    tab.page.get_by_role("button", name="Easy").click()
    field = tab.page.get_by_label("Passphrase", exact=True)
    field.fill("shut")
    tab.press("Make the room")
    tab.sees("That is not the passphrase")
    tab.check("passphrase")
    field.fill("open up")
    tab.press("Make the room")
    tab.sees("Round 1/4")

    tab.page.goto(server.url)
    tab.page.get_by_role("link", name="Privacy").click()
    expect(tab.page.get_by_text("ada@example.org")).to_have_attribute(
        "href", "mailto:ada@example.org"
    )
    tab.check("privacy")
    tab.page.go_back()
    tab.page.get_by_label("Your name").fill("Ada")
    tab.page.locator("[data-game=conquer]").get_by_text("Play with friends").click()
    expect(tab.button("Invite friends")).to_be_visible()


def test_a_banned_player_is_offered_the_contact_and_no_new_room(patient_server, visit):
    party, tab = seated(visit, patient_server)
    tab.allow("403")
    admin(patient_server, "ban", party.host.player.id)
    for screen in ("banned-at-the-table", "banned-page"):
        contact = tab.page.get_by_role("link", name="Contact whoever runs this site")
        expect(contact).to_have_attribute("href", "/privacy#contact")
        expect(tab.page.get_by_text("Make a new room")).to_have_count(0)
        tab.check(screen)
        tab.page.reload()


def test_a_host_removes_a_nuisance_and_answers_the_door(start_server, visit):
    # A server of its own, since a notice goes to every table.
    server = start_server()
    party, host = seated(visit, server, turn_seconds=None)
    address = f"{server.url}/r/{party.code}"
    Player(server, "Pest").join(party.code).do("chat", text="Rubbish")
    expect(host.page.locator(".story")).to_contain_text("Rubbish")
    host.press("Menu", "People")
    host.page.get_by_role("group", name="Pest").get_by_role("button", name="More").click()
    host.press("Remove")
    host.page.get_by_role("checkbox", name="Have newcomers knock").check()
    host.check("removal")
    host.press("Remove")
    host.sees("Let newcomers walk in")
    expect(host.page.locator(".frame")).not_to_contain_text("Rubbish")
    host.press("Close")

    friend = visit(address, player=Player(server, "Ọláolúwa"))
    friend.sees("You have knocked")
    friend.check("doorstep")
    host.sees("Ọláolúwa is knocking.")
    expect(host.page.locator("dialog")).to_have_count(0)
    host.check("knock")
    pest = Player(server, "Pest again").connect(party.code)
    host.sees("2 people are knocking.")
    host.press("Answer")
    host.check("at-the-door")
    host.page.get_by_role("group", name="Pest again").get_by_text("Decline").click()
    assert pest.close_code() == 4403
    host.page.get_by_role("group", name="Ọláolúwa").get_by_text("Let in").click()
    friend.sees("You are watching.")
    expect(friend.page.locator("#doorstep")).to_have_count(0)
    expect(host.page.locator("dialog, .top-strip")).to_have_count(0)

    admin(server, "notice", "We restart at <b>nine</b> tonight. Your match will go on from there.")
    expect(host.page.locator(".top-strip")).to_contain_text("We restart at <b>nine</b>")
    host.check("site-notice")
    notice, bar = (host.page.locator(each).bounding_box() for each in (".top-strip", ".bar"))
    assert notice["y"] + notice["height"] <= bar["y"]
    admin(server, "close", party.code)
    friend.sees("has closed this room")
    friend.check("room-closed")
