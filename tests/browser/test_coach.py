"""From a round's result to the coach and Try it again, and taking a move back, on a phone."""

import re

from playwright.sync_api import expect

from tests.ledger.matches import gather, people, review_of

SMALL = {"viewport": {"width": 360, "height": 560}}


def test_i_take_a_move_back_ask_the_coach_and_try_again(visit, server):
    [ada] = people(server, "Ada")
    party = gather([ada], bots=["normal"])
    party.finish()
    party.start()
    while party.on_turn().view["phase"] == "cut":
        party.step()
    party.step()
    party.on_turn()
    tab = visit(f"{server.url}/r/{party.code}", player=ada, **SMALL)
    page = tab.page
    own_moves = page.locator(".story li", has_text=re.compile("Ada (trailed|scooped|built)"))
    expect(own_moves).not_to_have_count(0)
    tab.press("Menu")
    tab.check("coach-menu")
    tab.press("Take my move back")
    tab.until(lambda: len(tab.view["hand"]) == 4)
    tab.sees("Ada took a move back")
    expect(own_moves).to_have_count(0)
    tab.check("coach-taken-back")

    party.catch_up()
    while mover := party.on_turn():
        trail = {"type": "trail", "card": mover.view["hand"][0]}
        mover.do("move", seq=mover.state["seq"], move=trail)
    link = page.get_by_role("link", name="Ask the coach")
    expect(link).to_be_visible()
    tab.check("coach-result")
    page.goto(server.url + link.get_attribute("href"))
    review, _ = review_of(ada, f"/api/matches/{party.match_id}/rounds/1", 0)
    lessons = page.locator(".lesson:has(.shown [data-card])", has_text="Better:")
    expect(lessons).to_have_count(min(3, len(review["lessons"])))
    tab.check("coach-review")
    page.locator(".moves .mark").last.scroll_into_view_if_needed()
    tab.check("coach-moves")

    page.locator(".moves .own").last.click()
    tab.check("coach-position")
    tab.press("Try it again")
    tab.sees("it counts for nothing")
    page.locator(".hand [data-card]").click()
    tab.check("coach-retry")
    page.locator("[data-move=trail]").click()
    # The table asks first if the card could have scooped.
    anyway = page.get_by_role("button", name="Trail it anyway")
    expect(anyway.or_(page.get_by_text("In the real round"))).to_be_visible()
    if anyway.is_visible():
        tab.press("Trail it anyway")
    tab.sees("In the real round")
    tab.check("coach-retried")
    tab.dialog.get_by_role("button", name="Back to the replay").click()

    tab.press("Back to the match")
    page.get_by_role("link", name="Replay").click()
    tab.press("Coach")
    expect(page.locator("dialog")).to_have_count(1)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)

    page.goto(f"{server.url}/me#standings")
    expect(page.locator(".bots")).to_contain_text("Normal")
    page.locator(".coach-record").scroll_into_view_if_needed()
    tab.sees("Your commonest mistake")
    tab.check("coach-record")
