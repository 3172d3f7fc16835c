"""My page, a room's history and a match's page, on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from app.platform import limits
from tests.browser.tab import DESKTOP
from tests.ledger.matches import abandon, gather, people

# Markup in a name must stay text.
BISI = "<b>Bísí</b> \"'&"


@pytest.fixture(scope="module")
def party(sqlite_server):
    """Two rounds of Elewenjewe, with one penalty."""
    party = gather(people(sqlite_server, "Ada", BISI), rounds=2)
    party.play_until(lambda view: view["phase"] == "play")
    peeker = party.on_turn()
    peeker.do("move", seq=peeker.state["seq"], move={"type": "peek"})
    party.catch_up()
    party.finish()
    return party


def cards(locator):
    return sorted(locator.evaluate_all("(all) => all.map((card) => card.dataset.card)"))


def test_i_find_a_match_and_my_standing(visit, server, party):
    ada, [ola] = party.players[0], people(server, "Ọláolúwa")
    other = gather([ada, ola], "conquer")
    tab = visit(f"{server.url}/me", player=ada)
    page, listed = tab.page, tab.page.locator("[data-match]")
    expect(listed).to_have_count(2)
    expect(page.get_by_role("link", name="Back to the table")).to_have_attribute(
        "href", f"/r/{other.code}"
    )
    tab.sees(BISI)

    def finds(match_id):
        expect(listed).to_have_count(1)
        expect(listed).to_have_attribute("data-match", match_id)

    page.get_by_label("Search my matches").fill(" OLAOLUWA ")
    finds(other.match_id)
    for language, name in (("yo", "Yorùbá"), ("en", "English")):
        page.get_by_role("link", name=name).click()
        expect(page.locator("html")).to_have_attribute("lang", language)
        finds(other.match_id)
    page.get_by_text("Filters").click()
    tab.check("history-filters")
    tab.press("Clear")
    page.get_by_label("Room").select_option(party.code)
    finds(party.match_id)
    page.get_by_label("To", exact=True).fill("2020-01-01")
    tab.sees("No match fits that.")
    page.get_by_label("To", exact=True).fill(page.evaluate("new Date().toLocaleDateString('sv')"))
    finds(party.match_id)
    listed.click()
    tab.sees("Score sheet")
    page.go_back()
    finds(party.match_id)

    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".figures dd").nth(2)).to_have_text(str(party.host.view["totals"][0]))
    tab.sees("No finished match together yet.")
    tab.check("history-standings")
    page.get_by_role("link", name="Yorùbá").click()
    expect(page.locator("html[lang=yo] #figures .figures")).to_be_visible()
    page.get_by_role("link", name="English").click()
    page.get_by_role("link", name="Ọláolúwa").click()
    finds(other.match_id)
    with page.expect_download() as download:
        page.get_by_text("Download all my matches").click()
    assert "Ọláolúwa" in download.value.path().read_text("utf-8-sig")


def test_a_rooms_history_needs_no_cookie_and_outlasts_a_lost_request(visit, server):
    party = gather(people(server, "Ada", BISI))
    party.finish()
    for _ in range(limits.MATCHES_PER_PAGE):
        party.start()
        abandon(party)
    tab = visit(f"{server.url}/r/{party.code.lower()}/history", color_scheme="dark")
    listed = tab.page.locator("[data-match]")

    expect(tab.page.locator("#figures tbody th")).to_have_count(2)
    expect(listed).to_have_count(limits.MATCHES_PER_PAGE)
    tab.allow("ERR_FAILED")
    tab.page.route("**/api/matches?*", lambda route: route.abort(), times=1)
    tab.press("Show more", "Try again")
    expect(listed).to_have_count(limits.MATCHES_PER_PAGE + 1)
    tab.check("history-room")
    assert tab.context.cookies() == []


def test_a_match_page_has_its_scores_rules_and_export(visit, server, party):
    tab = visit(f"{server.url}/m/{party.match_id}", viewport=DESKTOP)
    page, view = tab.page, party.host.view

    seats = sorted((0, 1), key=lambda seat: -view["totals"][seat])
    totals = [row[seat] for row in (view["scores"][0], view["totals"]) for seat in seats]
    expect(page.locator(".rounds td b")).to_have_text([str(n).replace("-", "−") for n in totals])
    expect(page.locator(".rounds thead bdi")).to_have_text([("Ada", BISI)[n] for n in seats])
    expect(page.locator(".chart > svg circle")).to_have_count(4)
    tab.sees("−1 penalty")
    lead = abs(view["totals"][0] - view["totals"][1])
    expect(page.locator(".podium > p")).to_have_text([re.compile(f"By {lead} point")][:lead])
    page.get_by_text("House rules").click()
    tab.sees("Rounds: 2")
    tab.check("history-match")
    page.get_by_text("Download (JSON)").click()
    with page.expect_download() as download:
        page.get_by_text("The whole match").click()
    assert json.loads(download.value.path().read_bytes())["scores"] == view["scores"]


def test_a_replay_steps_plays_scrubs_and_links_to_a_move(visit, server, party):
    party.catch_up()
    views = [
        [view for state in socket.of_type("state") if (view := state["view"])["round"] == 2]
        for socket in party.sockets
    ]
    tab = visit(f"{server.url}/m/{party.match_id}", player=party.players[1])
    page, count = tab.page, tab.page.locator(".count")

    def shows(move, seat):
        expect(count).to_contain_text(f"{move} / 49")
        tab.until(lambda: cards(page.locator(".held-cards .card")) == hand(move, seat))
        assert cards(page.locator(".lots .card")) == sorted(views[seat][move]["table"])

    def hand(move, seat):
        return sorted(views[seat][move]["hand"])

    page.get_by_label("Replay round 2").click()
    expect(count).to_have_text("0 / 49")
    tab.press("Next move", "Next move")
    shows(2, seat=1)
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    shows(3, seat=1)
    page.get_by_label("Move", exact=True).fill("20")
    shows(20, seat=1)
    expect(page.locator(".others .card[data-card]")).to_have_count(0)
    page.get_by_label("Seen from").select_option("As Ada")
    shows(20, seat=0)
    tab.press("All cards")
    assert cards(page.locator(".others .card")) == hand(20, seat=1)
    tab.check("history-replay")

    tab.press("Link to this move")
    link = page.get_by_label("Link", exact=True).input_value()
    page.goto("about:blank")
    page.goto(link)
    shows(20, seat=0)
    assert cards(page.locator(".others .card")) == hand(20, seat=1)

    page.get_by_label("Move", exact=True).fill("47")
    tab.press("Play", "Result")
    tab.sees("Total")
    tab.press("Close", "Back to the match")
    tab.sees("House rules")
