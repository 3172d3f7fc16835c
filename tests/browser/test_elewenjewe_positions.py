"""What Elewenjewe's table says and advises, in positions that a deal seldom brings."""

import re

import pytest
from playwright.sync_api import expect

from app.platform.assets import assets
from engine.elewenjewe.recap import recap
from tests.browser.elewenjewe import held, lot
from tests.browser.layout import SMALL_PHONE, settle
from tests.browser.positions import Bench
from tests.browser.tab import Tab
from tests.engine.elewenjewe.tables import move, set_out

STOCK = "2S 3S 4S 5S 6S 7S 8S TS JS QS"


@pytest.fixture(scope="module")
def bench(chromium, patient_server):
    tab = Tab(chromium, f"{patient_server.url}/learn/elewenjewe#done", viewport=SMALL_PHONE)
    yield Bench(tab)
    assert not tab.close()


def pick(bench, text):
    card, *cards = text.split()
    held(bench.tab, card).click()
    for other in cards:
        lot(bench.tab, other).click()


def expect_step(bench, prompt, gold):
    page = bench.tab.page
    expect(page.locator(".prompt")).to_contain_text(prompt)
    assert page.locator(".frame .primary:visible").all_text_contents() == ([gold] if gold else [])


@pytest.mark.parametrize(
    ("picked", "rules", "prompt", "gold"),
    [
        ("5H", {}, "Pick table cards for your 5♥", None),
        ("5H 4S", {}, "Build: your 5♥ and this card make a pile.", "Build"),
        ("9C 4S 5D", {}, "Scoop: your 9♣ takes these 2 cards.", "Scoop"),
        ("9C 4S 7H", {}, "4 + 7 is 11, not 9.", None),
        ("XX", {}, "Your joker will scoop these 3 cards.", "Scoop"),
        ("XX 4S", {"joker_takes": "one"}, "Your joker will scoop this card.", "Scoop"),
        ("XX 4S 5D 7H", {"joker_takes": "one"}, "a joker takes one card or one pile", None),
        # Where the players referee, the prompt can't tell a right scoop from a wrong one.
        ("9C 4S 5D", {"referee": "players"}, "2 cards picked for your 9♣. Scoop, or", "Scoop"),
        ("9C 4S 7H", {"referee": "players"}, "2 cards picked for your 9♣. Scoop, or", "Scoop"),
        ("5H 4S", {"referee": "players"}, "or build a pile on it", None),
    ],
)
def test_the_prompt_and_the_gold_button_follow_the_pick(bench, picked, rules, prompt, gold):
    bench.set_out(set_out("5H 9C XX / 2C", "4S 5D 7H", esun=True, jokers=True, **rules))
    pick(bench, picked)
    expect_step(bench, prompt, gold)


def test_a_hint_to_build_makes_build_gold_until_the_pick_changes(bench):
    bench.set_out(set_out("9S TS / JC JH", "AH 2H 8C 5C 5S", esun=True))
    bench.tab.press("Hint")
    expect_step(bench, "Build a pile: only a card that fits", "Build")
    held(bench.tab, "TS").click()
    expect_step(bench, "can't be split into groups", None)


def test_a_card_dropped_where_it_can_only_build_builds(bench):
    bench.set_out(set_out("5H 9C / 2C", "4S QD", esun=True))
    held(bench.tab, "5H").drag_to(lot(bench.tab, "4S"))
    expect(lot(bench.tab, "5H")).to_have_accessible_name(re.compile("Esun of Ada"))


@pytest.mark.parametrize(("captured", "words"), [("/", "0 won"), ("4C 4D /", "2 Peek")])
def test_a_peek_is_offered_only_at_some_cards(bench, captured, words):
    bench.set_out(set_out("5H / 2C", captured=captured))
    won = bench.tab.page.locator("button.won")
    expect(won).to_have_text(words)
    expect(won).to_be_enabled(enabled="Peek" in words)


