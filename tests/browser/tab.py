"""One person's browser."""

import json
import os
import re
import time
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect

from app.web.auth import COOKIE
from tests.browser import layout
from tests.harness.client import Socket
from tests.harness.needs import ROOT, missing
from tests.harness.waiting import PATIENCE

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 640, "height": 360}
DESKTOP = {"width": 1280, "height": 800}

_AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))"""


@cache
def _axe_source():
    path = ROOT / "node_modules/axe-core/axe.min.js"
    return path.read_text() if path.exists() else missing("axe-core", "Run: npm ci")


class Tab:
    """A phone with reduced motion, unless Playwright's context `options` say otherwise.

    `player` is a harness Player to be signed in as, and `prepare` is given the page before it
    loads. `room` and `state` are the last ones that the page's socket received.
    """

    def __init__(self, browser, address, player=None, prepare=None, **options):
        defaults = {"viewport": PHONE, "reduced_motion": "reduce", "locale": "en-GB"}
        # A page's routes miss what a service worker fetches for it.
        defaults["service_workers"] = "block"
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        if player:
            site = "/".join(address.split("/")[:3])
            self.context.add_cookies([{"name": COOKIE, "value": player.token, "url": site}])
        self.room = self.state = None
        self.sent = []
        self._errors, self._allowed = [], []
        self.context.on("console", self._note_console)
        self.context.on("weberror", lambda failure: self._errors.append(failure.error.stack))
        self.page = self.context.new_page()
        self.page.on("websocket", self._listen)
        if prepare:
            prepare(self.page)
        self.page.goto(address)

    @property
    def view(self):
        return self.state["view"]

    @property
    def seat(self):
        return self.state["seat"]

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    def socket(self, server):
        """A harness socket to this room, as whoever the tab is signed in as."""
        [token] = (each["value"] for each in self.context.cookies() if each["name"] == COOKIE)
        player = SimpleNamespace(headers={"Authorization": f"Bearer {token}"})
        socket = Socket(player, self.until(lambda: self.room)["code"], server)
        socket.catch_up()
        return socket

    def button(self, name):
        """The button of exactly this name, in the open dialog if there is one."""
        top = self.page.locator("body:not(:has(> dialog[open])), dialog[open]").last
        return top.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def sees(self, text):
        """Waits for text on the screen. What only a screen reader hears does not count."""
        found = self.page.get_by_text(text).and_(self.page.locator(":not(.voice *)"))
        expect(found.filter(visible=True).first).to_be_visible()

    def hears(self, text):
        expect(self.page.locator(".voice p").filter(has_text=text).last).to_be_attached()

    def until(self, condition, what="the condition"):
        """Like the harness's `until`, but lets Playwright deliver its events meanwhile."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < deadline, f"Gave up waiting for {what}."
            self.page.wait_for_timeout(20)
        return value

    def check(self, screen):
        """axe-core finds nothing, and nothing scrolls sideways.

        With SCREENSHOTS set to a folder, also leaves a picture of the screen there.
        """
        page = self.page
        layout.settle(page)
        self._photograph(screen)
        if page.evaluate("typeof axe") == "undefined":
            page.evaluate(_axe_source())
        assert not (violations := page.evaluate(_AXE)), f"{screen}: " + "\n".join(violations)
        spare = page.evaluate("innerWidth - document.body.scrollWidth")
        assert spare >= 0, f"{screen} scrolls sideways."

    def fits(self, screen, sizes=layout.SIZES):
        """At each size, no text or control is clipped, overlapping or unreachable."""
        before, found = self.page.viewport_size, []
        for name, size in sizes.items():
            self.page.set_viewport_size(size)
            found += [f"{screen}, {name}: {fault}" for fault in layout.faults(self.page)]
            self._photograph(f"{screen}-{name}")
        if size != before:
            self.page.set_viewport_size(before)
            layout.settle(self.page)
        assert not found, "\n".join(found)

    def allow(self, pattern):
        """For an error that the browser itself logs, such as a 404 that the test asked for."""
        self._allowed.append(pattern)

    def close(self):
        """Returns the console errors that were not allowed."""
        self.context.close()
        return [e for e in self._errors if not any(re.search(p, e) for p in self._allowed)]

    def _photograph(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")

    def _note_console(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")

    def _listen(self, socket):
        socket.on("framereceived", self._receive)
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def _receive(self, frame):
        message = json.loads(frame)
        if message["type"] in ("room", "state"):
            setattr(self, message["type"], message)
