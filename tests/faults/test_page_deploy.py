import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from app.platform.assets import english_catalogue
from tests.browser.elewenjewe import held, lot
from tests.browser.elsewhere import chromium, visit  # noqa: F401
from tests.harness.needs import ROOT
from tests.harness.party import Party
from tests.harness.runes import in_runes

RUNE = re.compile("[ᚠ-ᛪ]")


@pytest.mark.slow
def test_an_open_page_takes_up_a_release_that_adds_a_language(start_server, visit, tmp_path):  # noqa: F811
    for folder in ("app", "static", "migrations"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    options = {"seed": b"runes", "timings": {"clock_scale": 20}, "env": {"PYTHONPATH": str(ROOT)}}
    server = start_server(cwd=tmp_path, **options)
    party = Party(server)
    party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [0])
    tab = visit(f"{server.url}/r/{party.code}", player=party.players[0], locale="non")
    tab.allow("WebSocket connection to|net::ERR_|404.*/static/")
    tab.sees("Your turn")

    (tmp_path / "static/locales").mkdir(exist_ok=True)
    runes = in_runes(json.loads(english_catalogue()))
    (tmp_path / "static/locales/non.json").write_text(json.dumps(runes))
    server.restart()

    page = tab.page
    expect(page.locator(".prompt")).to_contain_text(RUNE)
    held(tab, next(card for card in tab.view["hand"] if card[0].isdigit())).click()
    lot(tab, next(card for card in tab.view["table"] if card[0] in "JQK")).click()
    page.locator("[data-move=capture]").click()
    expect(page.locator(".latest[data-tone=notice] .words")).to_contain_text(RUNE)
    labels = page.locator("[aria-label]").evaluate_all("all => all.map(one => one.ariaLabel)")
    words = re.findall("[A-Za-z]{2,}", " ".join([page.inner_text("body"), page.title(), *labels]))
    assert set(words) == {"Kaadi", "Ada", "Bisi"}

    # Someone whose phone is set to English picks the language once.
    guest = visit(server.url)
    guest.page.get_by_role("link", name=in_runes("English"), exact=True).click()
    expect(guest.page.locator("html")).to_have_attribute("lang", "non")
    guest.page.goto(f"{server.url}/r/{party.code}")
    expect(guest.page.locator("h1")).to_contain_text(f"Ada {in_runes('invites')}")
