"""Conquer's table at chosen positions, with the engine as its host. The 5♦ is wild."""

import pytest
from playwright.sync_api import expect

from tests.browser import keyboard, layout
from tests.browser.conquer import (
    Position,
    click,
    control,
    drag,
    gold,
    hand,
    held,
    press_gold,
    stage,
    trick,
)
from tests.browser.rooms import seated

HAND = "9S TS 5D KC KH KD 7H 7S XX 2D 3D QS AH 8H"
OTHER = "2C 3C 9D"
TRICKS = [(1, "4H 5H 6H"), (1, "JC JD JS")]


@pytest.fixture
def at(server, visit):
    def open_position(cards=HAND, others=(OTHER,), browser=None, **position):
        tab = visit(server.url, **browser or {})
        return tab, Position(tab, [cards, *others], **position)

    return open_position


def tag(tab, number=1):
    return tab.page.locator(".tag").nth(number - 1)


def told(tab):
    return expect(tab.page.locator(".latest"))


def prompt(tab):
    return expect(tab.page.locator(".prompt"))


def test_tricks_are_staged_against_41_and_can_be_taken_apart(at):
    tab, position = at()
    lay = expect(control(tab, "next"))
    stage(tab, ["9S", "TS", "5D"])
    lay.to_have_text("Lay 29 of 41")
    lay.to_be_disabled()
    stage(tab, ["KC", "KH", "7H"])
    click(tag(tab, 2))
    tab.sees("is no trick")
    tab.press("Take it apart")
    stage(tab, ["KC", "KH", "KD"])
    lay.to_have_text("Lay 59")

    click(tag(tab, 2))
    tab.press("Keep it in hand for now")
    lay.to_have_text("Lay 29 of 41")
    click(tag(tab, 2))
    tab.dialog.get_by_text("Set worth 30").click()
    click(tag(tab, 1))
    tab.check("conquer-readings")
    tab.dialog.get_by_text("Run worth 27").click()
    lay.to_have_text("Lay 57")
    assert hand(tab)[:4] == ["Group 1", "5D", "9S", "TS"]
    assert not position.sent

    press_gold(tab, "Lay")
    expect(tab.page.locator(".moment")).to_contain_text("Opens with 57!")
    assert position.sent == [
        {"type": "meld", "tricks": [["5D=8S", "9S", "TS"], ["KC", "KD", "KH"]]}
    ]


_UNDER_THE_RIBBON = """(state) => {
    table.show(state);
    const ribbon = document.querySelector(".moment > p");
    for (const animation of ribbon.getAnimations()) animation.finish();
    const {bottom} = ribbon.getBoundingClientRect();
    return [...document.querySelectorAll(".trick, .heap")].map(
        (one) => one.getBoundingClientRect()).filter(({top, height}) => height && top < bottom);
}"""


@pytest.mark.parametrize("screen", [layout.SMALL_PHONE, layout.SIDEWAYS], ids=["up", "sideways"])
def test_an_opening_is_cheered_clear_of_the_cards(at, screen):
    tab, position = at(tricks=TRICKS, browser={"viewport": screen})
    move = {"type": "meld", "tricks": [["5D=8S", "9S", "TS"], ["KC", "KD", "KH"]]}
    events = position.match.play(0, move).events_for(0)
    assert tab.page.evaluate(_UNDER_THE_RIBBON, position.state(events)) == []


def test_nothing_is_gold_at_40_of_41(at):
    tab, _ = at("KC KH KD KS 2C 7H")
    stage(tab, ["KC", "KH", "KD", "KS"])
    expect(control(tab, "next")).to_have_text("Lay 40 of 41")
    expect(control(tab, "next")).to_be_disabled()
    expect(tab.page.locator(".frame .primary:visible")).to_have_count(0)
    tab.check("conquer-40")


def test_a_wild_card_is_laid_where_it_was_dragged(at):
    tab, position = at("9C TC 5D 2H 7S", tricks=[(0, "AC AD AS")])
    stage(tab, ["9C", "TC"])
    drag(tab, held(tab, "5D"), held(tab, "9C"))
    press_gold(tab, "Lay 27")
    expect(trick(tab, 1)).to_be_visible()
    assert position.sent == [{"type": "meld", "tricks": [["5D=8C", "9C", "TC"]]}]


WINNING = "KC KH KD 2S 3S 4S 7C 8C 9C TH JH QH KH 3H"


