"""The examples in the engine's docstrings and manual run, and the manual lists just its codes."""

import doctest
import importlib
import pkgutil
import re
from pathlib import Path
from string import Formatter

import pytest

import engine
from engine.games import GAMES
from engine.refusals import MoveRefusal

DOCS = Path(__file__).parents[2] / "docs"
# The heading under which a page lists each class of phrases. Lessons and reviews are not listed.
HEADINGS = {"Refusal": "Refusals", "HintReason": "Hint reasons", "LobbyNote": "Lobby notes"}
LISTS = [("engine.md", "Refusals", MoveRefusal)] + [
    (f"{game.id}.md", HEADINGS[phrases.__name__], phrases)
    for game in GAMES.values()
    for phrases in game.phrases
    if phrases.__name__ not in ("LessonLine", "CoachLine")
]


def table_under(page, heading):
    """The rows that begin with a name in backticks, as that name and the row's other cells."""
    text = (DOCS / page).read_text("utf-8")
    section = re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL)[1]
    rows = re.findall(r"^\| `(\w+)`[^|]*\|(.*)\|$", section, re.MULTILINE)
    return [(name, cells.split("|")) for name, cells in rows]


def test_the_examples_in_docstrings_hold():
    names = [module.name for module in pkgutil.walk_packages(engine.__path__, "engine.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_the_examples_in_the_manual_hold():
    page = "engine.md"
    text = (DOCS / page).read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(
        examples
    )
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize(("page", "heading", "phrases"), LISTS)
def test_a_page_lists_every_code_with_its_params_and_no_other(page, heading, phrases):
    listed = [
        (code, set(re.findall(r"`(\w+)`", cells[0]))) for code, cells in table_under(page, heading)
    ]
    real = [
        (phrase.code, {name for _, name, _, _ in Formatter().parse(phrase.value) if name})
        for phrase in phrases
    ]
    assert sorted(listed) == sorted(real)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_s_page_lists_every_house_rule_and_no_other(game):
    listed = [option for option, _ in table_under(f"{game.id}.md", "House rules")]
    assert sorted(listed) == sorted(game.rules.model_fields)
