"""Checks that what is on a screen can be read and reached."""

from pathlib import Path

SMALL_PHONE = {"width": 360, "height": 560}
SIDEWAYS = {"width": 640, "height": 320}
# A small phone on its side, under its browser's bars.
LOW = {"width": 640, "height": 280}
WIDE = {"width": 1280, "height": 800}
SIZES = {"upright": SMALL_PHONE, "sideways": SIDEWAYS, "low": LOW, "wide": WIDE}

FAULTS = f"() => ({Path(__file__).with_suffix('.js').read_text().rstrip().removesuffix(';')})"
# A table hears of its new size in one frame, and draws itself in the next.
SETTLE = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
IS_STILL = """() => !document.querySelector('.shield') && document.getAnimations().every(
    (one) => one.playState === 'finished' || one.effect.getTiming().iterations === Infinity)"""


def settle(page):
    page.evaluate(SETTLE)
    page.wait_for_function(IS_STILL)


def faults(page):
    """Each piece of text or control that is clipped, overlapping or unreachable, as a line."""
    settle(page)
    return page.evaluate(FAULTS)