@pytest.mark.parametrize("gesture", ["button", "pile", "drag"])
def test_a_throw_that_can_win_goes_out(at, gesture):
    tab, position = at(WINNING, rules={"rounds": 1})
    if gesture == "drag":
        drag(tab, held(tab, "3H"), control(tab, "take"))
    else:
        click(held(tab, "3H"))
        prompt(tab).to_have_text("You can go out, throwing the 3♥!")
        expect(gold(tab)).to_have_text("Go out")
        click(gold(tab) if gesture == "button" else control(tab, "take"))
    prompt(tab).to_have_text("Ada went out.")
    expect(tab.page.locator(".moment")).to_contain_text("Conquer!")
    assert [(move["type"], move["discard"]) for move in position.sent] == [("go_out", "3H")]


def test_a_throw_that_would_give_up_the_win_asks_first(at):
    tab, position = at(WINNING)
    click(held(tab, "2S"))
    prompt(tab).to_have_text("You can go out! It throws the 3♥, not the 2♠.")
    click(control(tab, "take"))
    tab.sees("Throw instead of going out?")
    tab.press("Cancel")
    assert not position.sent


def test_pairs_are_tagged_spared_by_arrange_and_played_as_the_player_made_them(at):
    tab, position = at("9H 9H 9D 9D 2C 2S 4H 4D QC QS 6S 7S 8S 9S", ["2H"], rules={"rounds": 1})
    for _ in range(2):
        stage(tab, ["9H", "9D"])
    expect(tab.page.locator(".tag")).to_have_text(["Pair", "Pair"])
    before = hand(tab)
    tab.press("Arrange")
    expect(tab.page.locator(".tag")).to_have_text(["Pair", "Pair", "✓ 30"])
    tab.fits("conquer-pairs")
    tab.press("Undo")
    assert hand(tab) == before

    click(held(tab, "6S"))
    press_gold(tab, "Go out double!")
    expect(tab.page.locator(".moment")).to_contain_text("Double game!")
    [move] = position.sent
    assert (move["discard"], move["pairs"][:2]) == ("6S", [["9H", "9D"], ["9H", "9D"]])


def test_before_the_draw_no_throw_is_spoken_of_and_no_refused_take_is_offered(at):
    cards = "KC KH KD KS TC JC QC TH JH QH 2S 3S 4S"
    tab, position = at(cards, phase="draw", discards=["7D"], stock=["8D"])
    for group in ("KC KH KD KS", "TC JC QC"):
        stage(tab, group.split())
    prompt(tab).to_have_text("Your turn. Draw, or tap the 7♦ to take it and lay 70.")
    click(held(tab, "TH"))
    click(held(tab, "JH"))
    prompt(tab).to_have_text("Group these 2 cards.")
    stage(tab, ["QH"])
    stage(tab, ["2S", "3S", "4S"])
    expect(tab.page.locator(".tag.staged")).to_have_count(4)
    prompt(tab).to_have_text("Your turn. Draw from the stock.")
    click(control(tab, "take"))
    told(tab).to_contain_text("Keep another card to throw")
    assert not position.sent


def test_the_log_forgets_a_discard_once_it_is_buried(at):
    tab, position = at(stock=["2S"])
    lines = expect(tab.page.locator(".lines li"))
    position.play(0, {"type": "discard", "card": "2D"})
    lines.to_have_text(["Ada threw the 2♦."])
    position.play(1, {"type": "draw"})
    position.play(1, {"type": "discard", "card": "2C"})
    lines.to_have_text(["Ada threw a card.", "Bisi drew.", "Bisi threw the 2♣."])
    pile = control(tab, "take").locator(".card")
    assert pile.evaluate_all("(all) => all.map((card) => card.dataset.card)") == [None, "2C"]
    assert len(set(pile.evaluate_all("(all) => all.map((card) => card.style.rotate)"))) == 2


def test_the_discard_completes_a_group_where_it_counts(at):
    rules = {"discard_counts": True}
    tab, position = at("KC KH KD 7H 8H 2C 4S", phase="draw", discards=["9H"], rules=rules)
    stage(tab, ["KC", "KH", "KD"])
    stage(tab, ["7H", "8H"])
    expect(tag(tab, 2)).to_have_text("+ 9♥")
    prompt(tab).to_have_text("The 9♥ completes your 54. Take it, or draw from the stock.")
    press_gold(tab, "Lay and take")
    expect(trick(tab, 1).locator(".card")).to_have_count(3)
    assert len(position.sent) == 1


