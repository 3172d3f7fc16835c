"""Kaadi in Yoruba and in Amharic."""

import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.platform.assets import assets
from tests.browser.elewenjewe import play_round
from tests.browser.layout import SIZES, SMALL_PHONE
from tests.browser.tour import short_tour, tour
from tests.harness.effort import effort
from tests.harness.party import Party

CUT_MARKS = f"() => (\n{Path(__file__).with_name('marks.js').read_text().rstrip().rstrip(';')})"
OWN_NAMES = {"en": "English", "yo": "Yorùbá", "am": "አማርኛ"}


def words(language):
    return partial(assets().catalogue.say, language)


def pick(tab, language, within):
    """The picker needs no scrolling, and in a translation it says how that was made."""
    now = tab.page.locator("html").get_attribute("lang")
    note = within.get_by_text(words(now)("page.model_translations"))
    expect(note).to_have_count(0) if now == "en" else expect(note).to_be_in_viewport(ratio=1)
    link = within.get_by_role("link", name=OWN_NAMES[language], exact=True)
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    expect(tab.page.locator("html")).to_have_attribute("lang", language)
    # Whoever is sent this address must keep their own language.
    expect(tab.page).not_to_have_url(re.compile("lang="))


@pytest.mark.slow
def test_three_people_play_one_match_in_three_languages(patient_server, visit):
    party = Party(patient_server, people=1, start=False, rules={"rounds": 1})
    link = f"{patient_server.url}/r/{party.code}"
    host = visit(patient_server.url, player=party.players[0], viewport=SMALL_PHONE)
    host.page.locator(".languages").scroll_into_view_if_needed()
    pick(host, "am", host.page)
    host.page.goto(link)
    host.page.locator("#menu").click()
    pick(host, "en", host.dialog)
    # One guest's phone is set to English, and the other's to Amharic.
    bisi, abebe = visit(link, viewport=SMALL_PHONE), visit(link, locale="am-ET")
    pick(bisi, "yo", bisi.page)
    tabs = {host: words("en"), bisi: words("yo"), abebe: words("am")}
    for guest, name in ((bisi, "Bísí"), (abebe, "አበበ")):
        guest.page.get_by_label(tabs[guest]("page.your_name")).fill(name)
        guest.press(tabs[guest]("invited.sit"))
        guest.press(tabs[guest]("lobby.ready"))
    host.until(lambda: sum(bool(seat and seat.get("ready")) for seat in host.room["seats"]) >= 2)
    host.press("Start")
    for tab in tabs:
        tab.page.locator(".frame").wait_for()

    bisi.page.locator("#chat").click()
    bisi.press(tabs[bisi]("chat.good_luck"))
    for tab in (host, abebe):
        tab.hears(tabs[tab]("chat.said", name="Bísí", text=tabs[tab]("chat.good_luck")))

    play_round(list(tabs))
    for tab, say in tabs.items():
        tab.page.locator("dialog.result .podium").wait_for()
        expect(tab.dialog.locator(".sheet thead").first).to_contain_text(say("scores.total"))
        assert tab.view["totals"] == host.view["totals"]
    assert len({say("scores.total") for say in tabs.values()}) == 3
    party.close()


@pytest.mark.parametrize(("language", "date"), [("yo", r"4/3/2027 17:05"), ("am", r"ማርች.*2027")])
def test_a_date_follows_the_language_and_not_the_phone(patient_server, visit, language, date):
    page = visit(f"{patient_server.url}/?lang={language}", locale="en-US").page
    # Whether or not this Chromium has learnt Yoruba.
    written = page.evaluate(
        """async () => {
            Intl.DateTimeFormat.supportedLocalesOf = (tag) => (tag === "yo" ? [] : [tag]);
            const kit = document.querySelector("link[rel=stylesheet]").href;
            await (await import(new URL("i18n.js", kit))).loadPhrases();
            return (await import(new URL("dates.js", kit))).formatDateTime("2027-03-04T17:05");
        }"""
    )
    assert re.search(date, written)


def test_the_check_for_cut_marks_finds_them(visit):
    page = visit("about:blank").page
    for height, count in ((0.9, 1), (1.6, 0)):
        line = f'<meta charset="utf-8"><p style="font: 20px/{height} sans-serif; overflow: hidden">'
        page.set_content(line + "Ẹ́kọ́")
        assert len(page.evaluate(CUT_MARKS)) == count


@pytest.mark.parametrize(
    ("language", "game", "people"),
    [
        ("yo", "conquer", 5),
        ("am", "elewenjewe", 6),
        pytest.param("yo", "elewenjewe", 6, marks=pytest.mark.slow),
        pytest.param("am", "conquer", 5, marks=pytest.mark.slow),
    ],
)
def test_every_screen_fits_with_no_font_to_download(patient_server, visit, language, game, people):
    sizes = effort({"upright": SMALL_PHONE}, slow=SIZES)
    options = {"locale": language, "viewport": SMALL_PHONE}
    found = []
    screens = effort(short_tour, slow=tour)
    for tab, screen in screens(visit, patient_server, game, people, words(language), **options):
        try:
            tab.fits(f"{language}-{game}-{screen}", sizes)
        except AssertionError as error:
            found.append(str(error))
        found += [f"{screen}: {fault}" for fault in tab.page.evaluate(CUT_MARKS)]
        assert tab.page.evaluate("[document.documentElement.lang, document.fonts.size]") == [
            language,
            0,
        ]
    assert not found, "\n".join(found)
