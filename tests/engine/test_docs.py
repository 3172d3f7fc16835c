"""The examples in the engine's docstrings and manual run."""

import doctest
import importlib
import pkgutil
from pathlib import Path

import engine

DOCS = Path(__file__).parents[2] / "docs"


def test_the_examples_in_docstrings_hold():
    names = [module.name for module in pkgutil.walk_packages(engine.__path__, "engine.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_the_examples_in_the_manual_hold():
    page = "programmers/engine.md"
    text = (DOCS / page).read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(
        examples
    )
    assert attempted > 0
    assert failed == 0
