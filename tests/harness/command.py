"""`kaadi serve` in a form that can be forked, and with other limits if a test needs them."""

import json
import sys


def serve(**limits):
    """The `command` of a `Server`. `limits` replace those in app/platform/limits.py."""
    return sys.executable, "-m", __name__, json.dumps(limits), "serve"


if __name__ == "__main__":
    from app.cli import cli
    from app.platform import limits

    vars(limits).update(json.loads(sys.argv.pop(1)))
    cli()
