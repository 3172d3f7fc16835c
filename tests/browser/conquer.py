"""Makes Conquer's moves on the page, and hosts its table at a position of a test's choosing."""

import re

from playwright.sync_api import expect

from engine import IllegalMove, Match
from tests.browser import keyboard

ANSWERS = {"keep": "Keep my cards", "monte": "Call monte", True: "Agree", False: "Refuse"}
LABELS = {"draw": "Draw", "meld": "Lay", "go_out": "Go out", "swap": "Swap"}

_HELD = """() => [...document.querySelectorAll(".hand > *")].map(
    ({dataset, ariaLabel}) => dataset.card ?? ariaLabel.split(":")[0])"""


def click(element):
    # Where a finger would: the next card covers a card's right side.
    element.click(position={"x": 12, "y": 12})


def held(tab, card):
    """The last copy that is not picked, which is a loose one if there is any."""
    return tab.page.locator(f".hand > [data-card='{card[:2]}']:not([aria-pressed=true])").last


def control(tab, move):
    return tab.page.locator(f"[data-move={move}]")


def trick(tab, index):
    return tab.page.locator(f"[data-trick='{index}']")


def hand(tab):
    """The cards from left to right, with "Group 1" and so on before each group."""
    return tab.page.evaluate(_HELD)


def gold(tab):
    """The one gold button."""
    return tab.page.locator(".frame .actions .primary")


def press_gold(tab, label, touch=click):
    expect(gold(tab)).to_have_text(re.compile(f"^{label}"))
    touch(gold(tab))


def stage(tab, cards, touch=click):
    for card in cards:
        touch(held(tab, card))
    press_gold(tab, "Group", touch)


def cut(tab, at, touch):
    slider = tab.page.get_by_role("slider")
    if touch is click:
        slider.fill(str(at))
    else:
        keyboard.go_to(slider)
        steps = at - int(slider.input_value())
        for _ in range(abs(steps)):
            tab.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
    touch(tab.button("Cut"))


def play(tab, move, touch=click):
    """Makes a move in a live room. `touch` presses an element."""
    seq, kind = tab.state["seq"], move["type"]
    tab.page.locator(".my-turn").wait_for()
    for cards in move.get("tricks", ()):
        stage(tab, cards, touch)
    if move.get("tricks"):
        expect(tab.page.locator(".tag.staged")).to_have_count(len(move["tricks"]))
    if "card" in move:
        touch(held(tab, move["card"]))
    if kind == "cut":
        cut(tab, move["at"], touch)
    elif kind == "call":
        calls = [offer["move"] for offer in tab.view["calls"]]
        touch(tab.page.locator(".calls button").nth(calls.index(move)))
    elif kind in ("keep", "monte", "vote"):
        touch(tab.button(ANSWERS[move.get("agree", kind)]))
    elif kind == "lay_off":
        touch(trick(tab, move["trick"]))
    elif kind in ("take", "discard") or move.get("base"):
        pile = control(tab, "base" if move.get("base") else "take")
        expect(pile).to_have_attribute("data-offer", "Throw" if kind == "discard" else "Take")
        touch(pile)
    else:
        press_gold(tab, LABELS[kind], touch)
    tab.until(lambda: tab.state["seq"] > seq, f"{move} to be played")


def drag(tab, element, target, x=8):
    element.hover(position={"x": 12, "y": 12})
    tab.page.mouse.down()
    box = target.bounding_box()
    tab.page.mouse.move(box["x"] + x, box["y"] + 8, steps=3)
    tab.page.mouse.up()


_MOUNT = """async () => {
    const kit = document.querySelector("link[href$='kit.css']").href;
    const {loadGame} = await import(new URL("games.js", kit));
    const {Refusal} = await import(new URL("site.js", kit));
    const main = document.querySelector("main");
    main.outerHTML = `<main><h1 class="unseen">Conquer</h1><div id="box"></div></main>`;
    const box = document.getElementById("box");
    document.querySelector(".bar").replaceChildren();
    box.style.height = "calc(100vh - 52px)";
    const call = (name) => async (message) => {
        const {answer, refusal, state} = await engine(name, message);
        await window.slowLine;
        if (refusal) throw new Refusal(refusal);
        if (state) table.show(state);
        return answer;
    };
    const game = await loadGame("conquer");
    window.table = game.createTable(box, {send: call("send"), ask: call("ask")});
}"""


class Position:
    """Seat 0's table, on a page whose host is the engine itself. Hands are strings of cards."""

    def __init__(self, tab, hands, *, rules=None, names=None, tricks=(), **position):
        self.tab, self.sent, self.asked = tab, [], []
        position = {"dealer": 1, "turn": 0, "phase": "discard", "wild": ["5D"]} | position
        position["hands"] = [cards.split() for cards in hands]
        position["tricks"] = [{"owner": seat, "cards": cards.split()} for seat, cards in tricks]
        self.match = Match.from_position("conquer", rules, position, b"a position")
        self.names = names or ["Ada", "Bisi"]
        tab.page.expose_function("engine", self._answer)
        tab.page.evaluate(_MOUNT)
        self.show()
        tab.page.locator(".strip").wait_for(state="attached")

    def state(self, events=(), **more):
        players = [{"name": name} for name in self.names]
        view, rules = self.match.view(more.get("seat", 0)), self.match.rules
        state = {"view": view, "events": list(events), "seat": 0, "players": players}
        return state | {"rules": rules, "hints": True} | more

    def show(self, events=(), **more):
        self.tab.page.evaluate("(state) => table.show(state)", self.state(events, **more))

    def play(self, seat, move):
        """A move that was not made on this page."""
        self.show(self.match.play(seat, move).events_for(0))

    def hold_answers(self):
        self.tab.page.evaluate("void (slowLine = new Promise((go) => { window.release = go }))")

    def release_answers(self):
        self.tab.page.evaluate("release()")

    def _answer(self, name, message):
        try:
            if name == "ask":
                self.asked.append(message)
                return {"answer": self.match.ask(0, message)}
            self.sent.append(message)
            return {"state": self.state(self.match.play(0, message).events_for(0))}
        except IllegalMove as refusal:
            return {"refusal": {"code": refusal.code, "message": refusal.message}}
