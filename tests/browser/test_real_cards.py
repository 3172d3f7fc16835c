"""Evenings round a real table, scored on the pad."""

import random
from dataclasses import asdict

from playwright.sync_api import expect

from engine.real_cards import Count
from engine.refusals import Refused
from tests.browser import pad, phone
from tests.browser.line import Line
from tests.harness.client import Player
from tests.harness.party import Party
from tests.tournaments.night import Night

SMALL = {"width": 360, "height": 560}
GRANNY = "Ìyá Àgbà Ọlásúnkànmí"
NO_SIGNAL = "ERR_|WebSocket"
IS_KEPT = "async () => !!(await caches.match('/pad', {ignoreVary: true}))"


def tallied(player, code):
    items = player.get(f"/api/rooms/{code}/tally")["items"]
    return {each["game"]: {p["name"]: p["points"] for p in each["players"]} for each in items}


def an_evening_of_conquer(ada, bisi):
    """Ada keeps the score and Bisi follows. Gives the totals."""
    pad.choose_players(ada, tick=["Bisi"], add=[GRANNY])
    expect(pad.seat(ada, "Ada")).to_contain_text("deals")
    expect(pad.seat(ada, GRANNY)).to_contain_text("cuts")
    pad.went_out(ada, GRANNY, "Double")
    pad.went_out(ada, "Ada")
    pad.shows_totals(bisi, {GRANNY: 3, "Ada": 0, "Bisi": -3})
    expect(pad.seat(bisi, GRANNY)).to_contain_text("deals")
    bisi.sees("Entered by Ada")
    bisi.sees("Ada keeps the score.")

    pad.open_round(ada, "Game 2")
    ada.check("pad-correction")
    ada.press("Bisi: Single +2")
    ada.press("Who is here?")
    ada.check("pad-who")
    pad.choose_players(ada, add=["Chla", "Oops"])
    ada.press("Who is here?", "Change the name Oops", "Remove", "Change the name Chla")
    ada.dialog.get_by_role("textbox").fill("Chala")
    ada.press("Save", "Done")
    pad.seat(ada, "Chala").click()
    ada.check("pad-conquer")
    ada.fits("pad-conquer")
    ada.press("Single +3")
    totals = {GRANNY: 2, "Ada": -4, "Bisi": -1, "Chala": 3}
    pad.shows_totals(bisi, totals)
    bisi.sees("Struck out by Ada")

    ada.press("End the match", "End the match")
    bisi.sees("Chala wins")
    ada.button("Share").wait_for()
    expect(ada.page.locator("html")).to_have_attribute("data-cloth", "tibeb")
    ada.check("pad-result")
    ada.fits("pad-result")
    return totals


def an_evening_of_elewenjewe(ada, bisi, server):
    """The server is out of reach for most of it, and a misspelt count is caught all the same."""
    ada.press("New match")
    pad.choose_players(ada, game="Elewenjewe", tick=["Chala"], dealer="Bisi")
    pad.count(ada, {"Bisi": "٢٠", GRANNY: " 18 ", "Ada": 10}, {"Ada": "−2"})
    pad.shows_totals(bisi, {"Bisi": 20, GRANNY: 18, "Ada": 8})

    ada.until(lambda: ada.page.evaluate(IS_KEPT), "the worker to keep the pad")
    address = ada.page.url
    ada.context.new_cdp_session(ada.page).send("Network.clearBrowserCache")
    server.stop()
    ada.page.goto(server.url)
    ada.page.locator("#pads a").click()
    ada.sees("No signal")
    assert ada.page.url == address
    ada.press("Who is here?")
    pad.choose_players(ada, add=["Dayo"])
    pad.count(ada, {"Bisi": 12, GRANNY: "2,5", "Ada": 10, "Dayo": 14})
    ada.sees("“2,5” looks like a fraction.")
    pad.type_counts(ada, {GRANNY: 25})
    ada.sees("That makes 61 cards")
    ada.check("pad-count")
    ada.fits("pad-count")
    pad.type_counts(ada, {GRANNY: 5})
    pad.count(ada, {"Bisi": 2, GRANNY: 2, "Ada": 2, "Dayo": 2})
    pad.open_round(ada, "Round 3")
    ada.press("Strike out")
    pad.open_round(ada, "Round 2")
    pad.type_counts(ada, {GRANNY: 15})
    ada.page.reload()
    totals = {"Bisi": 32, GRANNY: 33, "Ada": 18, "Dayo": 14}
    pad.shows_totals(ada, totals)
    ada.sees("5 entries are kept here")
    ada.check("pad-offline")
    return totals


