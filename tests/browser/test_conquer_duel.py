"""A Duel by touch. The moves are written out for one seed, so no bot has a say in them."""

import pytest
from playwright.sync_api import expect

from engine.conquer import GAME
from tests.browser import layout
from tests.browser.conquer import control, gold, held, play, stage, trick
from tests.browser.finger import TOUCH
from tests.browser.rooms import seated
from tests.harness.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('duel')}/kaadi.sqlite3"
    seed = b"from the cut to the double game"
    with Server(url, seed=seed, timings={"clock_scale": 20}) as server:
        yield server


def tap(element):
    element.tap(position={"x": 12, "y": 12})


def test_a_duel_with_a_blind_call_a_swap_a_refused_gebi_and_the_base_card(server, visit):
    rules, phone = GAME.presets["duel"] | {"rounds": 1}, TOUCH | {"viewport": layout.SMALL_PHONE}
    party, ada, bisi = seated(visit, server, "conquer", tabs=2, browser=phone, rules=rules)

    def turn(tab, kind, **fields):
        latest = max(ada.state["seq"], bisi.state["seq"])
        tab.until(lambda: tab.state["seq"] >= latest)
        play(tab, {"type": kind, **fields}, tap)

    turn(bisi, "cut", at=14)
    bisi.sees("The call is blind")
    expect(bisi.page.locator(".calls button")).to_have_count(5)
    expect(bisi.page.locator(".middle [data-card]")).to_have_count(0)
    bisi.fits("conquer-blind")
    turn(bisi, "call", call="same")
    base = bisi.view["base"]
    expect(control(ada, "base").locator(".card")).to_have_attribute("data-card", base)
    ada.fits("conquer-duel-look")
    for tab in (ada, bisi):
        turn(tab, "keep")
    turn(ada, "discard", card="AD")
    turn(bisi, "draw")
    turn(bisi, "discard", card="9H")
    turn(ada, "take", tricks=[["6C", "6D", "TH"], ["7S", "8S", "9S"]])
    turn(ada, "discard", card="QC")

    # The discard counts: it makes the third queen.
    bisi.sees("Your turn")
    stage(bisi, ["KC", "KH", "KS"], tap)
    stage(bisi, ["QD", "QS"], tap)
    bisi.sees("completes your 60")
    bisi.check("conquer-counts")
    turn(bisi, "take")

    gebi = bisi.page.locator(".hand > [data-card='6H']")
    expect(gebi).to_have_accessible_name("6 of hearts (lib), can't be thrown")
    tap(gebi)
    expect(gold(bisi)).to_have_text("Swap")
    tap(control(bisi, "take"))
    expect(bisi.page.locator(".latest")).to_contain_text("is a gebi")
    assert bisi.view["phase"] == "discard"
    bisi.fits("conquer-gebi")
    tap(trick(bisi, 0))
    expect(held(bisi, "TH")).to_be_visible()
    expect(trick(ada, 0).locator("[data-card='6H']")).to_be_visible()
    turn(bisi, "discard", card="AC")

    ada.sees("You can go out with the base card!")
    ada.check("conquer-base")
    turn(ada, "go_out", base=True)
    expect(bisi.dialog).to_contain_text("Ada went out with the base card.")
    expect(bisi.dialog.locator(".conquer-result [data-seat='0'] .card")).to_have_count(14)
    bisi.check("conquer-duel-result")

    bisi.page.goto(f"{server.url}/m/{party.match_id}#verify=1")
    expect(bisi.page.locator(".checks .passed")).to_have_count(4)
    bisi.press("Close")
    bisi.page.get_by_label("Replay game 1").click()
    bisi.page.get_by_role("slider").last.fill("11")
    expect(trick(bisi, 0).locator("[data-card='6H']")).to_be_visible()
    expect(control(bisi, "base").locator(".card")).to_have_attribute("data-card", base)
    bisi.check("conquer-duel-replay")
