"""Reaches things with Tab and the arrow keys only, never by focusing them from outside."""

_WAY_TO = """(target) => {
    const at = document.activeElement;
    if (at === target) return "Enter";
    if (target.hasAttribute("tabindex") && at.parentNode === target.parentNode) return "ArrowRight";
    const isBehind = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    return isBehind ? "Shift+Tab" : "Tab";
}"""


def go_to(element):
    element.wait_for()
    for _ in range(60):
        if (key := element.evaluate(_WAY_TO)) == "Enter":
            return
        element.page.keyboard.press(key)
    raise AssertionError(f"The keyboard can't reach {element}.")


def press(element):
    go_to(element)
    element.page.keyboard.press("Enter")