def test_everyone_counts(start_server, visit):
    server = start_server()
    host, guest = Player(server, "Ada"), Player(server, "Bisi")
    ada = visit(server.url, player=host, viewport=SMALL, service_workers="allow")
    ada.allow(NO_SIGNAL)
    ada.press("We have real cards")
    ada.check("pad-home")
    ada.press("Conquer")
    ada.sees("Tick who plays")
    code = ada.room["code"]
    bisi = visit(f"{server.url}/r/{code}", player=guest)
    bisi.allow(NO_SIGNAL)
    bisi.press("Menu", "We have real cards")
    bisi.sees("Ada keeps the score.")

    expected = {"conquer": an_evening_of_conquer(ada, bisi)}
    expected["elewenjewe"] = an_evening_of_elewenjewe(ada, bisi, server)
    server.start()
    for tab in (ada, bisi):
        tab.page.evaluate("dispatchEvent(new Event('online'))")
        pad.shows_totals(tab, expected["elewenjewe"])
        expect(tab.page.locator(".pad-rounds > li")).to_have_count(4)
    pad.all_sent(ada)
    assert tallied(host, code) == expected

    bisi.page.get_by_role("link", name="Tally").click()
    bisi.page.locator("[data-match]", has_text="Played with real cards").first.click()
    bisi.sees(f"{GRANNY} won")
    expect(bisi.page.get_by_role("link", name="Replay")).to_have_count(0)
    bisi.check("pad-history")

    for tab in (ada, bisi):
        tab.page.goto(f"{server.url}/r/{code}")
    for name, points in phone.a_match_of_three(ada, bisi, GRANNY, server).items():
        expected["elewenjewe"][name] += points
    assert tallied(host, code) == expected


def test_a_guest_takes_over_the_pad_and_a_name_goes_to_its_owner(server, visit):
    party = Party(server, "conquer", people=1, start=False)
    iya = party.host.do("add_name", key="iya", name="Iya")["answer"]["id"]
    party.host.do("score_round", key="one", scores={iya: 1, party.players[0].id: -1})
    party.host.do("leave")
    party.close()
    grace = Player(server, "Grace")
    tab = visit(f"{server.url}/r/{party.code}/pad", player=grace, viewport=SMALL)
    tab.press("Keep the score")
    pad.went_out(tab, "Iya", "Double")
    pad.all_sent(tab)
    tab.press("Who is here?")
    pad.choose_players(tab)

    tab.page.get_by_role("link", name="To the room").click()
    tab.page.get_by_text("Adjustments and seasons").click()
    tab.page.locator(".entries li", has_text="Iya +2").get_by_role("button").click()
    tab.press("Iya: Single +1")
    tab.sees("Struck out by Grace")
    tab.check("pad-entries")
    tab.press("Manage")
    tab.dialog.locator("li", has_text="Grace").get_by_role("button", name="More").click()
    tab.press("Was here before as…")
    tab.press("Iya", "Pass them on")
    tab.until(lambda: tallied(grace, party.code) == {"conquer": {"Grace": 2, "Ada": -2}})
    tab.page.goto(f"{server.url}/r/{party.code}/pad")
    pad.shows_totals(tab, {"Grace": 2, "Ada": -2})


def test_a_tournaments_table_is_scored_until_it_has_its_result(server, visit):
    night = Night(server, 2, {"format": "league", "real_cards": True})
    [table] = night.seat(1)
    one, other = (night.people[each] for each in table["players"])
    tab = visit(f"{server.url}/r/{night.code}", player=one, viewport=SMALL)
    tab.press("Keep the score")
    pad.count(tab, {one.name: 20, other.name: 30})
    tab.sees(f"{other.name} wins")
    expect(tab.page.locator(".pad-rounds button")).to_have_count(0)
    tab.check("pad-tournament")
    assert night.tally() == {one.id: 20, other.id: 30}
    tab.page.locator(".next").get_by_role("link", name="To the room").click()
    expect(tab.page).to_have_url(f"{server.url}/r/{night.code}")
    expect(tab.page.locator(".night-table")).to_contain_text("30")


