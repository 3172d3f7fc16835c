"""A newcomer reads the rules and takes the lessons."""

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser import conquer, elewenjewe, keyboard, layout
from tests.browser.tab import LANDSCAPE
from tests.harness.client import Player


def told(tab, text):
    expect(tab.page.locator("#task")).to_contain_text(text)


def go_on(tab, text):
    tab.press("Next")
    told(tab, text)


def starts_against_a_bot(tab):
    tab.press("Play an easy bot")
    tab.until(lambda: tab.state, "the match to start")
    assert [player["bot"] for player in tab.room["match"]["players"]] == [None, "easy"]


def test_the_elewenjewe_lesson_leads_through_wrong_tries_to_a_match(visit, server):
    tab = visit(f"{server.url}/learn/elewenjewe")
    tab.allow("status of 422")

    def play(button, card=None, cards=""):
        if card:
            elewenjewe.held(tab, card).click()
        for each in cards.split():
            elewenjewe.lot(tab, each).click()
        tab.press(button)

    play("Scoop", "QS", "KD")
    tab.sees("The Q♠ takes only its own rank, not the K♦.")
    tab.check("lesson-elewenjewe")
    play("Scoop", cards="KD QD")
    told(tab, "Both queens are yours")
    play("Trail", "3C")
    go_on(tab, "Find the sum")
    # This one by keyboard and by ear.
    tab.hears("Find the sum for your 8.")
    keyboard.press(elewenjewe.held(tab, "8H"))
    for card in ("5C", "2D", "AS"):
        keyboard.press(elewenjewe.lot(tab, card))
    keyboard.press(tab.button("Scoop"))
    tab.hears("that is 4 points")
    tab.page.keyboard.press("Enter")
    told(tab, "several groups")
    play("Scoop", "TS", "TH")
    tab.sees("Your 10 can take more")
    play("Scoop", cards="6C 4H 7S 3D")
    go_on(tab, "build a pile")
    play("Build", "5H", "4S")
    told(tab, "could not touch your pile")
    play("Scoop", "9C", "4S")
    go_on(tab, "it is a joker")
    play("Scoop", "XX")
    tab.press("Next")
    tab.sees("You can play Elewenjewe!")
    tab.check("lesson-finished")
    starts_against_a_bot(tab)


@pytest.mark.slow
def test_the_conquer_lesson_fits_a_phone_on_its_side_and_leads_back_to_the_room(visit, server):
    host = Player(server)
    code = host.make_room("conquer")
    address = f"{server.url}/learn/conquer?room={code}"
    tab = visit(address, player=host, viewport=LANDSCAPE, color_scheme="dark")

    def press(label):
        conquer.press_gold(tab, label)

    press("Draw")
    told(tab, "ends with a throw")
    conquer.click(conquer.held(tab, "QS"))
    press("Throw")
    go_on(tab, "must total 41")
    conquer.stage(tab, ["JC", "JD", "JH"])
    conquer.stage(tab, ["4S", "5S", "6S"])
    tab.sees("Lay your 45 to open")
    tab.check("lesson-conquer")
    press("Lay")
    go_on(tab, "Take it")
    conquer.control(tab, "take").click()
    told(tab, "wild card")
    tab.press("Hint")
    press("Lay")
    go_on(tab, "shed cards")
    conquer.click(conquer.held(tab, "7C"))
    conquer.trick(tab, 3).click()
    go_on(tab, "third king")
    press("Go out")
    told(tab, "You win!")
    go_on(tab, "Five pairs")
    press("Draw")
    told(tab, "fifth pair")
    press("Go out")
    go_on(tab, "You have cut the")
    tab.page.locator(".calls").get_by_text("One up").click()
    told(tab, "Call monte")
    tab.press("Call monte")
    told(tab, "The teacher agrees")
    tab.press("Next")
    tab.page.get_by_role("link", name="Back to your room").click()
    assert tab.until(lambda: tab.room, "the room")["code"] == code