def test_each_of_two_piles_that_fall_together_is_shown_and_so_is_the_last_deal(bench):
    more = {"piles": [(0, "2H 3H"), (1, "AH 4H")], "esun_deadline": "deal", "leftovers": "table"}
    bench.set_out(set_out("KS /", stock=STOCK, esun=True, **more))
    bench.play(move("trail KS"))
    lines = [
        "The Esun of Ada fell apart. That costs 1 point.",
        "The Esun of Bisi fell apart. That costs 1 point.",
        "This is the round's last deal.",
        "Left over, and laid on the table: J♠ and Q♠.",
    ]
    assert bench.log()[1:] == lines
    for line in lines[:2]:
        expect(bench.tab.page.locator(".latest")).to_contain_text(line)


def test_an_itakuta_on_a_deals_last_card_is_told_beside_the_pile_that_falls(bench):
    more = {"piles": [(1, "AH 4H")], "captured": "KC KD /", "penalties": {"wrong_capture": 3}}
    rules = {"referee": "players", "esun_deadline": "deal", "penalty_cards": True, "rounds": 1}
    bench.set_out(set_out("9S /", "7D 3C", stock=STOCK, **more, **rules))
    bench.play(move("capture 9S 7D 3C"))
    bench.play(move("challenge"))
    assert bench.log() == [
        "Bisi challenged.",
        "Itakuta by Ada! The K♦ and K♣ go back on the table. That costs 1 point. "
        "7 + 3 is 10, not 9.",
        "The Esun of Bisi fell apart. That costs 1 point.",
        "This is the round's last deal.",
        "2 cards were set aside unseen.",
    ]


def test_a_rounds_details_give_each_seats_cards_and_the_reason_for_each_penalty(bench):
    more = {"piles": [(1, "AH 4H")], "captured": "KC KD QC /", "penalty_cards": True}
    bench.set_out(match := set_out("9S /", "7D", penalties={"esun": 2}, **more))
    for text in ("peek", "trail 9S"):
        bench.play(move(text))
    rows = bench.tab.page.evaluate(
        """(round) => [...game.roundDetails(round, [{name: "Ada"}, {name: "Bisi"}])
            .querySelectorAll("tbody tr")]
            .map((row) => [...row.querySelectorAll("bdi, small, td")].map((x) => x.textContent))""",
        match.view(0)["last_round"],
    )
    assert rows == [
        ["Ada", "Peek: 1 card paid", "2", "+2"],
        ["Bisi", "Esun left standing: 2 points lost", "0", "−2"],
    ]


def test_the_log_forgets_cards_as_the_servers_recap_does(bench):
    rules = {"captured": "AC AD /", "penalty_cards": True}
    bench.set_out(set_out("9S KS 5H / 2C QH 6C", "9D 8H", **rules))
    turns = ("peek", "capture 9S 9D 8H AD", "trail 2C", "trail KS")
    events = [event for text in turns for event in bench.play(move(text))]
    lines = [
        "Ada peeked. 1 card goes back on the table.",
        "Ada scooped 3 cards.",
        "Bisi trailed the 2♣.",
        "Ada trailed the K♠.",
    ]
    assert bench.log() == lines
    bench.set_out(bench.match)
    bench.show([], recap=recap(events))
    assert bench.log() == lines


def test_ipalemo_is_a_moment(bench):
    bench.set_out(set_out("XX KS / 2C", "KD 4H", jokers=True))
    bench.play(move("capture XX KD 4H"))
    expect(bench.tab.page.locator(".moment")).to_contain_text("Ipalemo!Ada")


@pytest.mark.parametrize(("anticlockwise", "on_the_left"), [(False, "1"), (True, "2")])
def test_the_next_to_play_sits_on_the_side_that_play_goes(bench, anticlockwise, on_the_left):
    bench.set_out(set_out("KS / 2C / 3C", anticlockwise=anticlockwise))
    seats = bench.tab.page.locator(".others .seat").all()
    leftmost = min(seats, key=lambda seat: seat.bounding_box()["x"])
    expect(leftmost).to_have_attribute("data-seat", on_the_left)


