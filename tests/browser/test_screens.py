"""No screen of a match has text or a control that is clipped, overlapping or out of reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import SIZES, SMALL_PHONE, settle
from tests.browser.screens import long_named_party, walk

FULLEST = [("elewenjewe", 6), ("conquer", 5)]
TABLES = [*FULLEST, ("elewenjewe", 2), ("conquer", 2)]
ENLARGED = {"large-text": "style.fontSize = '200%'", "large-cards": "classList.add('large')"}


@pytest.fixture
def inspect(patient_server, visit):
    """Calls `look(tab, name)` at each screen, and fails at the end with all that it found."""

    def run(game, people, look, **options):
        party = long_named_party(patient_server, game, people)
        address = f"{patient_server.url}/r/{party.code}"
        tab = visit(address, player=party.players[0], viewport=SMALL_PHONE, **options)
        found = []
        for screen in walk(tab, party):
            try:
                look(tab, f"{game}-{people}-{screen}")
            except AssertionError as error:
                found.append(str(error))
        party.close()
        assert not found, "\n".join(found)

    return run


def test_a_full_table_fits_a_phone_either_way_up(inspect):
    sizes = {way: SIZES[way] for way in ("low", "upright")}

    def look(tab, name):
        tab.fits(name, sizes)
        if name.endswith("lobby"):
            cut_off = "(names) => names.some((name) => name.scrollWidth > name.clientWidth)"
            tab.page.set_viewport_size(SIZES["low"])
            settle(tab.page)
            assert not tab.page.locator(".seated bdi").evaluate_all(cut_off)
            tab.page.set_viewport_size(SMALL_PHONE)
        if name.endswith("match-result"):
            tab.page.set_viewport_size(SIZES["low"])
            for part in (".podium", ".winner", ".foot .primary"):
                expect(tab.dialog.locator(part).first).to_be_in_viewport(ratio=0.99)

    inspect("conquer", 5, look)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(("game", "people"), TABLES)
def test_every_table_fits_and_is_accessible_in_both_themes(inspect, game, people, theme):
    def look(tab, name):
        tab.fits(f"{name}-{theme}")
        tab.check(f"{name}-{theme}")

    inspect(game, people, look, color_scheme=theme)


@pytest.mark.slow
@pytest.mark.parametrize("how", ENLARGED)
@pytest.mark.parametrize(("game", "people"), FULLEST)
def test_a_full_table_fits_when_enlarged(inspect, game, people, how):
    def look(tab, name):
        tab.page.evaluate(f"document.documentElement.{ENLARGED[how]}")
        tab.fits(f"{name}-{how}")

    inspect(game, people, look)
