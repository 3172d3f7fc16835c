"""A game's table on a page, played against the engine from any position, with no room between."""

from engine import IllegalMove

_MOUNT = """async (game) => {
    const kit = document.querySelector("link[href$='kit.css']").href;
    const {loadGame} = await import(new URL("games.js", kit));
    const {Refusal} = await import(new URL("site.js", kit));
    const call = (kind) => async (what) => {
        const {refusal, answer, state} = await window.engine(kind, what);
        if (refusal) throw new Refusal(refusal);
        if (state) window.table.show(state);
        return answer;
    };
    const root = document.createElement("main");
    root.style.height = "100dvh";
    document.querySelectorAll("body > :not(.voice)").forEach((part) => part.remove());
    document.body.prepend(root);
    window.table?.destroy();
    window.game = await loadGame(game);
    window.table = window.game.createTable(root, {send: call("send"), ask: call("ask")});
}"""
NAMES = ("Ada", "Bisi", "Chala", "Dayo", "Eden", "Femi")


class Bench:
    """The page holds seat 0, and the test plays for the others."""

    def __init__(self, tab):
        self.tab, self.match = tab, None
        tab.page.locator("#finish").wait_for()
        tab.page.expose_function("engine", self._answer)

    def set_out(self, match):
        self.match = match
        self.tab.page.evaluate(_MOUNT, match.game)
        self.show([])

    def show(self, events, **more):
        self.tab.page.evaluate("(state) => table.show(state)", self.state(events) | more)

    def play(self, move):
        """Plays for the first seat that is asked, and returns what seat 0 was told."""
        events = self.match.play(self.match.waiting_on[0], move).events_for(0)
        self.show(events)
        return events

    def log(self):
        return self.tab.page.locator(".lines li").all_text_contents()

    def state(self, events):
        match = self.match
        players = [{"name": name} for name in NAMES[: match.players]]
        seen = {"view": match.view(0), "events": events, "seat": 0}
        return seen | {"players": players, "rules": match.rules, "hints": True}

    def _answer(self, kind, what):
        try:
            if kind == "ask":
                return {"answer": self.match.ask(0, what)}
            return {"state": self.state(self.match.play(0, what).events_for(0))}
        except IllegalMove as refusal:
            return {"refusal": refusal.said}
