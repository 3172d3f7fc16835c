"""The examples in the engine's docstrings and manual run, and the manual names every code."""

import doctest
import importlib
import pkgutil
from pathlib import Path

import pytest

import engine
from engine.elewenjewe.phrases import Note, Refusal, Why
from engine.refusals import MoveRefusal

DOCS = Path(__file__).parents[2] / "docs"


def test_the_examples_in_docstrings_hold():
    names = [module.name for module in pkgutil.walk_packages(engine.__path__, "engine.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_the_examples_in_the_manual_hold():
    text = (DOCS / "engine.md").read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, "engine.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(
        examples
    )
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize(
    ("page", "phrases"), [("engine.md", [*MoveRefusal]), ("elewenjewe.md", [*Refusal, *Note, *Why])]
)
def test_every_code_is_documented(page, phrases):
    text = (DOCS / page).read_text("utf-8")
    assert [phrase.code for phrase in phrases if f"`{phrase.code}`" not in text] == []
