"""The hosting guide's examples, so that the tests run what readers copy."""

import re

from tests.harness.needs import ROOT


def example(containing):
    blocks = re.findall(r"(?ms)^```\w+\n(.*?)^```", (ROOT / "docs/hosting.md").read_text())
    [block] = [block for block in blocks if containing in block]
    return block
