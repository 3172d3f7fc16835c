"""The layout check finds each kind of fault, and leaves sound pages alone."""

import pytest

from tests.browser.layout import SMALL_PHONE, faults

BIG = "min-height:44px;min-width:44px"
NARROW = "width:40px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis"
FOOT = "<div style='position:fixed;inset:auto 0 0;height:80px;background:red'></div>"
FAULTY = {
    "ellipsis": ("clipped", f"<p style='{NARROW}'>Oluwadamilola</p>"),
    "split name": ("broken", "<p style='width:60px;overflow-wrap:anywhere'>Oluwadamilola</p>"),
    "lost line": ("clipped", "<p style='height:20px;overflow:hidden'>one<br>two</p>"),
    "off the side": ("clipped", "<p style='margin-left:330px'>Oluwadamilola</p>"),
    "off the foot": ("clipped", "<p style='position:fixed;top:600px'>Total</p>"),
    "text on text": ("overlaps", "<p>4</p><p style='margin-top:-34px'>0 won</p>"),
    "spill": ("spills", "<div class=seat style='width:30px'>Oluwaseun</div>"),
    "covered": (
        "unreachable",
        f"<button style='{BIG};position:fixed;bottom:9px'>Accept</button>{FOOT}",
    ),
    "text under a button": (
        "covered",
        f"<p>Your turn</p><button class=button style='{BIG};position:absolute;top:0'></button>",
    ),
    "next step below": ("off the screen", "<p class=prompt style='margin-top:600px'>Draw</p>"),
    "prompt under the buttons": (
        "under the buttons",
        "<div class=frame><p class=prompt>Draw</p>"
        "<div class=actions style='height:40px;margin-top:-20px'></div></div>",
    ),
    "no sign of more": ("scrolls unseen", "<p style='height:30px;overflow:auto'>a<br>b<br>c</p>"),
    "tiny": ("too small", "<button style='width:14px;height:14px'></button>"),
}
SOUND = {
    "abridged": f"<p data-abridged style='{NARROW}'>Oluwadamilola</p>",
    "scroller": "<div data-more=bottom style='height:50px;overflow:auto'>a<br>b<br>c<br>"
    f"<button style='{BIG}'>d</button></div><p>After</p>",
    "scrolls clear": f"<button style='{BIG};margin:500px 0 300px'>Start</button>{FOOT}",
}


@pytest.fixture(scope="module")
def page(chromium):
    with chromium.new_context(viewport=SMALL_PHONE) as context:
        yield context.new_page()


@pytest.mark.parametrize(("kind", "markup"), FAULTY.values(), ids=FAULTY)
def test_it_finds(page, kind, markup):
    page.set_content(f"<!doctype html>{markup}")
    assert [fault.split(":")[0] for fault in faults(page)] == [kind]


@pytest.mark.parametrize("markup", SOUND.values(), ids=SOUND)
def test_it_passes(page, markup):
    page.set_content(f"<!doctype html>{markup}")
    assert faults(page) == []
