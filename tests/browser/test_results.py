"""The parts of a result, drawn from chosen scores and hands."""

import pytest
from playwright.sync_api import expect

from tests.browser.conquer import Position
from tests.browser.layout import SMALL_PHONE

NAMES = ["Woldegebrielmariam", "Oluwadamilola", "Oluwadamilare", "Ada", "Bisi"]
_OPEN = """async ([draw, given]) => {
    const kit = document.querySelector("link[href$='kit.css']").href;
    const [{dialog}, {loadGame, loadStyle}, {podium}] = await Promise.all(
        ["notify.js", "games.js", "../room/dialogs/podium.js"]
            .map((path) => import(new URL(path, kit))));
    const [game] = await Promise.all([loadGame("conquer"), loadStyle("room/dialogs/dialogs.css")]);
    document.querySelector("dialog")?.remove();
    dialog("Result", {podium, details: game.roundDetails}[draw](...given));
}"""


@pytest.fixture
def tab(server, visit):
    return visit(server.url, viewport=SMALL_PHONE)


def test_the_podium_shows_all_who_share_a_place_or_none_and_breaks_no_name(tab):
    for totals, shown, lead in [
        ([12, -3, -3, -3, -3], ["12"], 15),
        ([9, 7, 5, 5, 1], ["9", "7"], 2),
        ([4, 4, 4, 4, 1], ["4"] * 4, 3),
        ([9, 7, 7, 2, 1], ["9", "7", "7"], 2),
    ]:
        lines = [
            {"name": name, "points": points, "result": "won" if points == totals[0] else "lost"}
            for name, points in zip(NAMES, totals, strict=True)
        ]
        tab.page.evaluate(_OPEN, ["podium", [lines]])
        expect(tab.page.locator(".podium b")).to_have_text(shown)
        expect(tab.page.locator(".podium > p")).to_have_text(f"By {lead} points")
        tab.fits(f"podium-{len(shown)}", {"upright": SMALL_PHONE})
        assert len(set(tab.page.locator(".podium bdi").all_text_contents())) == len(shown)


def test_a_name_on_the_podium_could_not_be_that_of_someone_off_it(tab):
    names = ["Woldegebrielmariam", "Ada", "Bisi", "Woldegebrielmichael"]
    lines = [{"name": name, "points": 9 - at, "result": None} for at, name in enumerate(names)]
    tab.page.evaluate(_OPEN, ["podium", [lines]])
    expect(tab.page.locator(".podium bdi").first).to_contain_text("lma")
    expect(tab.page.locator(".podium bdi").first).to_contain_text("…")


def test_the_winners_hand_has_the_cards_that_were_added_one_by_one(tab):
    tricks = [(0, "KC KH KD"), (1, "4H 5H 6H"), (1, "JC JD JS")]
    position = Position(tab, ["7H JH 2S", "2C 3C 9D"], tricks=tricks, rules={"rounds": 1})
    position.match.play(0, {"type": "lay_off", "card": "7H", "trick": 1})
    position.match.play(0, {"type": "go_out"})
    ending = position.match.view(0)["last_round"]
    tab.page.evaluate(_OPEN, ["details", [ending, position.state()["players"]]])

    groups = tab.dialog.locator("[data-seat='0'] figure")
    expect(groups.locator("figcaption")).to_have_text(["added", "thrown"])
    cards = groups.evaluate_all(
        "(all) => all.map((one) => [...one.querySelectorAll('.card')].map((c) => c.dataset.card))"
    )
    assert [sorted(group) for group in cards] == [["KC", "KD", "KH"], ["7H", "JH"], ["2S"]]