def test_two_who_score_the_same_rounds_are_asked_and_a_lost_answer_counts_once(server, visit):
    party = Party(server, "conquer", start=False)
    (one, other), host = party.players, party.host
    names = [each.name for each in party.players]

    def elsewhere(key, winner, loser):
        host.do("score_round", key=key, scores={winner.id: 1, loser.id: -1})

    with Line(server) as line:
        tab = visit(f"{line.url}/r/{party.code}/pad", player=one, viewport=SMALL)
        tab.allow(NO_SIGNAL)
        pad.choose_players(tab)
        line.lose(up=False)
        pad.went_out(tab, names[0])
        tab.until(lambda: tallied(one, party.code))
        line.is_refusing = True
        line.cut()
        line.mend()
        for name in (names[0], names[1], names[1], names[0]):
            pad.went_out(tab, name)
        elsewhere("a", one, other)
        elsewhere("b", other, one)
        elsewhere("c", one, other)
        line.is_refusing = False
        tab.page.evaluate("dispatchEvent(new Event('online'))")

        tab.press("Yes, count it once")
        tab.button("Yes, keep mine").wait_for()
        tab.check("pad-twice")
        tab.press("Yes, keep mine")
        pad.all_sent(tab)
        pad.shows_totals(tab, {names[0]: 1, names[1]: -1})
        entries = one.get(f"/api/rooms/{party.code}/pad")["match"]["entries"]

        line.is_refusing = True
        line.cut()
        tab.press("Who is here?")
        pad.choose_players(tab, add=["iya"])
        host.do("add_name", key="iya", name="Iya")
        line.is_refusing = False
        tab.page.evaluate("dispatchEvent(new Event('online'))")
        pad.went_out(tab, "Iya")
        pad.all_sent(tab)
        assert tallied(one, party.code) == {"conquer": {names[0]: 0, names[1]: -2, "Iya": 2}}
    counted = [each["scores"] for each in entries if not each["struck"]]
    winners = [score["id"] for scores in counted for score in scores if score["points"] > 0]
    assert winners == [one.id, one.id, other.id, other.id, one.id]


TYPED = {
    -5: ["-5", "−5", "–5", "— 5", "5-", "\u200f-٥", "－５"],
    5: ["5", " +5 ", "05", "5.", "5.0", "5,00", "۵", "५", "߅", "𝟝", "𝟻"],
    1000: ["1.000", "1,000", "1 000", "1\u202f000", "1’000", "١٬٠٠٠", "1,000.00", "1.000,0"],
    100_000: ["1,00,000", "100.000"],
    "fraction": ["2,5", "2.50", "0.500", ".5", "1,000.5", "١٫٠٠٠", "1.000,000", "1234.567"],
    "grouping": ["1 2", "1,00,0", "1.000.00", "12'34", "1,000 000", "1,,000"],
    "digits": ["five", "1e3", "0x10", "5²", "½", "፭", "--5", "-5-", "5-3", "(5)", "-", "."],
    "empty": ["", " \u200e"],
}
READ = """async ([files, typed]) => {
    const {readWhole} = await import(`${files}/kit/numbers.js`);
    return typed.map(readWhole).map(({fault, sign, size}) => fault ?? Number(sign + size));
}"""
CHECK = """async ([files, rounds]) => {
    const {countFault} = await import(`${files}/pages/pad/scoring.js`);
    return rounds.map((round) => countFault(...round) ?? null);
}"""


def test_the_pad_reads_and_checks_numbers_as_they_were_meant(server, visit):
    party = Party(server, start=False)
    tab = visit(f"{server.url}/r/{party.code}/pad", player=party.players[0])
    tab.sees("Tick who plays")
    files = f"/static/{server.http.get('/static/version').json()}"
    meant = {typed: each for each, forms in TYPED.items() for typed in forms}
    assert dict(zip(meant, tab.page.evaluate(READ, [files, [*meant]]), strict=True)) == meant

    # With no signal the page must refuse just what the server would.
    chance, rounds, verdicts = random.Random(1), [], []
    for _ in range(400):
        fewest, all_are_won = chance.choice([(1, True), (1, False), (2, False)])
        count = Count(cards=12, all_are_won=all_are_won, fewest=fewest, most_penalty=5)
        won, penalties = ([chance.randint(-1, 7) for _ in range(3)] for _ in range(2))
        rounds.append([asdict(count), won, penalties := [abs(each) for each in penalties]])
        try:
            count.check([a - b for a, b in zip(won, penalties, strict=True)], penalties)
            verdicts.append(None)
        except Refused as refused:
            verdicts.append(refused.said["message"].replace("-", "−"))
    assert tab.page.evaluate(CHECK, [files, rounds]) == verdicts
    assert None in verdicts
