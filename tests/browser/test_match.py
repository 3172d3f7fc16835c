"""Whole matches, from the home page to the stored score."""

import pytest
from playwright.sync_api import expect

from tests.browser import keyboard
from tests.browser.elewenjewe import best_move, play, play_round
from tests.browser.rooms import accept_invite, host_from_home
from tests.browser.tab import DESKTOP, LANDSCAPE
from tests.harness.effort import effort

SEED = b"three friends play a whole match"
ROUNDS = effort(1, slow=2)


def totals_on(sheet):
    rows = sheet.locator(".sheet:not(.points)").first.locator("tbody tr")
    rows.first.wait_for()
    return {
        row.locator("bdi").inner_text(): int(row.locator(".sum").inner_text()) for row in rows.all()
    }


def test_three_friends_play_a_match_whose_totals_outlive_the_server(
    start_server, postgres_url, visit
):
    # No clock may run out on a slow machine.
    server = start_server(postgres_url, seed=SEED, timings={"clock_scale": 20})
    host = visit(server.url)
    link = host_from_home(host, "Ọláolúwa", "elewenjewe")
    guests = [visit(link, viewport=LANDSCAPE), visit(link, viewport=DESKTOP)]
    tabs = [host, *guests]
    for guest, name in zip(guests, ["አበበ", "Bisi 🎉"], strict=True):
        accept_invite(guest, name)
    host.press("Change")
    host.page.get_by_label("Rounds").select_option(str(ROUNDS))
    host.page.get_by_text("More house rules").click()
    host.page.get_by_label("Hints").uncheck()
    host.press("Save")
    for guest in guests:
        guest.sees(effort("· 1 round ·", slow="· 2 rounds ·"))
        guest.press("Ready")
    host.press("Start")
    for tab in tabs:
        tab.until(lambda tab=tab: tab.state)

    for number in range(1, ROUNDS):
        play_round(tabs)
        for tab in tabs:
            tab.sees(f"Round {number} is over")
        host.check("round-result")
        for tab in tabs:
            tab.press("Continue")
    seat = guests[0].seat
    guests[0].page.reload()
    expect(guests[0].page.locator(".own .seat")).to_have_attribute("data-seat", str(seat))
    play_round(tabs)

    stored = dict(
        server.query(
            "SELECT name, sum(points) FROM scores JOIN players ON id = participant GROUP BY name"
        )
    )
    assert len(stored) == 3 and sum(stored.values()) > 30 * ROUNDS
    for tab in tabs:
        assert totals_on(tab.dialog) == stored
    expect(host.page.get_by_text("Get a recovery code")).to_have_attribute("href", "/me#recovery")
    host.check("match-result")

    for tab in tabs:
        tab.allow("WebSocket connection to")
    server.restart()
    for tab in tabs:
        tab.page.reload()
        assert totals_on(tab.page.locator("#lobby")) == stored
    host.check("lobby-after-a-match")


@pytest.mark.slow
def test_a_match_against_bots_by_keyboard_alone(patient_server, visit):
    tab = visit(patient_server.url, viewport=DESKTOP)
    page = tab.page
    keyboard.go_to(page.get_by_label("Your name"))
    page.keyboard.type("Ada")
    keyboard.press(page.locator("[data-game=elewenjewe] [data-with=friends]:enabled"))
    for count in (2, 3, 4):
        keyboard.press(tab.button("Add a bot"))
        expect(page.locator(".seated [data-player]")).to_have_count(count)
    keyboard.press(tab.button("Change"))
    keyboard.go_to(page.get_by_label("Rounds"))
    for key in ("Space", "Home", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Rounds")).to_have_value("1")
    keyboard.press(page.get_by_text("More house rules"))
    keyboard.go_to(page.get_by_label("Hints"))
    page.keyboard.press("Space")
    keyboard.press(tab.button("Save"))
    expect(tab.dialog).to_be_hidden()
    keyboard.press(tab.button("Start"))

    def is_asked():
        return tab.state and (tab.view["phase"] == "over" or tab.seat in tab.view["waiting_on"])

    while tab.until(is_asked) and tab.view["phase"] != "over":
        play(tab, best_move(tab), keyboard.press)
        tab.hears(" the ")

    assert list(totals_on(tab.dialog).values()) == sorted(tab.view["totals"], reverse=True)
    assert sum(message["type"] == "move" for message in tab.sent) >= 12
    finished = tab.room["match_id"]
    keyboard.press(tab.button("Rematch"))
    tab.until(lambda: tab.room["match_id"] != finished)
    expect(page.locator(".frame")).to_be_visible()
