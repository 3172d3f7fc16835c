"""Makes Elewenjewe's moves on the page, as a finger or a keyboard would."""

from random import Random

from tests.harness.client import choose_move

_FREE_SPOT = """(element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    const isFree = element.contains(document.elementFromPoint(...spot));
    return isFree && element.ariaDisabled !== "true" && spot;
}"""


def click(element):
    """A real click, but without the frames that Playwright waits: a match takes hundreds."""
    if spot := element.evaluate(_FREE_SPOT):
        element.page.mouse.click(*spot)
    else:
        element.click()


def held(tab, card):
    return tab.page.locator(f".held-cards [data-card='{card}']").first


def lot(tab, card):
    """The loose card, or the pile that it is in."""
    found = f"[data-card='{card}']"
    return tab.page.locator(f".lots > {found}, .lots > :has({found})").first


def best_move(viewer):
    """For a tab or a harness socket."""
    return choose_move(viewer.room, viewer.state, Random(0), "normal")


def play(tab, move, touch=click):
    """`touch` presses an element. Returns once the server has taken the move."""
    seq = tab.state["seq"]

    def is_played():
        return tab.state["seq"] > seq

    if move["type"] == "cut":
        touch(tab.page.locator(".my-turn [data-move=cut]"))
    else:
        touch(tab.page.locator(f".my-turn .held-cards [data-card='{move['card']}']").first)
        for card in move.get("cards", ()):
            # A joker picks its own cards, a pile is picked whole, and a table joker comes along.
            in_pile = any(card in pile["cards"][1:] for pile in tab.view["piles"])
            if "XX" not in (card, move["card"]) and not in_pile:
                touch(lot(tab, card))
        touch(tab.page.locator(f"[data-move={move['type']}]"))
    if move["type"] == "trail":
        # The best move may be to trail a card that could scoop, which the page queries.
        anyway = tab.page.locator("dialog[open]:has(.fan) .row.even > .button:not(.primary)")
        tab.until(lambda: is_played() or anyway.is_visible(), f"an answer to {move}")
        if not is_played():
            touch(anyway)
    tab.until(is_played, f"{move} to be played")


def play_turn(tabs):
    first, seq = tabs[0], tabs[0].state["seq"]
    mover = next(tab for tab in tabs if tab.seat in first.view["waiting_on"])
    mover.until(lambda: mover.state["seq"] == seq)
    play(mover, best_move(mover))
    first.until(lambda: first.state["seq"] > seq)


def play_round(tabs):
    first, number = tabs[0], tabs[0].view["round"]
    while first.view["phase"] != "over" and first.view["round"] == number:
        play_turn(tabs)


def reach(party, wanted):
    """Plays until it is the host's turn and `wanted(view, best move)`. Returns that move."""
    host = party.host
    party.play_until(
        lambda view: (
            view["phase"] == "play"
            and host.seat in view["waiting_on"]
            and wanted(view, best_move(host))
        ),
        "normal",
    )
    return best_move(host)
