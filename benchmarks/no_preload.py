"""`kaadi serve`, with pages as Safari 16 sees them: it ignores their `modulepreload` links."""

from app.cli import cli
from app.platform.assets import assets

if __name__ == "__main__":
    assets().modules = lambda *entries: []  # type: ignore[assignment]
    cli()
