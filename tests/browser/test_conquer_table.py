"""Conquer's table at chosen positions, with the engine as its host. The 5♦ is wild."""

import pytest
from playwright.sync_api import expect

from tests.browser import keyboard
from tests.browser.conquer import Position, click, control, drag, hand, held, stage, trick
from tests.browser.tab import DESKTOP, LANDSCAPE, PHONE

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


def alert(tab):
    return expect(tab.page.get_by_role("alert"))


def test_tricks_are_staged_against_41_and_can_be_taken_apart(at):
    tab, position = at()
    lay = expect(control(tab, "meld"))
    stage(tab, ["9S", "TS", "5D"])
    lay.to_have_text("Lay 29 of 41")
    lay.to_be_disabled()
    stage(tab, ["KC", "KH", "7H"])
    click(tag(tab, 2))
    tab.sees("is no trick")
    tab.press("Take it apart")
    stage(tab, ["KC", "KH", "KD"])
    lay.to_have_text("Lay 59 of 41")

    click(tag(tab, 2))
    tab.press("Keep it in hand for now")
    lay.to_have_text("Lay 29 of 41")
    click(tag(tab, 2))
    tab.dialog.get_by_text("Set worth 30").click()
    click(tag(tab, 1))
    tab.check("conquer-readings")
    tab.dialog.get_by_text("Run worth 27").click()
    lay.to_have_text("Lay 57 of 41")
    assert not position.sent

    click(control(tab, "meld"))
    expect(trick(tab, 1)).to_be_visible()
    assert position.sent == [
        {"type": "meld", "tricks": [["5D=8S", "9S", "TS"], ["KC", "KD", "KH"]]}
    ]


def test_lay_stages_the_picked_cards_and_lays_them_once_they_are_enough(at):
    tab, position = at()
    for cards in (["KC", "KH", "KD"], ["9S", "TS", "5D"]):
        assert not position.sent
        for card in cards:
            click(held(tab, card))
        click(control(tab, "meld"))
        tab.sees("make 30 of 41" if "KC" in cards else "Pick a card to throw")
    assert [trick["value"] for trick in position.match.view(0)["tricks"]] == [30, 29]


def test_once_open_lay_puts_down_only_the_picked_cards(at):
    tab, position = at(tricks=[(0, "AC AD AS")])
    stage(tab, ["9S", "TS", "5D"])
    for card in ("KC", "KH", "KD"):
        click(held(tab, card))
    click(control(tab, "meld"))
    expect(trick(tab, 1)).to_be_visible()
    assert position.sent == [{"type": "meld", "tricks": [["KC", "KD", "KH"]]}]


def test_the_player_chooses_the_trick_and_a_wild_cards_end(at):
    tab, position = at(tricks=TRICKS)
    click(held(tab, "7H"))
    expect(tab.page.locator(".fits")).to_have_count(1)
    click(trick(tab, 1))
    alert(tab).to_contain_text("doesn't fit")
    tab.page.keyboard.press("Escape")

    click(held(tab, "5D"))
    expect(tab.page.locator(".fits")).to_have_count(2)
    position.sent.clear()
    click(trick(tab, 0))
    tab.sees("High end, as the 7♥")
    tab.check("conquer-ends")
    tab.press("Close")
    click(trick(tab, 0))
    assert not position.sent
    tab.press("Low end, as the 3♥")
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
    tab.press("Throw")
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
    suits = "(card) => [...card.children].map((face) => face.dataset.suit)"
    assert printed.evaluate(suits) == ["X", "C", "S"]
    assert trick(tab, 0).locator(".printed").evaluate(suits) == ["X", "S"]


