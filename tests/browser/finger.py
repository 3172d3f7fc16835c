"""Real touches, which unlike Playwright's taps can move."""

TOUCH = {"has_touch": True, "is_mobile": True}


def slide(element, x=0, y=0):
    """Puts a finger on the element's middle, moves it by so many pixels, and lifts it."""
    page, box = element.page, element.bounding_box()
    start = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    screen = page.context.new_cdp_session(page)
    for kind, part in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        point = {"x": start[0] + part * x, "y": start[1] + part * y}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()
