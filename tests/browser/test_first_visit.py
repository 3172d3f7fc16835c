"""From the link to the first move, and what home says of each room."""

from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser.layout import SMALL_PHONE
from tests.harness.party import Party


def test_a_newcomer_sees_both_games_without_scrolling(patient_server, visit):
    for language in ("en", "yo", "am"):
        tab = visit(patient_server.url, viewport=SMALL_PHONE, locale=language)
        for game in GAMES:
            expect(tab.page.locator(f"[data-game={game}]")).to_be_in_viewport(ratio=1)
        tab.fits(f"home-{language}")


def test_a_result_that_i_missed_shows_at_home_and_opens_first(patient_server, visit):
    party = Party(patient_server, rules={"rounds": 1})
    tab = visit(patient_server.url, player=party.players[1], viewport=SMALL_PHONE)
    party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [0])
    tab.page.reload()
    expect(tab.page.locator(".my-room")).to_contain_text("AdaElewenjewe · Waiting for Ada")
    party.play_until(lambda view: sum(view["hand_counts"]) == 1 and not view["stock_count"])
    last = party.on_turn()
    [gone] = (each for each in party.sockets if each is not last)
    gone.close()
    last.until(lambda: last.room["seats"][gone.seat]["absent"])
    last.do("move", **last.next_move("easy"))

    tab = visit(patient_server.url, player=gone.player, viewport=SMALL_PHONE)
    tab.page.get_by_text("New result").click()
    expect(tab.dialog.locator(".podium")).to_be_visible()
    expect(tab.dialog.get_by_role("link", name="Ask the coach")).to_be_visible()
    tab.page.goto(patient_server.url)
    expect(tab.page.locator(".my-room")).to_contain_text("No match now")
