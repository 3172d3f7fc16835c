"""`kaadi serve`, with pages as Safari 16 sees them: it ignores their `modulepreload` links."""

import re

from jinja2 import ChoiceLoader, DictLoader

from app.cli import cli
from app.web.render import TEMPLATES

if __name__ == "__main__":
    assert TEMPLATES.loader is not None
    source = TEMPLATES.loader.get_source(TEMPLATES, "base.html")[0]
    plain, count = re.subn('<link rel="modulepreload".*?>', "", source)
    assert count
    TEMPLATES.loader = ChoiceLoader([DictLoader({"base.html": plain}), TEMPLATES.loader])
    cli()