def test_a_swap_by_dragging_and_a_long_run(at):
    rules = {"swap_wild": True, "long_runs": True}
    tricks = [(0, "AC AD AS"), (1, "4H 5D=5H 6H")]
    tab, position = at("5H 2S 3S 4S 5S 6S 7S 9C KD", rules=rules, tricks=tricks)
    drag(tab, held(tab, "5H"), trick(tab, 1))
    expect(held(tab, "5D")).to_be_visible()
    stage(tab, ["2S", "3S", "4S", "5S", "6S", "7S"])
    press_gold(tab, "Lay 27")
    expect(trick(tab, 2).locator(".card")).to_have_count(6)
    assert [move["type"] for move in position.sent] == ["swap", "meld"]


def test_the_player_chooses_the_trick_and_a_wild_cards_end(at):
    tab, position = at(tricks=TRICKS)
    click(held(tab, "7H"))
    expect(tab.page.locator(".trick[data-offer]")).to_have_count(1)
    click(trick(tab, 1))
    told(tab).to_contain_text("doesn't fit")
    tab.page.keyboard.press("Escape")

    click(held(tab, "5D"))
    expect(tab.page.locator(".trick[data-offer]")).to_have_count(2)
    position.sent.clear()
    click(trick(tab, 0))
    tab.sees("High end, as the 7♥")
    tab.check("conquer-ends")
    tab.press("Close")
    click(trick(tab, 0))
    assert not position.sent
    tab.dialog.get_by_text("Low end, as the 3♥").click()
    expect(trick(tab, 0).locator(".card")).to_have_count(4)
    assert position.sent == [{"type": "lay_off", "card": "5D=3H", "trick": 0, "end": "low"}]


def test_throwing_a_wild_card_asks_first_unless_it_wins(at):
    tab, position = at()
    click(held(tab, "5D"))
    tab.press("Throw")
    tab.sees("Throw a wild card?")
    tab.press("Cancel")
    assert not position.sent
    tab.press("Throw", "Throw it")
    tab.sees("Waiting for Bisi")
    assert position.match.view(0)["discard"] == "5D"

    tab, position = at("5D", tricks=[(0, "KC KH KD")], rules={"rounds": 1})
    click(held(tab, "5D"))
    press_gold(tab, "Go out double!")
    tab.sees("Double game! Ada threw a wild card last.")
    tab.check("conquer-over")


def test_a_question_left_open_past_the_turn_plays_nothing(at):
    tab, position = at(stock=["2S"])
    click(held(tab, "5D"))
    tab.press("Throw")
    position.play(0, {"type": "discard", "card": "2D"})
    position.play(1, {"type": "draw"})
    position.play(1, {"type": "discard", "card": "2C"})
    tab.press("Throw it")
    tab.sees("Draw from the stock")
    assert not position.sent


def test_cards_say_what_they_are_in_this_game(at):
    tab, _ = at("4C XX 9H", wild=["4C", "4S"], tricks=[(1, "XX 5S 6S")])
    expect(held(tab, "4C")).to_have_accessible_name("wild 4 of clubs (trees)")
    expect(held(tab, "9H")).to_have_accessible_name("9 of hearts (lib)")
    printed = held(tab, "XX")
    expect(printed).to_have_accessible_name(
        "joker, a plain 4 of clubs (trees) or 4 of spades (spears)"
    )
    suits = "(faces) => faces.map((face) => face.dataset.suit)"
    assert printed.locator("[data-suit]").evaluate_all(suits) == ["X", "C", "S"]
    assert trick(tab, 0).locator(".printed [data-suit]").evaluate_all(suits) == ["X", "S"]


def test_a_turn_by_dragging(at):
    cards = "KC KH KD 7H 2D 2D 9C"
    browser = {"reduced_motion": "no-preference"}
    tricks = [*TRICKS, (0, "AC AD AS")]
    tab, position = at(cards, browser=browser, phase="draw", stock=["3S"], tricks=tricks)
    drag(tab, held(tab, "7H"), trick(tab, 0))
    told(tab).to_contain_text("Draw a card first.")
    drag(tab, control(tab, "draw"), held(tab, "KC"))
    stage(tab, ["3S", "KC"])
    drag(tab, held(tab, "KH"), tag(tab))
    drag(tab, held(tab, "KD"), tag(tab))
    drag(tab, held(tab, "3S"), held(tab, "9C"))
    assert hand(tab) == ["Group 1", "KC", "KH", "KD", "7H", "3S", "9C", "2D", "2D"]
    press_gold(tab, "Lay")
    expect(trick(tab, 3)).to_be_visible()
    drag(tab, held(tab, "7H"), trick(tab, 0))
    expect(held(tab, "7H")).to_have_count(0)
    drag(tab, held(tab, "9C"), control(tab, "take"))
    tab.sees("Waiting for Bisi")
    assert [move["type"] for move in position.sent] == ["draw", "meld", "lay_off", "discard"]


