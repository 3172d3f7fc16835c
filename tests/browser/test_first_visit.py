"""From the link to the first move, and what home says of each room."""

import re

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser.layout import LOW, SMALL_PHONE
from tests.harness.party import Party

# What is drawn within the screen, but for the faces of cards.
IN_SIGHT = """() => {
    const [walker, texts] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
        const {parentElement: box, data} = walker.currentNode;
        if (box.closest(".unseen, .card") || !box.checkVisibility()) continue;
        if (box.getBoundingClientRect().top < innerHeight) texts.push(data);
    }
    return texts;
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_gets_to_their_first_move_past_sixty_words(patient_server, visit, game):
    """Text that stays from one screen to the next is read once."""
    rules = next(iter(GAMES[game].presets.values()))
    party = Party(patient_server, game, people=1, start=False, rules=rules)
    tab = visit(f"{patient_server.url}/r/{party.code}", viewport=SMALL_PHONE)
    read = set()

    def look(screen):
        tab.check(f"first-{game}-{screen}")
        read.update(text.strip() for text in tab.page.evaluate(IN_SIGHT))

    look("invite")
    tab.page.get_by_label("Your name").fill("Bisi")
    tab.press("Take a seat")
    tab.button("Ready").wait_for()
    look("lobby")
    tab.press("Ready")
    tab.button("Not ready").wait_for()
    look("ready")
    party.sockets.append(tab.socket(patient_server))
    party.host.do("start")
    party.catch_up()
    party.play_until(lambda view: 1 in view["waiting_on"])
    tab.page.locator(".my-turn .actions .button").first.wait_for()
    look("table")
    cut_or_turn = tab.state["ms_total"]
    words = [word for text in read for word in text.split() if re.search(r"[^\W\d]", word)]
    assert len(words) <= 60, read

    party.play_until(lambda view: view["phase"] in ("play", "discard"))
    assert party.host.state["ms_total"] == cut_or_turn


def test_the_way_in_needs_no_scrolling_either_way_up(patient_server, visit):
    party = Party(
        patient_server, people=1, start=False, rules=GAMES["elewenjewe"].presets["casual"]
    )
    address = f"{patient_server.url}/r/{party.code}"
    guest = visit(address, viewport=LOW)
    expect(guest.button("Take a seat")).to_be_in_viewport(ratio=1)
    guest.page.get_by_label("Your name").fill("Oluwadamilola")
    guest.press("Take a seat", "Menu")
    for row in (guest.button("Settings"), guest.dialog.get_by_role("link", name="English")):
        expect(row).to_be_in_viewport(ratio=1)
    guest.page.goto("about:blank")

    host = visit(address, player=party.players[0], viewport=SMALL_PHONE)
    host.button("Call everyone to the table").wait_for()
    host.check("host-lobby")
    assert host.page.evaluate("document.documentElement.scrollHeight") == SMALL_PHONE["height"]
    host.press("More")
    host.button("Next night").wait_for()
    host.check("more")
    host.press("Close", "Manage")
    name = host.dialog.locator(".who bdi", has_text="Oluwadamilola")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")


def test_a_learner_is_called_back_to_three_tips_and_words_that_explain(patient_server, visit):
    party = Party(patient_server, start=False, rules=GAMES["elewenjewe"].presets["yoruba"])
    address = f"{patient_server.url}/r/{party.code}"
    tab = visit(address, player=party.players[1], viewport=SMALL_PHONE)
    page, guest = tab.page, party.sockets[1]
    page.get_by_text("New to this? Learn it").click()
    page.locator("#table .card").first.wait_for()
    tab.fits("room-lesson")
    tab.room = None
    page.reload()
    tab.until(lambda: tab.room)
    party.start()
    page.locator("#play .frame").wait_for()

    page.get_by_role("img", name="Ada is new to this game").click()
    tab.sees("has more time")
    for _ in range(5):
        party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [1])
        tab.until(lambda: tab.state["seq"] == party.host.state["seq"])
        party.step()
    party.play_until(lambda view: view["waiting_on"] == [1])
    tips = page.locator(".lines li", has_text="Tip:")
    expect(tips).to_have_count(3)
    # Under these rules a number card can't take its own rank.
    expect(tips.first).not_to_contain_text("rank")

    page.reload()
    page.locator(".hand button.card").last.click()
    party.catch_up()
    assert guest.view["waiting_on"] == [1]
    expect(tab.button("Hint")).to_have_text("Hint")
    tab.press("Menu")
    tab.dialog.get_by_text("Sealed shuffle").click()
    tab.sees("This shuffle was sealed as")
    tab.check("menu")
    tab.press("The game's words")
    tab.sees("The seat and the points stay yours.")
    tab.check("glossary")
    tab.press("Close")
    page.locator(".prompt [data-term=scoop]").click()
    expect(tab.dialog).to_contain_text("To win cards from the table.")
    expect(tips).to_have_count(0)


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
