"""A walk through every screen of a match, with long names in three scripts."""

from tests.harness.client import Player
from tests.harness.party import Party

NAMES = (
    "Oluwadamilola",
    "Oluwadamilare",
    "Oluwaseun",
    "Ọlásúnkànmí",
    "ኃይለማርያም",
    "Woldegebrielmariam",
)
RULES = {
    "elewenjewe": {"six_players": True, "esun": True, "rounds": 2},
    "conquer": {"rounds": 2},
}


def long_named_party(server, game, people):
    party = Party(server, game, people=1, start=False, rules=RULES[game])
    party.players[0].request("PATCH", "/api/players/me", json={"name": NAMES[0]})
    for name in NAMES[1:people]:
        party.players.append(Player(server, name))
        party.sockets.append(party.players[-1].join(party.code))
        party.sockets[-1].do("sit")
    return party


def walk(tab, party, close="Close"):
    """Yields each screen's name while it is on show in the host's tab."""
    page, host = tab.page, party.host

    def play_until(condition):
        party.play_until(condition, "normal")
        tab.until(lambda: tab.state and tab.state["seq"] >= host.state["seq"])

    def opened(control, name, shown="dialog[open]"):
        page.locator(control).click()
        page.locator(shown).wait_for()
        yield name
        page.locator(shown).get_by_role("button", name=close, exact=True).first.click()

    tab.sees(NAMES[1])
    yield "lobby"
    party.start()
    page.locator(".pack").wait_for()
    yield "cut"
    party.step()
    play_until(lambda view: view["phase"] != "cut")
    yield "after-the-cut"
    play_until(lambda view: host.state["seq"] > 24 and view["waiting_on"] == [host.seat])
    page.locator(".my-turn .hand button.card").last.click()
    yield "turn"
    yield from opened(".latest > .icon", "log", ".drawer")
    party.sockets[1].do("chat", text="Ẹ kú iṣẹ́ o! Whose turn is it, and who has all the sevens?")
    yield from opened("#chat", "chat", ".drawer")
    yield from opened("#menu", "menu")
    # The page need not draw the hundreds of moves that follow.
    address = page.url
    page.goto("about:blank")
    party.play_until(lambda view: view["scores"], "normal")
    page.goto(address)
    page.locator("dialog.result").wait_for()
    yield "round-result"
    tab.press(close)
    play_until(lambda view: view["phase"] in ("play", "draw"))
    yield "second-round"
    yield from opened("#round", "score-sheet")
    party.finish("normal")
    page.locator("dialog.result .podium").wait_for()
    yield "match-result"
