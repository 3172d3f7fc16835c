"""A match by the gold button alone, with 400 ms each way. Hint is pressed when nothing is gold."""

import pytest

from engine.games import GAMES
from tests.browser import layout
from tests.browser.line import Line
from tests.harness.party import Party

RULES = {
    "conquer": GAMES["conquer"].presets["modern"] | {"rounds": 2},
    "elewenjewe": {"esun": True, "rounds": 1},
}
SCREENS = {"upright": layout.SMALL_PHONE, "sideways": layout.LOW}


@pytest.mark.slow
@pytest.mark.parametrize("way", SCREENS)
@pytest.mark.parametrize("game", RULES)
def test_gold_plays_a_match_and_meets_no_question(patient_server, visit, game, way):
    party = Party(patient_server, game, 1, ["easy"], rules=RULES[game], turn_seconds=None)
    with Line(patient_server, round_trip=0.8) as line:
        options = {"viewport": SCREENS[way], "reduced_motion": "no-preference"}
        tab = visit(f"{line.url}/r/{party.code}", player=party.players[0], **options)
        page, gold = tab.page, tab.page.locator(".my-turn .actions .primary")
        hint = page.locator(".my-turn [data-move=hint][aria-disabled=false]")
        call = page.locator(".my-turn .calls button")
        read = None
        while True:
            tab.until(lambda: page.locator(".my-turn, dialog.result").count())
            if tab.view["phase"] == "over":
                break
            seq, ended = tab.state["seq"], tab.view["last_round"] or {}
            if ended.get("details") and ended["round"] != read:
                read = ended["round"]
                page.locator("dialog.result .primary").click()
                continue
            tab.until(lambda: gold.count() or hint.count() or call.count())
            if not gold.count() and hint.count():
                hint.click()
                gold.wait_for()
            tab.fits(f"gold-{game}-{seq:03}", {way: SCREENS[way]})
            (call.first if call.count() else gold).click()
            tab.until(lambda seq=seq: tab.state["seq"] > seq, "the gold move to be played")
        tab.fits(f"gold-{game}-over", {way: SCREENS[way]})
        assert any(scores[tab.seat] > 0 for scores in tab.view["scores"])
        page.goto("about:blank")
