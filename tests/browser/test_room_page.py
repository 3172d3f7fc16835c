"""Around the table, nothing is lost, and nothing opens, closes or takes the focus by itself."""

import pytest
from playwright.sync_api import expect

from engine.conquer.rules import PRESETS
from tests.browser.layout import SMALL_PHONE
from tests.browser.rooms import seated, unfold_rules
from tests.harness.party import Party

_NOTE_SHARES = "navigator.share = async (what) => { window.shared = what; };"
_LOCK_ONLY_ON_A_TAP = """
    window.locks = 0;
    addEventListener("click", () => { window.tapped = true; }, true);
    navigator.wakeLock.request = async () => {
        if (!window.tapped) throw new DOMException("", "NotAllowedError");
        locks++;
        return { released: false, release() {} };
    };
"""


def running(script):
    return {"viewport": SMALL_PHONE, "prepare": lambda page: page.add_init_script(script)}


def play_to_round(party, number):
    party.play_until(lambda view: view["round"] == number or view["phase"] == "over", "normal")


def test_a_result_stays_until_it_is_closed_and_shows_any_clock_behind_it(patient_server, visit):
    browser = running(_NOTE_SHARES)
    party, tab = seated(visit, patient_server, people=3, rules={"rounds": 2}, browser=browser)
    play_to_round(party, 2)
    tab.sees("Round 1 is over")
    party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [0])
    expect(tab.dialog.locator(".decision").get_by_role("timer")).to_be_in_viewport()
    expect(tab.dialog).to_contain_text("Round 1 is over")
    tab.fits("round-result")

    tab.page.reload()
    tab.press("See the result")
    expect(tab.dialog.locator("details[open] .sheet")).to_be_visible()
    tab.press("Continue")

    tab.press("Chat")
    field = tab.page.get_by_label("Message")
    field.fill("well")
    party.finish("normal")
    expect(tab.button("See the result")).to_be_visible()
    tab.page.keyboard.type(" played")
    expect(field).to_have_value("well played")

    tab.press("See the result")
    expect(tab.dialog).to_be_focused()
    tab.fits("match-result")
    tab.press("Share")
    shared = tab.page.evaluate("shared")
    assert shared["url"] == f"{patient_server.url}/m/{party.match_id}"
    assert f"Bisi {party.host.view['totals'][1]}" in shared["text"]

    party.start()
    tab.press("To the table")
    expect(field).to_have_value("well played")


def test_no_dialog_keeps_a_matchs_result_from_its_players(patient_server, visit):
    party, idle, busy = seated(visit, patient_server, tabs=2, rules={"rounds": 2})
    play_to_round(party, 2)
    idle.sees("Round 1 is over")
    busy.press("Continue", "Menu")
    party.host.do("end_match")

    expect(idle.page.locator("dialog h2").first).to_contain_text("win")
    expect(idle.page.locator("dialog")).to_have_count(1)
    busy.page.locator("#round.primary").wait_for()
    expect(busy.dialog.locator("h2")).to_have_text("Menu")
    busy.press("Close")
    expect(busy.dialog.locator(".podium")).to_be_visible()


@pytest.mark.parametrize(("game", "summary"), [("elewenjewe", "Cards won"), ("conquer", "Ada")])
def test_the_score_sheet_tells_every_round_and_keeps_total_in_sight(
    patient_server, visit, game, summary
):
    rounds = 8 if game == "elewenjewe" else 2
    party = Party(patient_server, game, people=3, rules={"rounds": rounds + 1})
    play_to_round(party, rounds + 1)
    address = f"{patient_server.url}/r/{party.code}"
    tab = visit(address, player=party.players[0], viewport=SMALL_PHONE)
    tab.press("Continue")
    tab.page.locator("#round").click()

    expect(tab.dialog.locator(".rounds summary")).to_have_count(rounds)
    expect(tab.dialog.locator("tbody .sum").first).to_be_in_viewport(ratio=0.95)
    tab.dialog.locator(".rounds summary").last.click()
    expect(tab.dialog.locator(".rounds details[open]")).to_contain_text(summary)
    tab.fits(f"scores-{game}")


def test_a_claim_can_be_answered_from_the_chat_and_from_the_score_sheet(patient_server, visit):
    browser = {"viewport": SMALL_PHONE}
    party, tab = seated(visit, patient_server, rules={"referee": "players"}, browser=browser)
    guest = party.sockets[1]
    for opener, place in (("#chat", ".drawer"), ("#round", "dialog")):
        party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [1])
        party.catch_up()
        tab.page.locator(opener).click()
        claim = {"type": "capture", "card": guest.view["hand"][0], "cards": guest.view["table"]}
        guest.do("move", seq=guest.state["seq"], move=claim)
        challenge = tab.page.locator(place).get_by_role("button", name="Challenge")
        expect(challenge).to_be_in_viewport(ratio=1)
        tab.fits(f"claim-over-{place.strip('.')}")
        challenge.click()
        tab.until(lambda: tab.view["phase"] == "play")
        party.catch_up()
        expect(tab.page.locator(place)).to_be_visible()
    assert tab.view["penalties"] == [0, 2]


