import gzip
import re

import brotli
import pytest

from app.platform.assets import Assets, assets
from app.platform.paths import STATIC


@pytest.fixture
def folder(tmp_path):
    files = {
        "a/main.js": 'import { b } from "../b/b.js";\nimport "./c.js";\nimport("./later.js");\n',
        "a/c.js": 'export {\n  d,\n  e,\n} from "./d.js";\n/** @import { T } from "./t.js" */\n',
        "a/d.js": 'import { main } from "./main.js";\nexport const text = "./not-a-module.js";\n',
        "a/phrases.json": '{"a.hello": "Hello"}',
        "b/b.js": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_modules_are_found_through_static_imports_only(folder):
    assert Assets(folder).modules("a/main.js") == ["a/main.js", "b/b.js", "a/c.js", "a/d.js"]


def test_comments_are_left_out_and_nothing_that_only_looks_like_one(folder):
    source = 'a(); // like /* this\nb("/* c */", `d  // ${e}`);\n/** Why. */\nf();\n'
    (folder / "b/b.js").write_text(source)
    assert Assets(folder).encoded("b/b.js", None) == b'a();b("/* c */",`d  // ${e}`);f();'


def test_no_template_literal_is_inside_another_which_the_minifier_would_take_for_code():
    nested = re.compile(r"\$\{[^}`]*`")
    assert nested.search("`a ${b(`c d`)}`")
    assert [path for path in STATIC.rglob("*.js") if nested.search(path.read_text())] == []


def test_styles_are_joined_and_minified_in_a_syntax_that_the_oldest_browsers_read(folder):
    (folder / "b/all.css").write_text('/* Why. */\n@import "./part.css";\n')
    (folder / "b/part.css").write_text("@media (width >= 9px) {\n .a :not(.b) { top: 0; }\n}")
    served = Assets(folder).encoded("b/all.css", None)
    assert served == b"@media (min-width:9px){.a :not(.b){top:0}}"


def test_a_games_styles_define_no_class_that_a_room_page_loads_from_elsewhere():
    def defined(*folders):
        sheets = [path for name in folders for path in (STATIC / name).rglob("*.css")]
        return {
            name for path in sheets for name in re.findall(r"(?m)^\.([\w-]+) {", path.read_text())
        }

    beside = defined("pages/account", "room", "pages/history/coach")
    assert beside and not beside & defined("games")


def test_every_module_of_the_client_imports_files_that_exist():
    scripts = {path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js")}
    assert set(assets().modules(*scripts)) == scripts


@pytest.mark.parametrize("name", ["b/b.js", "a/phrases.json", "b/new.css"])
def test_any_change_gives_every_file_a_new_address(folder, name):
    before = Assets(folder)
    assert Assets(folder).url("a/c.js") == before.url("a/c.js")
    (folder / name).write_text("a{}" if name.endswith(".css") else "{}")
    assert Assets(folder).url("a/c.js") != before.url("a/c.js")


@pytest.fixture
def prefix(server):
    return f"/static/{server.http.get('/static/version').json()}"


@pytest.mark.parametrize(
    ("accepted", "encoding", "decode"),
    [
        ("gzip, deflate, br", "br", brotli.decompress),
        ("gzip, br;q=0", "gzip", gzip.decompress),
        ("identity", None, bytes),
    ],
)
def test_files_are_compressed_and_cached_for_good(server, prefix, accepted, encoding, decode):
    headers = {"Accept-Encoding": accepted}
    with server.http.stream("GET", f"{prefix}/kit/dom.js", headers=headers) as answer:
        assert decode(b"".join(answer.iter_raw())) == assets().encoded("kit/dom.js", None)
    assert answer.headers.get("content-encoding") == encoding
    assert answer.headers["content-type"].startswith("text/javascript")
    assert "immutable" in answer.headers["cache-control"]
    assert answer.headers["vary"] == "Accept-Encoding"


@pytest.mark.parametrize(
    "path",
    ["/static/0123456789/kit/dom.js", "{}/kit/none.js", "{}/%2e%2e/pyproject.toml", "{}/kit"],
)
def test_nothing_else_is_served_or_cached(server, prefix, path):
    answer = server.http.get(path.format(prefix))
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store")
