"""The hosting guide's examples, so that the tests run what readers copy."""

import re

from tests.harness.needs import ROOT


def example(containing):
    guide = (ROOT / "docs/hosts/hosting.md").read_text("utf-8")
    blocks = re.findall(r"(?ms)^```\w+\n(.*?)^```", guide)
    [block] = [block for block in blocks if containing in block]
    return block
