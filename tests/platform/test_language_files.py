"""Language files: ours, a host's, and as translators save them."""

import json
import unicodedata

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.platform.errors import CannotStart
from app.platform.i18n.catalogue import Catalogue
from app.platform.i18n.language_files import write_record
from app.platform.i18n.proofreading import proofread
from app.platform.settings import Settings

ENGLISH = {
    "a.hello": "Hello, {name}.",
    "a.bye": "Bye.",
    "a.comma": ", ",
    "a.cards": {"one": "{count} card", "other": "{count} cards"},
}
GOODBYE = "Ó dàbọ̀."
SAVED = json.dumps({"a.bye": GOODBYE}, ensure_ascii=False, indent=2)


@pytest.fixture
def site(tmp_path):
    """Writes the files that it is given, and reads the catalogue again."""
    for folder in ("a", "locales", "host"):
        (tmp_path / folder).mkdir()

    def read(files, english=ENGLISH):
        for name, content in (files | {"a/phrases.json": english}).items():
            raw = content if isinstance(content, bytes) else json.dumps(content).encode()
            (tmp_path / name).write_bytes(raw)
        return Catalogue(tmp_path, tmp_path / "host")

    return read


def faults(catalogue):
    lines = proofread(catalogue, "yo")
    return {line.code: line.fault for line in lines if line.fault and line.code[:2] == "a."}


@pytest.mark.parametrize(
    "saved",
    [
        *(SAVED.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        ("\ufeff" + SAVED).encode("utf-16-be"),
        SAVED.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", SAVED).encode(),
    ],
)
def test_a_file_is_read_however_an_editor_saved_it(site, caplog, saved):
    assert site({"host/yo.json": saved}).say("yo", "a.bye") == GOODBYE
    assert not caplog.text


@pytest.mark.parametrize(
    ("name", "saved", "advice"),
    [
        ("yo.json", '{"a.bye": "Ó dà"}'.encode("cp1252"), "Save it as UTF-8."),
        ("yo.json", b'{\n"a.bye": "O"\n"a.hello": "E"}', "not valid JSON at line 3, column 1"),
        ("yo.json", b"", "not valid JSON at line 1"),
        ("yo.json.txt", b"{}", "Name it by a language tag"),
        ("YO.JSON", b"{}", "Name it by a language tag"),
    ],
)
def test_any_other_file_is_left_out_with_advice(site, caplog, name, saved, advice):
    assert site({f"host/{name}": saved}).languages.keys() == {"en"}
    assert name in caplog.text and advice in caplog.text


def test_half_a_letter_does_not_stop_the_phrases_being_served(site, caplog):
    files = dict(site({"host/yo.json": {"a.bye": "\ud83c"}}).files())
    assert json.loads(files["a/phrases.yo.json"]) == ENGLISH
    assert "a.bye" in caplog.text


@pytest.mark.parametrize("empty", ["", " ", None, {}, {"one": "", "other": ""}])
def test_an_empty_value_falls_back_to_english(site, caplog, empty):
    catalogue = site({"host/yo.json": {"a.cards": empty, "a.comma": " "}})
    assert catalogue.say("yo", "a.cards", count=1) == "1 card"
    assert json.loads(dict(catalogue.files())["a/phrases.yo.json"]) == ENGLISH | {"a.comma": " "}
    assert not caplog.text


def test_plurals_and_numbers_follow_the_language(site):
    forms = {"one": "{count} one", "few": "{count} few", "many": "", "other": "{count} other"}
    catalogue = site({f"host/{tag}.json": {"a.cards": forms} for tag in ("am", "yo", "pl", "de")})
    asked = [("am", 0), ("am", 2), ("yo", 1), ("pl", 22), ("pl", 5), ("de", 1200)]
    said = [catalogue.say(tag, "a.cards", count=count) for tag, count in asked]
    assert said == ["0 one", "2 other", "1 other", "22 few", "5 other", "1.200 other"]


def test_a_hosts_file_lies_over_ours_phrase_by_phrase(site):
    ours = {"a.hello": "Ẹ n lẹ́, {name}.", "a.bye": "Ó dàárọ̀.", "a.cards": "Káàdì {count}"}
    catalogue = site({"locales/yo.json": ours, "host/yo.json": {"a.bye": GOODBYE, "a.cards": ""}})
    served = json.loads(dict(catalogue.files())["a/phrases.yo.json"])
    assert served == ENGLISH | ours | {"a.bye": GOODBYE}
    assert site({"host/yo.json": b"{broken"}).say("yo", "a.bye") == "Ó dàárọ̀."


def test_proofreading_finds_what_is_missing_unfit_or_out_of_date(site):
    ours = {"a.hello": "Ẹ n lẹ́.", "a.bye": GOODBYE, "a.cards": "{cuont}", "a.gone": "Ó lọ."}
    catalogue = site({"locales/yo.json": ours})
    write_record(catalogue.translations["yo"][0], catalogue.english)
    before = {
        "a.hello": "placeholder left out",
        "a.comma": "missing",
        "a.cards": "unknown placeholder, or not text",
        "a.gone": "unknown code",
    }
    assert faults(catalogue) == before
    reworded = ENGLISH | {"a.bye": "See you next week."}
    assert faults(site({}, reworded)) == before | {"a.bye": "out of date"}
    assert faults(site({"host/yo.json": {"a.bye": "Ó dọ̀sẹ̀ tó ń bọ̀."}}, reworded)) == before


def test_words_lists_a_hosts_language_beside_the_english(tmp_path):
    def words(*arguments):
        return CliRunner().invoke(cli, ["words", *arguments], env={"KAADI_LOCALES": str(tmp_path)})

    (tmp_path / "ha.json").write_text(json.dumps({"kit.close": "Rufe"}))
    assert "kit.close\n  en: Close\n  ha: Rufe\n" in words("ha").output
    todo = words("ha", "--todo").output
    assert "kit.cancel  [missing]\n  en: Cancel\n" in todo and "Rufe" not in todo
    assert words("ha", "--record").exit_code == 0
    assert json.loads((tmp_path / "made-from/ha.json").read_bytes()).keys() == {"kit.close"}
    unknown = words("zu")
    assert unknown.exit_code == 1 and "There is no usable zu.json" in unknown.output


def test_a_mistyped_folder_stops_the_server_from_starting(monkeypatch, tmp_path):
    monkeypatch.setenv("KAADI_LOCALES", str(tmp_path / "nowhere"))
    with pytest.raises(CannotStart, match="KAADI_LOCALES is not valid: it should name a folder"):
        Settings.from_environment()


def test_a_hosts_files_reach_pages_scripts_and_the_service_worker(start_server, server, tmp_path):
    (tmp_path / "ha.json").write_text(json.dumps({"page.language": "Hausa", "page.join": "Shiga"}))
    http = start_server(env={"KAADI_LOCALES": str(tmp_path)}).http
    version = http.get("/static/version").json()
    assert version != server.http.get("/static/version").json()
    assert 'href="?room=X&amp;lang=ha"' in http.get("/privacy?lang=en&room=X").text
    assert ">Shiga<" in http.get("/?lang=ha", headers={"Accept-Language": "en"}).text
    assert http.get(f"/static/{version}/pages/home/phrases.ha.json").json()["page.join"] == "Shiga"
    assert f'"version": "{version}", "language": "ha"' in http.get("/sw.js").text
