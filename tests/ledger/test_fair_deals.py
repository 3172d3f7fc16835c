"""The specification of the shuffle, as its own page repeats it, is the engine's."""

import doctest

from engine.cards import PACK
from engine.shuffle import shuffled
from tests.harness.needs import ROOT


def test_the_documented_shuffle_is_the_engines():
    text = (ROOT / "docs/programmers/deals.md").read_text("utf-8")
    example = doctest.DocTestParser().get_doctest(text, {}, "deals.md", None, 0)

    assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
    assert example.globs["pack"] == shuffled(PACK, example.globs["seed"])
