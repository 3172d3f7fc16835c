import doctest
import importlib
import pkgutil

import app


def test_the_examples_in_docstrings_hold():
    names = [module.name for module in pkgutil.walk_packages(app.__path__, "app.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0