def test_a_claim_is_answered_from_above_an_open_dialog(bench):
    bench.set_out(set_out("KS 5H / 9S 2C", "7D 3C KD", referee="players"))
    for text in ("capture KS KD", "accept"):
        bench.play(move(text))
    bench.tab.page.locator(".summary").click()
    bench.play(move("capture 9S 7D 3C"))
    expect(bench.tab.dialog.get_by_role("button", name="Accept")).to_be_in_viewport()
    bench.tab.press("Challenge")
    bench.tab.until(lambda: bench.match.view(0)["penalties"] == [0, 1])
    bench.tab.press("Close")


def test_a_late_tap_on_challenge_does_not_trail_the_card_that_was_picked_ahead(bench):
    match = set_out("KS 5H / 9S 2C", "7D 3C KD", referee="players")
    bench.set_out(match)
    for text in ("capture KS KD", "accept", "capture 9S 7D 3C"):
        bench.play(move(text))
    pick(bench, "5H")
    settle(bench.tab.page)
    found = bench.tab.page.evaluate(
        """(state) => {
            const {x, y} = document.querySelector("[data-move=challenge]").getBoundingClientRect();
            table.show(state);
            return document.elementFromPoint(x + 20, y + 20).closest("button");
        }""",
        bench.state(match.play(0, move("accept")).events_for(0)),
    )
    assert found is None
    bench.tab.press("Trail")
    bench.tab.until(lambda: "5H" in match.view(0)["table"])


def test_a_penalty_is_told_whole_and_a_claim_fits_large_text(bench):
    tab, more = bench.tab, {"piles": [(1, "AH 4H")], "captured": "KC KD /", "esun": True}
    rules = {"referee": "players", "penalty_cards": True, "penalties": {"wrong_capture": 3}}
    bench.set_out(set_out("KS 5H 6H / 9S 2C", "7D 3C", **more, **rules))
    for text in ("trail KS", "capture 9S 7D 3C"):
        bench.play(move(text))
    tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
    tab.fits("claim-large-text")
    tab.page.evaluate("document.documentElement.style.fontSize = ''")
    bench.play(move("challenge"))
    expect(words := tab.page.locator(".words > span")).to_contain_text("7 + 3 is 10, not 9.")
    # The layout check spares a line that may be abridged, and this one may not.
    words.evaluate("(words) => words.parentElement.removeAttribute('data-abridged')")
    tab.fits("penalty")
    assert tab.page.locator(".pile .avatar > svg").bounding_box()["width"] > 12
    tab.page.evaluate("table.stage.panel.open('Chat', new Text('Hello'))")
    tab.page.set_viewport_size({"width": 360, "height": 320})
    settle(tab.page)
    assert words.evaluate("""(words) => {
        const {x, y} = words.getBoundingClientRect();
        return words.contains(document.elementFromPoint(x + 4, y + 4));
    }""")
    tab.fits("penalty-with-chat", {"upright": SMALL_PHONE})


def test_the_rules_form_has_a_group_a_sentence_and_an_example_for_every_option(bench):
    bench.set_out(match := set_out("KS / 2C"))
    rules = match.rules
    options = [*(f"penalties.{name}" for name in rules.pop("penalties")), *rules]
    declared = bench.tab.page.evaluate("game.houseRules.declared")
    groups = {each["group"] for each in declared}
    assert sorted(each["option"] for each in declared) == sorted(options)
    needed = {f"elewenjewe.{kind}.{option}" for kind in ("about", "example") for option in options}
    needed |= {f"elewenjewe.group.{group}" for group in groups}
    assert needed <= assets().catalogue.english.keys()
