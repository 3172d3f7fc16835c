"""Checks that what is on a screen can be read and reached."""

from pathlib import Path

SMALL_PHONE = {"width": 360, "height": 560}
SIDEWAYS = {"width": 640, "height": 320}
WIDE = {"width": 1280, "height": 800}
SIZES = {"upright": SMALL_PHONE, "sideways": SIDEWAYS, "wide": WIDE}

_FAULTS = Path(__file__).with_suffix(".js").read_text()
# A table hears of its new size in one frame, and draws itself in the next.
_SETTLE = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"


def settle(page):
    page.evaluate(_SETTLE)
    page.wait_for_function(
        """() => !document.querySelector('.shield') && document.getAnimations().every(
            (one) => one.effect.getComputedTiming().iterations === Infinity)"""
    )


def faults(page):
    """Each piece of text or control that is clipped, overlapping or unreachable, as a line."""
    settle(page)
    return page.evaluate(_FAULTS)
