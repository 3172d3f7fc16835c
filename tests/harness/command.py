"""`kaadi serve` in a form that can be forked, and with other limits if a test needs them."""

import json
import sys


def serve(**limits):
    """The `command` of a `Server`. `limits` replace those in app/common/limits.py."""
    return sys.executable, "-m", __name__, json.dumps(limits), "serve"


if __name__ == "__main__":
    from app.cli import cli
    from app.common import limits

    vars(limits).update(json.loads(sys.argv.pop(1)))
    cli()
