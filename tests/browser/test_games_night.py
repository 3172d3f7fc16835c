"""A games night, from the link to the podium, by tapping."""

import csv

from playwright.sync_api import expect

from tests.browser.elewenjewe import play_turn
from tests.browser.tab import DESKTOP
from tests.harness.client import Player
from tests.tournaments.night import Night, party_of, play_out

LONG_NAME = "Oluwafunmilayo Adebayo-Williams"


def test_an_organiser_and_two_players_go_from_the_link_to_the_podium(visit, server):
    owner = Player(server, "Tunde")
    code = owner.make_room(rules={"rounds": 1}, name="Lekki Fridays", hints=False)
    link = f"{server.url}/r/{code}"
    host = visit(link, player=owner, timezone_id="Africa/Lagos")
    crowd = [Player(server, "Cousin").join(code) for _ in range(5)]
    host.page.locator(".parlour").get_by_role("button", name="Play at several tables").click()
    for each in crowd:
        each.close()
    host.dialog.get_by_label("Stages").select_option("2")
    host.check("night-form")
    host.press("Let people enter")
    host.sees("0 have entered.")

    ada, bisi = players = [visit(link, timezone_id="Africa/Addis_Ababa") for _ in range(2)]
    for tab, name in zip(players, ("Ada", LONG_NAME), strict=True):
        tab.page.get_by_label("Your name").fill(name)
        tab.press("Come in", "Enter")
        tab.sees("You are in.")
    bisi.check("night-entered")
    host.sees("2 have entered.")

    # The organiser watches the first stage, and ends it before it has a score.
    host.press("Start stage 1", "Watch: Table 1")
    for tab in (host, *players):
        tab.page.locator(".frame").wait_for()
    ada.press("Chat")
    ada.page.locator(".drawer input").fill("Good luck, all")
    ada.page.keyboard.press("Enter")
    host.sees("Good luck, all")
    host.fits("night-watching")
    ada.page.reload()
    ada.press("Tournament")
    expect(ada.dialog.locator(".night-table.mine")).to_contain_text(LONG_NAME)
    ada.check("night-board-at-table")
    ada.press("Close")
    host.press("Tournament")
    host.fits("night-board")
    host.press("Step in: Table 1")
    host.check("night-step-in")
    host.press("End this table", "End this table")
    for tab in players:
        tab.sees("Tunde ended table 1 in stage 1.")

    host.press("Start stage 2")
    for tab in players:
        tab.until(lambda tab=tab: (tab.room["match"] or {}).get("status") == "playing")
        tab.page.locator(".frame").wait_for()
    host.page.set_viewport_size(DESKTOP)
    host.sees("Round 1")
    host.check("night-hall")
    ada.until(lambda: ada.view["phase"] == bisi.view["phase"] == "cut")
    for _ in range(3):
        play_turn(players)
    # Other tests tap whole matches.
    play_out(party_of([tab.socket(server) for tab in players]))
    ada.until(lambda: ada.view["phase"] == "over")
    totals = {"Ada": ada.view["totals"][ada.seat], LONG_NAME: ada.view["totals"][bisi.seat]}
    for tab in players:
        tab.page.locator("dialog.result .primary").click()
    winners = [name for name, points in totals.items() if points == max(totals.values())]
    for tab in (host, *players):
        expect(tab.page.locator("#tournament [data-place='1']")).to_have_count(len(winners))
        expect(tab.page.locator(".crowned")).to_contain_text(winners[0])
    host.check("night-podium-hall")
    ada.check("night-podium")
    ada.fits("night-podium")
    with ada.page.expect_download() as saved:
        ada.page.get_by_role("link", name="Download as CSV").click()
    rows = csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert {row["name"]: int(row["points"]) for row in rows} == totals

    host.press("To the lobby", "More", "Next night")
    day = host.dialog.get_by_label("Date and time").input_value()[:10]
    host.dialog.get_by_label("Date and time").fill(f"{day}T19:30")
    host.dialog.get_by_label("Every week").check()
    host.press("Save")
    ada.press("To the lobby", "I'm coming")
    expect(ada.page.locator(".honours")).to_contain_text(winners[0])
    expect(ada.page.locator("#tally")).to_contain_text(str(max(totals.values())))
    ada.sees("21:30 · Every week")
    host.sees("Coming: Ada")
    ada.page.locator("#next-night").scroll_into_view_if_needed()
    ada.check("night-lobby")
    ada.page.goto(server.url)
    expect(ada.page.locator(".my-room")).to_contain_text("21:30")


def test_the_organiser_steps_in_to_a_slow_league_of_conquer(visit, server):
    wanted = {"format": "league", "table_size": 2}
    night = Night(server, 0, wanted, game="conquer", turn_seconds=24 * 3600)
    link = f"{server.url}/r/{night.code}"
    host = visit(link, player=night.organiser)
    host.sees("0 have entered.")
    ada, bisi, late = (night.arrive(name) for name in ("Ada", "Bisi", "Chidi"))
    for player in (ada, bisi):
        night.do("PUT", "/entry", by=player)
    host.press("Start stage 1")
    host.sees("Gathering")
    phone = visit(link, player=ada)
    phone.sees("You are at table 1.")

    host.press("Step in: Table 1")
    host.dialog.get_by_label("Move to this table").select_option(label="Chidi")
    host.dialog.get_by_label("In place of").select_option(label="Bisi")
    host.press("Move, and deal afresh")
    phone.sees("The organiser has seated you at a new table.")
    host.sees("Sitting out: Bisi")
    # Its button was drawn before anyone had entered.
    host.press("Organise")
    host.dialog.get_by_label("Player").select_option(label="Bisi")
    host.press("Withdraw this player")
    host.sees("Withdraw Bisi from the stages to come?")
    host.press("Withdraw this player")
    host.sees("Organiser withdrew Bisi.")

    late.join(night.tables[0]["code"])
    phone.page.locator(".frame").wait_for()
    phone.press("Tournament", "To the lobby")
    expect(phone.page.locator("#lobby")).to_be_visible()
    phone.press("Tournament", "To my table")
    phone.page.locator(".frame").wait_for()
