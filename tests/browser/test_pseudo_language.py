"""In a made-up language that has no Latin letters, any that show have missed the catalogue."""

import json
import re
from functools import partial

import pytest

from app.platform.assets import assets
from tests.browser.screens import NAMES
from tests.browser.tour import tour
from tests.harness.runes import TAG, in_runes
from tests.harness.server import Server

# All that is seen or heard, also in closed parts of the page. What users typed is left out.
WORDS = """() => {
    const said = [document.title];
    for (const one of document.body.querySelectorAll("*")) {
        if (one.closest("script, noscript, code, .languages a")) continue;
        for (const node of one.childNodes) if (node.nodeType === 3) said.push(node.data);
        for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
            said.push(one.getAttribute(name));
        for (const part of ["::before", "::after"])
            said.push(getComputedStyle(one, part).content.match(/^"(.*?)"/)?.[1]);
    }
    return said.filter(Boolean);
}"""
CHAT = "Ẹ kú iṣẹ́ o! Whose turn is it, and who has all the sevens?"
# Addresses, hashes, rooms' codes, and the letters on cards.
NOT_WORDS = re.compile(r"http\S+|\b[\da-f]{4,}\b|\b[A-Z\d]{4,}\b|\b[AJQK]\b")


def english_in(text):
    words = re.findall(r"[A-Za-zÀ-ỹ\u0300-\u036f]+", NOT_WORDS.sub("", text.replace(CHAT, "")))
    latin = [word for word in words if re.search("[A-Za-z]", word)]
    # A name may be cut short at either end.
    is_cut = "…" in text
    return [
        word
        for word in latin
        if not any(word in name if is_cut else word == name for name in (*NAMES, "Kaadi"))
    ]


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    (folder / f"{TAG}.json").write_text(json.dumps(in_runes(assets().catalogue.english)))
    return folder


@pytest.fixture(scope="module")
def runic_server(locales):
    options = {"timings": {"clock_scale": 20}, "env": {"KAADI_LOCALES": str(locales)}}
    with Server(f"sqlite:///{locales}/kaadi.sqlite3", seed=b"runes", **options) as server:
        yield server


def test_english_is_told_from_names_and_cards():
    assert english_in("ᚠᚢ Oluwaseun K♠ 3f9a0c ᚠ of 3 cards") == ["of", "cards"]


@pytest.mark.parametrize("game", ["elewenjewe", "conquer"])
def test_no_screen_has_english_left(visit, runic_server, locales, game):
    say = partial(assets(locales).catalogue.say, TAG)
    left = {}
    for tab, screen in tour(visit, runic_server, game, 2, say, locale=TAG):
        texts = tab.page.evaluate(WORDS)
        assert "ᚠ" in "".join(texts), screen
        left |= {text: screen for text in texts if english_in(text)}
    assert left == {}
