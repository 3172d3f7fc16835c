import re

import pytest
from playwright.sync_api import expect

from tests.browser.elewenjewe import held, lot, play, reach
from tests.browser.finger import TOUCH, slide
from tests.harness.party import Party


@pytest.fixture
def at_move(patient_server, visit):
    """The host's tab at the first position that is `wanted`, and the best move there."""

    def find(wanted, browser=None, **rules):
        party = Party(patient_server, rules={"rounds": 10, **rules})
        move = reach(party, wanted)
        tab = visit(
            f"{patient_server.url}/r/{party.code}", player=party.players[0], **browser or {}
        )
        tab.sees("Your turn")
        return party, tab, move

    return find


def scoops_a_sum(view, move):
    return move["type"] == "capture" and move["card"] != "XX" and len(move["cards"]) > 1


def moves_sent(tab):
    return [message["move"] for message in tab.sent if message["type"] == "move"]


def drag(tab, element, target):
    element.hover()
    tab.page.mouse.down()
    box = target.bounding_box()
    tab.page.mouse.move(box["x"] + 10, box["y"] + 10, steps=3)
    tab.page.mouse.up()


def test_a_refusal_gives_its_reason_and_keeps_the_choice(at_move):
    _, tab, _ = at_move(lambda view, _: "KD" in view["table"] and view["hand"][0][0].isdigit())
    held(tab, tab.view["hand"][0]).click()
    lot(tab, "KD").click()
    tab.press("Scoop")
    expect(tab.page.locator(".latest")).to_contain_text("The K♦ has no value")
    expect(lot(tab, "KD")).to_have_attribute("aria-pressed", "true")
    tab.check("refusal")


def test_trailing_a_card_that_could_scoop_asks_first(at_move):
    party, tab, move = at_move(scoops_a_sum)
    held(tab, move["card"]).click()
    tab.press("Trail")
    tab.sees("can scoop")
    tab.check("trail-question")
    tab.press("Cancel")
    assert not moves_sent(tab)
    tab.press("Trail")
    tab.sees("can scoop")
    tab.press("Trail it anyway")
    party.host.until(lambda: move["card"] in party.host.view["table"])


def test_a_hint_picks_the_move_and_says_why(at_move):
    party, tab, _ = at_move(scoops_a_sum)
    hint = party.host.do("ask", what="hint")["answer"]
    tab.press("Hint")
    expect(tab.page.locator(".prompt")).to_have_text(hint["why"]["message"])
    expect(held(tab, hint["move"]["card"])).to_have_accessible_name(re.compile("can scoop"))
    tab.check("hint")
    tab.press("Scoop")
    [sent] = tab.until(lambda: moves_sent(tab))
    assert (sent["card"], set(sent["cards"])) == (hint["move"]["card"], set(hint["move"]["cards"]))


def test_a_dragged_scoop_moves_and_stays_readable_for_the_others(at_move, patient_server, visit):
    moving = {"reduced_motion": "no-preference"}
    party, tab, move = at_move(scoops_a_sum, browser=moving)
    other = visit(f"{patient_server.url}/r/{party.code}", player=party.players[1], **moving)
    other.sees("Waiting for Ada")
    for card in move["cards"][1:]:
        drag(tab, lot(tab, card), held(tab, move["card"]))
    other.page.evaluate(
        """() => new MutationObserver(() => {
            window.glided ||= document.querySelector(".recent .card")?.getAnimations().length;
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    drag(tab, held(tab, move["card"]), lot(tab, move["cards"][0]))
    other.hears("Ada scooped")
    shown = other.page.locator(".recent .card").evaluate_all("cs => cs.map(c => c.dataset.card)")
    assert sorted(shown) == sorted([move["card"], *move["cards"]])
    assert other.page.evaluate("window.glided")
    expect(other.page).to_have_title(re.compile("Your turn"))
    other.page.locator(".summary").click()
    other.check("last-turns")


def test_a_tap_that_slips_is_one_tap_and_a_finger_drags_a_scoop(at_move):
    _, tab, move = at_move(scoops_a_sum, browser=TOUCH)
    card, first = held(tab, move["card"]), lot(tab, move["cards"][0])
    for slip, picked in ((0, "true"), (10, "false"), (14, "true")):
        slide(card, x=slip)
        expect(card).to_have_attribute("aria-pressed", picked)
    for other in move["cards"][1:]:
        slide(lot(tab, other), y=12)
    start, end = card.bounding_box(), first.bounding_box()
    slide(card, end["x"] - start["x"], end["y"] - start["y"])
    [sent] = tab.until(lambda: moves_sent(tab))
    assert (sent["card"], set(sent["cards"])) == (move["card"], set(move["cards"]))


def test_esun_is_built_and_a_peek_is_paid_for(at_move):
    _, tab, move = at_move(
        lambda view, move: move["type"] == "build" and "peek" in view["actions"], esun=True
    )
    tab.page.locator(".won").click()
    tab.press("Peek")
    tab.sees(f"{tab.view['captured_counts'][0]} cards won")
    expect(tab.dialog.locator(".card")).to_have_count(tab.view["captured_counts"][0])
    tab.check("peek")
    tab.press("Close")
    assert tab.view["penalties"][0] >= 1
    play(tab, move)
    expect(lot(tab, move["card"])).to_have_accessible_name(re.compile("Esun of Ada"))
    tab.check("esun")


def test_a_joker_picks_the_whole_table(at_move):
    _, tab, _ = at_move(lambda view, _: len(view["joker_scoop"] or ()) > 1, jokers=True)
    held(tab, "XX").click()
    tab.press("Scoop")
    tab.sees("Ipalemo!")


def test_a_wrong_scoop_is_challenged(at_move):
    party, tab, move = at_move(lambda view, _: len(view["table"]) > 3, referee="players")
    expect(tab.button("Hint")).to_be_hidden()
    play(tab, {"type": "trail", "card": move["card"]})
    party.catch_up()
    rival = party.on_turn()
    claim = {"type": "capture", "card": rival.view["hand"][0], "cards": rival.view["table"]}
    rival.do("move", seq=rival.state["seq"], move=claim)
    tab.sees("Is that scoop right?")
    tab.check("claim")
    tab.press("Challenge")
    tab.sees("Itakuta by Bisi!")


def test_the_lessons_prompt_and_gold_button_say_build_when_its_task_does(patient_server, visit):
    tab = visit(f"{patient_server.url}/learn/elewenjewe#esun")
    tab.sees("and tap Build")
    held(tab, "5H").click()
    lot(tab, "4S").click()
    tab.sees("Build: your 5♥ and this card make a pile.")
    expect(tab.page.locator(".actions .primary")).to_have_text("Build")
    tab.press("Build")
    tab.sees("Scoop it with your 9")
    tab.fits("lesson-esun")
