"""A slow game from its rules form to the return of a player who was offline."""

from playwright.sync_api import expect

from tests.browser.rooms import seated

SMALL = {"viewport": {"width": 360, "height": 560}}


def test_a_slow_game_is_set_up_started_and_come_back_to(start_server, visit):
    server, rules = start_server(seed=b"a table to look at"), {"referee": "players"}
    party, tab = seated(visit, server, people=3, start=False, rules=rules, browser=SMALL)
    page = tab.page
    tab.press("Change")
    clocks = page.get_by_label("Time for a turn").locator("option")
    expect(clocks).to_contain_text(["90 seconds", "3 minutes", "10 minutes", "12 hours"])
    page.get_by_label("Time for a turn").select_option(label="3 days")
    tab.sees("The players can referee only while they are all at the table.")
    expect(tab.button("Save")).to_be_disabled()
    tab.check("slow-refused")
    page.get_by_label("Who referees").select_option(label="Kaadi")
    page.get_by_label("Time for a turn").select_option(label="a day")
    tab.check("slow-form")
    tab.press("Save")
    tab.sees("rounds · a day")
    for guest in party.sockets[1:]:
        guest.do("ready")
        guest.close()
    tab.until(lambda: not any(seat["connected"] for seat in tab.room["seats"][1:3]))
    expect(page.locator(".seated .ready")).to_have_count(2)
    tab.check("slow-lobby")
    tab.press("Start")
    tab.until(lambda: tab.state)
    page.goto("about:blank")

    party.reconnect()
    party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [1])
    party.step()
    party.step()
    party.close()
    page.goto(server.url)
    tab.sees("24 hours left")
    tab.check("slow-home")
    page.locator(".my-room").click()
    expect(page.locator(".portrait .clock")).to_have_text("24h")
    for name in ("Bisi", "Chala"):
        expect(page.locator(".story li", has_text=name).last).to_be_attached()
    expect(page.locator(".latest")).to_contain_text("Chala")
    tab.check("slow-table")

    # A stand-in's cut is no missed turn, and a card that it played is.
    count = """async (turn) => {
        const main = document.querySelector("script[src*='room/']").src;
        const { sortRecap } = await import(new URL("table/recap.js", main));
        const moves = [{ seq: 1, seat: 0, stand_in: true, turn, events: [] }];
        return sortRecap(moves, 0, undefined, true).stoodIn;
    }"""
    assert [page.evaluate(count, turn) for turn in (False, True)] == [0, 1]
