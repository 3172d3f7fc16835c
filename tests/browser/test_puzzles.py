"""The daily puzzles on a phone, for someone who has given no name."""

import json
from functools import partial

import httpx
from playwright.sync_api import expect

from app.platform.assets import assets
from tests.browser import conquer, elewenjewe
from tests.puzzles.solving import greedy_move, right_moves

SMALL = {"viewport": {"width": 360, "height": 560}}
_SHARE = "void (navigator.share = async (shared) => { window.shared = shared })"


def daily(server, game, date):
    asked = {"game": game, "date": date}
    return httpx.get(f"{server.url}/api/puzzles/daily", params=asked, timeout=60).json()


def play(tab, move):
    card = tab.page.locator(f".my-turn .held-cards [data-card='{move['card']}']")
    card.click()
    for taken in move.get("cards", ()):
        elewenjewe.lot(tab, taken).click()
    tab.page.locator(f"[data-move={move['type']}]").click()
    expect(tab.page.locator(f".held-cards [data-card='{move['card']}']")).to_have_count(0)


def test_i_fail_todays_puzzle_solve_it_and_share_it(visit, server):
    tab = visit(server.url, timezone_id="Pacific/Kiritimati", **SMALL)
    page = tab.page
    entrance = page.get_by_role("link", name="Daily puzzles")
    expect(entrance).to_be_in_viewport(ratio=1)
    tab.check("puzzle-entrance")
    entrance.click()
    page.wait_for_url("**/puzzles/elewenjewe")
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    puzzle = daily(server, "elewenjewe", today)
    tab.sees(puzzle["task"]["message"])
    shown = page.get_by_role("group", name="Opponent").locator(".fan .card")
    expect(shown).to_have_count(len(puzzle["position"]["hands"][1]))
    tab.check("puzzle")
    tab.fits("puzzle")

    play(tab, greedy_move(puzzle))
    tab.sees("Your best lead is now")
    tab.check("puzzle-failed")
    tab.fits("puzzle-failed")
    tab.press("Try again")
    for move in right_moves(puzzle):
        play(tab, move)
    tab.sees("Solved in 2 tries. Streak: 1 day.")
    tab.check("puzzle-solved")

    page.reload()
    page.evaluate(_SHARE)
    tab.press("Share")
    shared = page.evaluate("shared")
    assert shared["url"] == f"{server.url}/puzzles/elewenjewe#{today}"
    assert shared["text"].endswith("\n🟥🟩 Solved in 2 tries. Streak: 1 day.")
    tab.press("Next puzzle")
    expect(page.locator("h1")).to_have_text("Practice · Level 1 of 7", timeout=60_000)


def test_conquers_table_gives_no_help_and_the_solution_can_be_shown(visit, server):
    puzzle = daily(server, "conquer", "2024-01-02")
    tab = visit(f"{server.url}/puzzles/conquer#2024-01-02", **SMALL)
    page, hand = tab.page, puzzle["position"]["hands"][0]
    tab.sees(puzzle["task"]["message"])
    expect(page.locator(".hand > [data-card]")).to_have_count(len(hand))
    tab.check("puzzle-conquer")
    tab.fits("puzzle-conquer")
    expect(page.locator(".frame .primary, [data-move=hint], [data-move=arrange]")).to_have_count(0)

    if puzzle["position"]["phase"] == "draw":
        tab.press("Draw")
    else:
        offers = {"question": {"what": "offers", "groups": []}}
        answer = httpx.post(f"{server.url}/api/puzzles/{puzzle['id']}/ask", json=offers).json()
        barred = [card for card, uses in answer["answer"]["cards"].items() if "refusal" in uses]
        conquer.click(conquer.held(tab, next(card for card in hand if card not in barred)))
        conquer.click(conquer.control(tab, "take"))
    expect(tab.button("Try again")).to_be_visible()
    tab.check("puzzle-conquer-failed")
    tab.press("Solution")
    tab.dialog.get_by_role("button", name="Solution").click()
    expect(page.locator(".hand > [data-card]")).to_have_count(0)
    tab.check("puzzle-conquer-solution")


def test_i_go_out_with_the_discard_by_taps_in_yoruba(visit, server):
    tricks = ["TC JC QC", "4C 4D 4S", "TH JH QH KH", "2C 3C"]
    hand = [*" ".join(tricks).split(), "9S"]
    position = {"dealer": 1, "turn": 0, "wild": ["5D"], "hands": [hand, ["8D"]]}
    position |= {"discards": ["AC"], "stock": ["7S"]}
    server.query(f"""
        INSERT INTO puzzles (id, game, date, level, rules_version, rules, position, goal)
        VALUES ('1111111111111111', 'conquer', '2023-01-02', 1, 1, '{{}}',
            '{json.dumps(position)}', '{{"double": false}}')""")
    say = partial(assets().catalogue.say, "yo")
    tab = visit(f"{server.url}/puzzles/conquer#2023-01-02", locale="yo", **SMALL)
    task, prompt = tab.page.locator("#task"), tab.page.locator(".prompt")
    expect(task).to_have_text(say("said.puzzle_go_out"))
    tab.press(say("conquer.draw"))
    expect(task).to_have_text(say("said.puzzle_drew", card="7♠"))
    tab.press(say("puzzle.again"))
    for trick in tricks:
        for card in trick.split():
            conquer.click(conquer.held(tab, card))
        tab.press(say("conquer.group"))
    pile = conquer.control(tab, "take")
    expect(tab.page.locator(".hand > .tag")).to_have_count(len(tricks))
    expect(pile).to_have_attribute("data-offer", say("conquer.take"))
    expect(prompt).to_have_text(say("conquer.prompt.unaided"))
    conquer.click(pile)
    expect(task).to_have_text(say("puzzle.solved", count=2))