def test_the_keyboard_reorders_and_the_thrown_twin_is_the_one_that_goes(at):
    tab, _ = at("2D 2D 9C KC")
    keyboard.go_to(tab.page.locator(".hand [data-card='2D']").first)
    for key in ("Shift+ArrowLeft", "Shift+ArrowLeft", "Enter"):
        tab.page.keyboard.press(key)
    assert hand(tab) == ["2D", "9C", "KC", "2D"]
    tab.hears("2 of diamonds, place 1")
    press_gold(tab, "Throw", keyboard.press)
    tab.sees("Waiting for Bisi")
    assert hand(tab) == ["9C", "KC", "2D"]
    expect(tab.page.locator(".hand > :focus")).to_have_count(1)


def test_on_a_slow_line_a_tap_shows_at_once_and_nothing_is_asked_or_sent_twice(at):
    tab, position = at(tricks=TRICKS)
    prompt(tab).to_contain_text("Pick a card")
    position.hold_answers()
    for _ in range(3):
        click(tab.page.locator(".hand [data-card='7H']"))
    for _ in range(2):
        click(trick(tab, 0))
    expect(tab.page.locator(".hand .pending")).to_have_attribute("data-card", "7H")
    assert position.asked == [{"what": "offers", "groups": []}]
    position.release_answers()
    expect(trick(tab, 0).locator(".card")).to_have_count(4)
    assert len(position.sent) == 1