def test_a_turn_by_dragging(at):
    cards = "KC KH KD 7H 2D 2D 9C"
    browser = {"reduced_motion": "no-preference"}
    tricks = [*TRICKS, (0, "AC AD AS")]
    tab, position = at(cards, browser=browser, phase="draw", stock=["3S"], tricks=tricks)
    drag(tab, held(tab, "7H"), trick(tab, 0))
    alert(tab).to_have_text("Draw a card first.")
    drag(tab, control(tab, "draw"), held(tab, "KC"))
    drag(tab, held(tab, "3S"), control(tab, "group"))
    drag(tab, held(tab, "KC"), tag(tab))
    drag(tab, held(tab, "KH"), tag(tab))
    drag(tab, held(tab, "KD"), tag(tab))
    drag(tab, held(tab, "3S"), held(tab, "9C"))
    assert hand(tab) == ["Group 1", "KC", "KH", "KD", "7H", "3S", "9C", "2D", "2D"]
    expect(control(tab, "meld")).to_be_enabled()
    drag(tab, held(tab, "KD"), control(tab, "meld"))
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
    keyboard.press(control(tab, "discard"))
    tab.sees("Waiting for Bisi")
    assert hand(tab) == ["9C", "KC", "2D"]


def test_on_a_slow_line_a_tap_shows_at_once_and_nothing_is_asked_or_sent_twice(at):
    tab, position = at(tricks=TRICKS)
    position.hold_answers()
    for _ in range(3):
        click(tab.page.locator(".hand [data-card='7H']"))
    for _ in range(2):
        click(trick(tab, 0))
    expect(tab.page.locator(".hand .pending")).to_have_attribute("data-card", "7H")
    assert position.asked == [{"what": "go_out"}, {"what": "places", "card": "7H"}]
    position.release_answers()
    expect(trick(tab, 0).locator(".card")).to_have_count(4)
    assert len(position.sent) == 1


def test_hints_arrange_the_hand_and_set_a_move_up(at):
    tab, position = at()
    tab.press("Arrange into tricks")
    best = position.match.ask(0, {"what": "arrange"})
    expect(control(tab, "meld")).to_have_text(f"Lay {best['total']} of 41")

    hint = position.match.ask(0, {"what": "hint"})
    tab.press("Hint")
    alert(tab).to_have_text(hint["why"]["message"])
    assert not position.sent
    click(tab.page.locator(".hinted"))
    tab.until(lambda: position.sent)
    assert position.sent[0] == hint["move"]

    position.show(hints=False)
    expect(tab.button("Hint").or_(tab.button("Arrange into tricks"))).to_have_count(0)


def test_a_replay_asks_nothing_and_can_show_every_hand(at):
    tab, position = at(others=["2C 5D 9D"], turn=1)
    position.show(readOnly=True, seat=1, hands=[HAND.split(), ["2C", "5D", "9D"]])
    assert hand(tab) == ["5D", "2C", "9D"]
    expect(tab.page.locator(".others .card")).to_have_count(14)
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


def test_fourteen_cards_and_a_full_table_fit_every_screen(at):
    names = ["Oluwadamilola Adeyemi-Johnson", "Tigist Woldemariam", "<b>Bisi</b>", "W" * 32, "Eden"]
    cards = "2C 2S 3H 3D 4C 4S 6H 6D 7C 7S 9H 9C 9S 5D"
    tab, _ = at(cards, ["2H", "8S", "TC", "QH"], names=names, tricks=FULL, discards=["JH"])
    for group in ("2C 2S", "3H 3D", "4C 4S", "6H 6D", "9H 9C 9S"):
        stage(tab, group.split())
    for screen, scheme in ((PHONE, "light"), (LANDSCAPE, "dark"), (DESKTOP, "dark")):
        tab.page.set_viewport_size(screen)
        tab.page.emulate_media(color_scheme=scheme)
        tab.until(lambda: min(tab.page.evaluate(_REACH)) >= 24, f"24 px of each card at {screen}")
        for index in range(len(FULL) if screen is not LANDSCAPE else 12):
            expect(trick(tab, index)).to_be_in_viewport(ratio=0.99)
        tab.check(f"conquer-full-{screen['width']}")
