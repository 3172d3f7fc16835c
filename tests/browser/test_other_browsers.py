"""A newcomer plays a round of each game against the bots in Firefox and in WebKit."""

import json
import os
from pathlib import Path

import pytest

from tests.browser import layout
from tests.browser.other_browsers import Firefox, WebKit
from tests.harness.waiting import until

pytestmark = pytest.mark.slow

MOST_TURNS = 200
RESULT = "dialog.result"
HINT = ".my-turn [data-move=hint]"
NEXT = ".my-turn :is(.primary, .calls button)"
# The middle of the first of these that a finger could press now.
_SPOT = """() => {
    for (const one of document.querySelectorAll(%s)) {
        if (one.matches(":disabled, [aria-disabled=true], [aria-busy=true]")) continue;
        one.scrollIntoView({block: "nearest"});
        const {x, y, width, height} = one.getBoundingClientRect();
        const spot = {x: Math.round(x + width / 2), y: Math.round(y + height / 2)};
        if (one.contains(document.elementFromPoint(spot.x, spot.y))) return spot;
    }
}"""
_NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", ({message}) => errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => errors.push(`${reason}`));
    addEventListener("securitypolicyviolation", ({blockedURI}) => errors.push(blockedURI));
}"""


@pytest.fixture(params=[Firefox, WebKit])
def browser(request, tmp_path):
    with request.param() as browser:
        browser.start(tmp_path)
        yield browser


def shows(browser, selector):
    return browser.evaluate(f"() => document.querySelector({json.dumps(selector)}) !== null")


def click(browser, selector):
    spot = until(lambda: browser.evaluate(_SPOT % json.dumps(selector)), selector)
    presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    moves = [{"type": "pointerMove", **spot}, *presses]
    browser.act({"type": "pointer", "id": "mouse", "actions": moves})


def settle(browser):
    browser.evaluate(layout.SETTLE)
    until(lambda: browser.evaluate(layout.IS_STILL), "the page to be still")


def faults(browser, screen):
    found = []
    for name, size in reversed(layout.SIZES.items()):
        browser.resize(size)
        settle(browser)
        found += [f"{screen}, {name}: {fault}" for fault in browser.evaluate(layout.FAULTS)]
        if folder := os.environ.get("SCREENSHOTS"):
            picture = Path(folder) / f"{type(browser).__name__}-{screen}-{name}.png"
            picture.write_bytes(browser.screenshot())
    return found


def follow_the_hint(browser):
    if shows(browser, f"{HINT}:not([aria-disabled=true])"):
        click(browser, HINT)
        until(lambda: not shows(browser, f"{HINT}[aria-busy=true]"), "the hint")
    # A bot's monte may have outdated the hint.
    if shows(browser, NEXT):
        click(browser, NEXT)
    settle(browser)


@pytest.mark.parametrize("game", ["elewenjewe", "conquer"])
def test_a_round_is_played_by_its_hints(browser, patient_server, game):
    browser.resize(layout.SMALL_PHONE)
    browser.visit(patient_server.url)
    click(browser, f"[data-game={game}] [data-with=bots]")
    click(browser, "dialog .level")
    until(lambda: "/r/" in browser.address, "the room")
    until(lambda: shows(browser, ".my-turn"), "the table")
    browser.evaluate(_NOTE_ERRORS)

    found = []
    for turn in range(MOST_TURNS):
        until(lambda: shows(browser, f"{RESULT}, .my-turn"), "a turn or the result")
        if shows(browser, RESULT):
            break
        if turn in (0, 4, 12):
            found += faults(browser, f"{game}-{turn}")
        follow_the_hint(browser)

    totals = browser.evaluate(
        f"() => [...document.querySelectorAll('{RESULT} td.sum')].map((td) => td.textContent)"
    )
    assert len(totals) >= 2 and set(totals) != {"0"}
    assert not [*found, *faults(browser, f"{game}-result"), *browser.evaluate("() => errors")]
