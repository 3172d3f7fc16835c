"""Finds and starts the browser, for tests and benchmarks."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.harness.needs import missing

# Browsers trust localhost as they do HTTPS. Under this name loopback is a plain HTTP host.
PLAIN_HOST = "kaadi.test"
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-audio-output",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
]


@contextmanager
def launch(light=False):
    """`light` prefers the headless shell: the same engine with no window, at a third of the CPU."""
    names = ["chromium-headless-shell"] if light else []
    # No page of a test lives long enough to repay the optimizing compilers.
    flags = [*_FLAGS, "--js-flags=--no-opt --no-maglev"] if light else _FLAGS
    with sync_playwright() as playwright:
        places = [*map(shutil.which, [*names, "chromium", "chromium-browser", "google-chrome"])]
        places.append(playwright.chromium.executable_path)
        path = next((place for place in places if place and Path(place).exists()), None)
        path = path or missing("Chromium", "Install it, or run: playwright install chromium")
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()