def test_chat_leaves_its_reader_in_place_and_the_table_in_view(patient_server, visit):
    party, tab = seated(visit, patient_server, browser=running(_LOCK_ONLY_ON_A_TAP))
    guest, log = party.sockets[1], tab.page.locator(".chat .log")
    for number in range(9):
        guest.do("chat", text=f"Line {number} " + "and so on " * 8)
    assert tab.page.evaluate("locks") == 0
    tab.press("Chat, 9 unread")
    expect(log.locator("p").last).to_be_in_viewport()
    log.evaluate("log => log.scrollTo(0, 0)")

    guest.do("chat", text="Ẹ ṣé!", code="chat.thanks")
    expect(tab.page.locator(".speech[data-from='1']")).to_have_text("Thank you!")
    expect(log.locator("p").last).to_have_text("Bisi Thank you!")
    assert log.evaluate("log => log.scrollTop") == 0
    tab.press("New messages")
    expect(log.locator("p").last).to_be_in_viewport()
    assert tab.page.evaluate("locks") == 1
    tab.fits("chat")


def test_someone_who_comes_back_is_told_what_their_stand_in_did(start_server, visit):
    server = start_server(timings={"clock_scale": 0.01})
    party = Party(server, turn_seconds=30)
    host, absent = party.sockets
    absent.close()
    host.until(lambda: host.view["phase"] == "play" and host.view["hand_counts"][1] == 2)
    host.do("pause")
    tab = visit(f"{server.url}/r/{party.code}", player=absent.player, viewport=SMALL_PHONE)

    tab.sees("While you were away, a stand-in made")
    # The deal, and each turn so far.
    assert tab.page.locator(".lines li").count() >= 5


def test_the_rules_form_explains_each_option_and_keeps_its_draft(patient_server, visit):
    browser = {"viewport": SMALL_PHONE}
    _, host, guest = seated(visit, patient_server, tabs=2, start=False, browser=browser)
    unfold_rules(host)
    rounds = host.dialog.get_by_label("Rounds")
    expect(rounds.locator("option")).to_have_text([str(number) for number in range(1, 11)])
    rounds.select_option("7")
    # A preset leaves the length alone.
    host.press("Professional")
    host.dialog.get_by_label("Time to challenge").select_option("12 seconds")
    host.fits("rules-form")
    host.page.reload()
    host.press("Change")
    expect(rounds).to_have_value("7")
    host.press("Save")

    summary = guest.page.locator(".rule-line")
    expect(summary).to_have_text("Professional rules · 7 rounds · 90 seconds")
    expect(summary).to_be_in_viewport(ratio=1)
    assert guest.room["challenge_seconds"] == 12


def test_rules_as_near_to_two_presets_are_named_after_the_earlier(patient_server, visit):
    rules = PRESETS["modern"] | {"more_calls": True, "long_runs": True}
    _, tab = seated(visit, patient_server, "conquer", people=3, start=False, rules=rules)
    expect(tab.page.locator(".rule-line")).to_contain_text("Modern rules")


def test_play_the_bots_chooses_their_rules_number_and_speed(patient_server, visit):
    tab = visit(patient_server.url, viewport=SMALL_PHONE)
    expect(tab.page.locator("[data-game=elewenjewe]")).to_contain_text("2 to 6 players")
    tab.page.locator("[data-game=conquer] [data-with=bots]").click()
    tab.press("Duel")
    expect(tab.dialog.get_by_label("Bots at the table").locator("option")).to_have_text(["1"])
    tab.press("Close")
    tab.page.locator("[data-game=elewenjewe] [data-with=bots]").click()
    tab.press("Yoruba")
    tab.fits("play-the-bots")
    tab.dialog.get_by_text("Speed and house rules").click()
    tab.dialog.get_by_label("The bots' speed").select_option("fast")
    tab.dialog.get_by_label("six").check()
    tab.dialog.get_by_label("Bots at the table").select_option("5")
    tab.dialog.get_by_role("button", name="Easy").click()

    tab.until(lambda: tab.state)
    assert (len(tab.room["seats"]), tab.room["bot_speed"]) == (6, "fast")
    assert tab.room["rules"]["yoruba"]
    tab.press("Menu", "Settings")
    tab.dialog.get_by_label("The bots' speed").select_option("slow")
    tab.until(lambda: tab.room["bot_speed"] == "slow")