@pytest.mark.slow
def test_the_modern_lesson_is_played_on_a_small_phone(visit, server):
    tab = visit(f"{server.url}/learn/conquer?preset=modern", viewport=layout.SMALL_PHONE)

    def solve(number, *cards, by):
        tab.sees(f"{number} of 5")
        for card in cards:
            conquer.click(conquer.held(tab, card))
        tab.check(f"conquer-lesson-{number}")
        by()
        tab.press("Next")

    def open_with_the_discard():
        conquer.press_gold(tab, "Group")
        conquer.stage(tab, ["8S", "9S"])
        conquer.control(tab, "take").click()

    solve(1, by=tab.page.locator(".calls button").first.click)
    solve(2, "4H", "5H", "6H", by=open_with_the_discard)
    solve(3, "AC", by=lambda: conquer.press_gold(tab, "Throw"))
    solve(4, "5D", by=lambda: conquer.press_gold(tab, "Swap"))
    solve(5, by=lambda: conquer.press_gold(tab, "Go out"))
    expect(tab.button("Play an easy bot")).to_be_visible()


def test_a_lost_connection_loses_nothing(visit, server):
    tab = visit(f"{server.url}/learn/conquer")
    tab.allow("ERR_INTERNET_DISCONNECTED")
    conquer.control(tab, "draw").click()
    told(tab, "ends with a throw")
    conquer.click(conquer.held(tab, "QS"))
    expect(conquer.gold(tab)).to_have_text("Throw")
    tab.context.set_offline(True)
    conquer.press_gold(tab, "Throw")
    tab.sees("The server can't be reached.")
    tab.context.set_offline(False)
    conquer.press_gold(tab, "Throw")
    told(tab, "Draw one, throw one.")

    tab.context.set_offline(True)
    go_on(tab, "The server can't be reached.")
    tab.context.set_offline(False)
    tab.press("Try again")
    told(tab, "must total 41")
    tab.page.go_back()
    tab.sees("1 of 7: Draw and throw")


@pytest.mark.parametrize(("game", "scheme"), list(zip(GAMES, ["dark", "light"], strict=True)))
def test_a_rules_page_draws_its_cards_and_the_rooms_rules(visit, server, game, scheme):
    code = Player(server).make_room(game, rules={"rounds": 7})
    tab = visit(f"{server.url}/rules/{game}?room={code}", color_scheme=scheme)
    expect(tab.page.locator("#house-rules > li").first).to_contain_text("7")
    expect(tab.page.locator("[data-cards]:not(:has(.card svg))")).to_have_count(0)
    cloth = {"elewenjewe": "adire", "conquer": "tibeb"}[game]
    expect(tab.page.locator("html")).to_have_attribute("data-cloth", cloth)
    tab.sees("On in this room")
    tab.sees("Off in this room")
    tab.check(f"rules-{game}")


def test_a_lesson_never_urges_a_move_that_it_would_refuse(server, visit):
    tab = visit(f"{server.url}/learn/elewenjewe#groups")
    tab.allow("422")
    page, gold = tab.page, tab.page.locator(".frame .primary")
    for card in ("TS", "6C", "4H"):
        page.locator(f"button[data-card='{card}']").click()
    expect(page.locator(".prompt")).to_contain_text("Your 10 can take more")
    expect(gold).to_have_count(0)
    for card in ("7S", "3D", "TH"):
        page.locator(f"button[data-card='{card}']").click()
    expect(gold).to_have_text("Scoop")

    page.goto(f"{server.url}/learn/conquer#turn")
    tab.press("Draw")
    tab.sees("A turn ends with a throw.")
    tab.press("Arrange")
    expect(page.locator(".prompt")).to_contain_text("Keep your jacks")
    expect(gold).to_have_count(0)


def test_enlarged_text_leaves_a_lessons_task_and_its_next_step_on_the_screen(server, visit):
    tab = visit(f"{server.url}/learn/conquer?preset=modern#gebi", viewport=layout.SMALL_PHONE)
    tab.allow("422")
    conquer.click(conquer.held(tab, "7C"))
    expect(tab.page.locator(".prompt")).to_contain_text("pick a card with no mark")
    expect(tab.page.locator(".frame .primary")).to_have_count(0)
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    tab.fits("lesson-large-text", {way: layout.SIZES[way] for way in ("low", "upright")})
    expect(tab.page.locator("#task")).to_be_in_viewport(ratio=1)
