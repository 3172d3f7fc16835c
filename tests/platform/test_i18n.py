import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from app.platform.assets import assets, english_catalogue
from app.platform.i18n.catalogue import Catalogue, server_phrases
from app.platform.paths import STATIC
from engine.games import GAMES
from engine.house_rules import declared
from tests.harness.needs import ROOT

ENGLISH = {
    "a.hello": "Hello, {name}.",
    "a.bye": "Bye.",
    "a.cards": {"one": "{count} card", "other": "{count} cards"},
}


@pytest.fixture
def catalogue_with(tmp_path):
    def make(**languages):
        for folder in ("a", "locales"):
            (tmp_path / folder).mkdir()
        (tmp_path / "a/phrases.json").write_text(json.dumps(ENGLISH))
        for language, phrases in languages.items():
            text = phrases if isinstance(phrases, str) else json.dumps(phrases)
            (tmp_path / f"locales/{language.replace('_', '-')}.json").write_text(text)
        return Catalogue(tmp_path)

    return make


def test_a_language_file_overlays_english_and_the_engines_refusals(catalogue_with):
    catalogue = catalogue_with(xx={"a.hello": "{name}, olleh.", "said.not_your_turn": "Tiaw."})
    assert catalogue.say("xx", "a.hello", name="{count}") == "{count}, olleh."
    assert [catalogue.say("xx", "a.cards", count=n) for n in (1, 2)] == ["1 card", "2 cards"]
    files = {name: json.loads(content) for name, content in catalogue.files()}
    assert files["a/phrases.xx.json"] == ENGLISH | {"a.hello": "{name}, olleh."}
    assert files["said/phrases.xx.json"]["said.not_your_turn"] == "Tiaw."


@pytest.mark.parametrize("entry", ["Olleh, {nmae}.", 7, {"one": "Olleh."}, {"other": None}])
def test_an_entry_that_does_not_fit_stays_english_and_is_reported(catalogue_with, caplog, entry):
    catalogue = catalogue_with(xx={"a.hello": entry, "a.gone": "Enog.", "a.bye": "Eyb."})
    assert catalogue.say("xx", "a.hello", name="Ada") == "Hello, Ada."
    assert catalogue.say("xx", "a.bye") == "Eyb."
    assert "xx.json" in caplog.text and "a.gone, a.hello" in caplog.text


@pytest.mark.parametrize("languages", [{"xx": "{broken"}, {"xx": "[]"}, {"xx_n": {}}])
def test_a_broken_language_file_is_left_out_and_reported(catalogue_with, caplog, languages):
    assert catalogue_with(**languages).languages.keys() == {"en"}
    assert "locales/xx" in caplog.text


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("xx-NG,en;q=0.8", "xx"),
        ("fr, XX;q=0.9, en;q=0.8", "xx"),
        ("en-GB,xx;q=0.5", "en"),
        ("yy-bj", "yy-BJ"),
        ("en;q=0.5, xx ; q=0.9", "xx"),
        ("xx;q=0.1,yy-BJ;q=0.2,fr", "yy-BJ"),
        ("xx;q=0", "en"),
        ("xx;q=nan,yy-BJ;q=0.1", "yy-BJ"),
        ("*", "en"),
        ("", "en"),
        (";;,=", "en"),
    ],
)
def test_the_known_language_that_the_browser_wants_most_is_chosen(catalogue_with, header, language):
    assert catalogue_with(xx={}, yy_BJ={}).choose(header) == language


@pytest.mark.process
def test_the_manuals_commands_start_a_language(tmp_path):
    page = (ROOT / "docs/players/translating.md").read_text("utf-8")
    commands = re.search(r"(?s)```sh\n(.*?)```", page)
    (tmp_path / "static").mkdir()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    # On Windows, that is the encoding of an output that goes to a file.
    env = os.environ | {"PATH": path, "PYTHONIOENCODING": "cp1252"}
    subprocess.run(["sh", "-ec", commands[1]], cwd=tmp_path, env=env, check=True)
    written = json.loads((tmp_path / "static/locales/ha.json").read_bytes())
    assert written == assets().catalogue.english


def test_no_code_has_two_meanings():
    codes = [
        code for path in STATIC.rglob("phrases.json") for code in json.loads(path.read_bytes())
    ]
    codes += [code for code, _ in {(f"said.{each.code}", each.value) for each in server_phrases()}]
    assert [code for code, count in Counter(codes).items() if count > 1] == []
    assert json.loads(english_catalogue()).keys() == set(codes)


def test_every_code_that_a_script_or_template_spells_out_has_a_phrase():
    sources = [*STATIC.rglob("*.js"), *(ROOT / "app").rglob("*.html")]
    call = re.compile(r"""\bt\(\s*["']([\w.]+)["']\s*[,)]""")
    used = {code for path in sources for code in call.findall(path.read_text())}
    assert len(used) > 100
    assert used - assets().catalogue.english.keys() == set()


def _labels(schema, root, code):
    schema = root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    if "properties" in schema:
        for name, inner in schema["properties"].items():
            yield from _labels(inner, root, f"{code}.{name}")
    else:
        yield code
        yield from (f"{code}.{value}" for value in schema.get("enum", ()))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_labels_its_presets_and_every_house_rule(game):
    schema = game.rules.model_json_schema()
    needed = {f"game.{game.id}", f"{game.id}.tagline", *_labels(schema, schema, f"{game.id}.rule")}
    needed |= {f"{game.id}.preset.{name}" for name in game.presets}
    assert needed - assets().catalogue.english.keys() == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_explains_its_presets_and_every_house_rule_with_an_example(game):
    options = [
        f"{name}.{inner}".rstrip(".")
        for name, value in game.full_rules({}).items()
        for inner in (value if isinstance(value, dict) else [""])
    ]
    needed = {f"{game.id}.{kind}.{option}" for option in options for kind in ("about", "example")}
    needed |= {f"{game.id}.group.{rule.group}" for rule in declared(game.rules)}
    needed |= {f"{game.id}.about.preset.{name}" for name in game.presets}
    assert needed - assets().catalogue.english.keys() == set()