def lies_over(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return abs(a["y"] - b["y"]) < b["height"] / 2 and b["x"] - 9 < a["x"] < b["x"] + b["width"]


def test_my_card_travels_before_the_answer_and_comes_back_with_the_reason(at):
    tab, position = at(tricks=TRICKS, browser={"reduced_motion": "no-preference"})
    prompt(tab).to_contain_text("Pick a card")
    card = tab.page.locator(".hand [data-card='7H']")
    click(card)
    layout.settle(tab.page)
    home = card.bounding_box()
    position.hold_answers()
    sets_off = """(trick) => {
        trick.click();
        return document.querySelector(".hand [data-card='7H']").getBoundingClientRect().y;
    }"""
    # Before the first frame is drawn.
    assert trick(tab, 1).evaluate(sets_off) < home["y"] - 5
    tab.until(lambda: lies_over(card, trick(tab, 1)))
    position.release_answers()
    told(tab).to_contain_text("doesn't fit")
    tab.until(lambda: card.bounding_box() == home)


def test_a_win_is_gold_before_any_answer_and_the_stock_asks_first(at):
    tab, position = at(WINNING[3:], phase="draw", discards=["KC"], stock=["2D"])
    position.hold_answers()
    position.show(prospects=position.match.prospects(0))
    for card in ("2S", "3S", "4S"):
        click(held(tab, card))
    press_gold(tab, "Group")
    expect(gold(tab)).to_have_text("Go out")
    expect(tab.page.locator("[data-move=draw][data-offer]")).to_have_count(0)
    click(control(tab, "draw"))
    tab.sees("Play this instead of going out?")
    tab.dialog.locator(".primary").click()
    press_gold(tab, "Go out")
    position.release_answers()
    tab.until(lambda: position.sent)
    assert [(move["type"], move["tricks"][0]) for move in position.sent] == [
        ("go_out", ["2S", "3S", "4S"])
    ]


def test_hints_arrange_the_hand_and_set_a_move_up(at):
    tab, position = at()
    tab.press("Arrange")
    best = position.match.ask(0, {"what": "arrange"})
    expect(gold(tab)).to_have_text(f"Lay {best['total']}")

    hint = position.match.ask(0, {"what": "hint"})
    tab.press("Hint")
    prompt(tab).to_have_text(hint["why"]["message"])
    assert not position.sent
    click(gold(tab))
    tab.until(lambda: position.sent)
    assert position.sent[0] == hint["move"]

    position.show(hints=False)
    expect(tab.button("Hint").or_(tab.button("Arrange"))).to_have_count(0)


def test_a_replay_asks_nothing_and_can_show_every_hand(at):
    tab, position = at(others=["2C 5D 9D"], turn=1)
    position.show(readOnly=True, seat=1, hands=[HAND.split(), ["2C", "5D", "9D"]])
    assert hand(tab) == ["2C", "9D", "5D"]
    expect(tab.page.locator(".others [data-card]")).to_have_count(14)
    expect(tab.page.locator(".others .wild")).to_have_count(1)
    expect(tab.page.locator(".hand button, .actions button:visible")).to_have_count(0)
    assert not position.asked
    tab.check("conquer-replay")


FULL = [
    *[(1, cards) for cards in ("AC 2C 3C", "4C 5C 6C 7C", "8C 9C TC", "JC QC KC")],
    *[(2, cards) for cards in ("AH 2H 3H", "4H 5H 6H 7H", "8H 9H TH", "JH QH KH AH")],
    *[(3, cards) for cards in ("AS 2S 3S", "4S 5S 6S", "7S 8S 9S TS", "JS QS KS")],
    *[(4, cards) for cards in ("AD 2D 3D", "6D 7D 8D 9D TD", "JD QD 5D", "KC KH KS")],
]
# How far across each card in hand a finger finds that card, at the height of its rank.
_REACH = """() => [...document.querySelectorAll(".hand > .card")].map((card) => {
    const {left, top, width} = card.getBoundingClientRect();
    const across = Array.from({length: width}, (_, x) => left + x + 0.5);
    return across.filter((x) => document.elementFromPoint(x, top + 14) === card).length;
})"""


NAMES = ["Oluwadamilola Adeyemi-Johnson", "Oluwadamilare", "Oluwaseun", "W" * 32, "<b>Tigist</b>"]
OTHERS = ["2H", "8S", "TC", "QH"]


def shows_every_trick(tab, count):
    for index in range(count):
        expect(trick(tab, index)).to_be_in_viewport(ratio=0.99)
    assert trick(tab, 0).locator(".card").first.evaluate("(card) => card.offsetWidth") >= 32


def test_fourteen_cards_and_a_full_table_fit_every_screen(at):
    cards = "2C 2S 3H 3D 4C 4S 6H 6D 7C 7S 9H 9C 9S 5D"
    tab, _ = at(cards, OTHERS, names=NAMES, tricks=FULL, discards=["2D", "3C", "JH"])
    stage(tab, ["9H", "9C", "5D"])
    tab.fits("conquer-full")
    for screen, scheme in ((layout.SMALL_PHONE, "light"), (layout.WIDE, "dark")):
        tab.page.set_viewport_size(screen)
        tab.page.emulate_media(color_scheme=scheme)
        layout.settle(tab.page)
        assert min(tab.page.evaluate(_REACH)) >= 22
        shows_every_trick(tab, len(FULL))
        tab.check(f"conquer-full-{scheme}")


def test_a_phone_shows_everyones_answer_to_monte(server, visit):
    browser = {"viewport": layout.SMALL_PHONE}
    party, tab = seated(visit, server, "conquer", people=5, browser=browser, turn_seconds=600)
    party.play_until(lambda view: view["phase"] == "look")
    expect(tab.page.locator(".votes > li")).to_have_count(5)
    expect(tab.page.locator(".hand > .card").last).to_be_visible()
    expect(tab.page.locator(".votes")).to_be_in_viewport(ratio=1)


def test_twenty_tricks_stay_readable_and_a_short_hand_gives_its_space_back(at):
    own = [(0, cards) for cards in ("2C 2S 2D", "3H 3D 3S", "4C 4D 4H", "6S 6D 6C")]
    browser = {"viewport": layout.SMALL_PHONE}
    tab, _ = at("9H XX", OTHERS, browser, names=NAMES, tricks=[*FULL, *own], discards=["JH"])
    layout.settle(tab.page)
    shows_every_trick(tab, 20)
    card, box = (tab.page.locator(each).first.bounding_box() for each in (".hand > *", ".hand"))
    assert box["height"] < card["height"] + 16
    tab.fits("conquer-twenty")
    tab.page.set_viewport_size(layout.LOW)
    expect(tab.page.locator(".laid")).to_have_attribute("data-more", "bottom")


def test_the_table_takes_text_at_twice_its_size(at):
    tab, _ = at(tricks=TRICKS, discards=["JH"], browser={"viewport": layout.SMALL_PHONE})
    stage(tab, ["9S", "TS", "5D"])
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    tab.fits("conquer-large-text")
