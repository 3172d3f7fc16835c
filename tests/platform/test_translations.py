"""The languages that Kaadi ships are whole, and say what they are."""

import json
import re
import unicodedata

import pytest

from app.platform.assets import assets
from app.platform.i18n.proofreading import OUT_OF_DATE, proofread
from app.platform.paths import STATIC
from tests.harness.needs import ROOT

SHIPPED = {"yo": "Yorùbá", "am": "አማርኛ"}


@pytest.mark.parametrize("language", SHIPPED)
def test_no_message_or_placeholder_is_missing(language):
    lines = proofread(assets().catalogue, language)
    faults = {line.code: line.fault for line in lines if line.fault not in (None, OUT_OF_DATE)}
    assert faults == {}, f"See: kaadi words {language} --todo"


@pytest.mark.parametrize("language", SHIPPED)
def test_the_english_behind_each_message_is_recorded(language):
    text = (STATIC / f"locales/{language}.json").read_text("utf-8")
    record = json.loads((STATIC / f"locales/made-from/{language}.json").read_bytes())
    assert record.keys() == json.loads(text).keys(), f"Run: kaadi words {language} --record"
    assert unicodedata.is_normalized("NFC", text)


def test_each_language_goes_by_its_own_name():
    assert assets().catalogue.languages.items() >= SHIPPED.items()


@pytest.mark.parametrize("page", ["README.md", "docs/players/translating.md"])
def test_the_manual_says_what_the_picker_says(page):
    statement = assets().catalogue.english["page.model_translations"]
    assert statement in " ".join((ROOT / page).read_text("utf-8").split())


def test_conquer_calls_a_round_a_game_on_every_screen_about_one_game():
    english, says_round = assets().catalogue.english, re.compile(r"(?<!\{)\b[Rr]ounds?\b")
    folders = ("kit", "room", "pages/history", "games/conquer")
    files = [path for folder in folders for path in (STATIC / folder).rglob("phrases.json")]
    codes = [code for path in files for code in json.loads(path.read_bytes())]
    shown = {code: english.get(f"conquer.{code}", english[code]) for code in codes}
    unworded = [code for code, text in shown.items() if says_round.search(str(text))]
    assert unworded == [], "Put conquer.<code> beside each, or do without the word."
