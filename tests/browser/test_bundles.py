"""Bundled modules behave in a browser as their sources would."""

import re

import pytest

from app.platform.bundles import bundled

SOURCES = {
    "a/count.js": "export const made = [];\nmade.push('once');\nexport const spare = () => origin;",
    "a/apart.js": "export const apart = 'apart';",
    "a/pass.js": 'import { made } from "./count.js";\nexport { made } from "./count.js";\n'
    "const size = () => made.length;\nexport { size as length };",
    "a/main.js": 'import { apart } from "./apart.js";\nimport {\nlength as size,\nmade,\n}'
    ' from "./pass.js";\nconst origin = "shadow";\n'
    "export async function report() { return [apart, size(), made, origin]; }",
    "b/user.js": 'import { made } from "../a/pass.js";\nmade.push("shared");',
}


def test_each_module_runs_once_in_its_own_scope_however_it_is_reached(chromium):
    served, asked = bundled(SOURCES, {"a/main.js": []}, {"a/apart.js"}), []

    def answer(route):
        asked.append(name := route.request.url.removeprefix("http://kaadi.test/"))
        kind = "text/javascript" if name else "text/html"
        route.fulfill(body=served.get(name, ""), content_type=kind)

    with chromium.new_context() as context:
        context.route("**", answer)
        page = context.new_page()
        page.goto("http://kaadi.test/")
        report = page.evaluate(
            "import('/b/user.js').then(() => import('/a/main.js')).then((main) => main.report())"
        )
        assert report == ["apart", 2, ["once", "shared"], "shadow"]
        assert [name for name in asked if ".js" in name] == ["b/user.js", "a/main.js", "a/apart.js"]
        count = page.evaluate("import('/a/count.js').then((it) => [it.made.length, it.spare()])")
        assert count == [2, "http://kaadi.test"]


def test_a_member_from_an_inner_folder_still_finds_what_it_imports():
    sources = {
        "a/main.js": 'import { later } from "./in/main.js";',
        "a/in/main.js": 'import { b } from "../../b.js";\n'
        'export const later = () => import("./later.js");',
        "b.js": "export const b = 1;",
    }
    bundle = bundled(sources, {"a/main.js": []}, set())["a/main.js"]
    assert re.findall(r'"(.*?)"', bundle) == ["./in/later.js", "../b.js"]


def test_what_a_bundle_cannot_hold_is_refused_by_name():
    with pytest.raises(ValueError, match=r"a/count\.js .* export let"):
        bundled(SOURCES | {"a/count.js": "export let made = [];"}, {"a/main.js": []}, set())


def test_a_later_import_goes_straight_to_its_bundle_and_a_page_borrows_no_bundle():
    sources = {
        "room/main.js": 'import { a } from "./lent.js";',
        "room/later.js": "export const later = 1;",
        "room/lent.js": "export const a = 1;",
        "pages/page.js": 'import { a } from "../room/lent.js";\nimport("../room/later.js");',
    }
    served = bundled(sources, {"room/main.js": ["room/later.js"]}, set())
    assert re.findall(r'"(.*?)"', served["pages/page.js"]) == ["../room/lent.js", "../room/main.js"]
    assert served["room/lent.js"] == sources["room/lent.js"]
