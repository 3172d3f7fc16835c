"""The manual's pages lead to each other, agree with the code, and stay short."""

import re
import tomllib

import pytest

from reference.pages import MARKED, PAGES, TABLES, refreshed
from tests.harness.needs import ROOT

README = ROOT / "README.md"
CHANGELOG = ROOT / "CHANGELOG.md"


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def links_in(page):
    """Each link within the project, as (file, anchor)."""
    for address in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        path, _, anchor = address.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, CHANGELOG, *PAGES], ids=name_of)
def test_every_link_leads_somewhere(page):
    for target, anchor in links_in(page):
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)


def test_the_readme_lists_every_page():
    assert set(PAGES) <= {target for target, _ in links_in(README)}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_generated_tables_are_fresh(page):
    assert page.read_text("utf-8") == refreshed(page), "Run scripts/reference."


def test_every_generated_table_is_on_one_page():
    shown = [marks[2] for page in PAGES for marks in MARKED.finditer(page.read_text("utf-8"))]
    assert sorted(shown) == sorted(TABLES)


def test_a_table_that_was_edited_is_written_again(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("Before\n<!-- generated:notices -->\n| `stale` |\n<!-- end -->\nAfter\n")
    lines = refreshed(page).splitlines()
    assert (lines[0], lines[-1]) == ("Before", "After")
    assert "| `left` | {name} left the table. |" in lines
    assert "| `stale` |" not in lines


def test_the_manual_stays_short():
    assert sum(len(page.read_text("utf-8").split()) for page in [README, *PAGES]) < 36_000


def test_the_changelog_begins_with_this_release():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert re.search(r"(?m)^## (\S+)", CHANGELOG.read_text("utf-8"))[1] == project["version"]
