"""Passing one phone round, as its players do."""

from playwright.sync_api import expect

from tests.browser import elewenjewe

_CARDS = """() => [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card)"""


def lift(tab, name):
    tab.press(f"I'm {name}")
    tab.button("Hide").wait_for()


def is_behind_the_curtain(tab, name):
    tab.sees(f"Pass the phone to {name}")
    expect(tab.page.locator(".hand [data-card]").filter(visible=True)).to_have_count(0)


def cards_on_page(tab):
    return set(tab.page.evaluate(_CARDS))


def a_match_of_three(tab, elsewhere, name, server):
    """From the lobby, `tab` seats a `name` that the room knows and plays `elsewhere`, another tab,
    at a round of Elewenjewe. Gives the totals by name.
    """
    tab.press("More", "Pass the phone", name, "Done")
    own, other = tab.socket(server), elsewhere.socket(server)
    own.do("configure", game="elewenjewe", rules={"rounds": 1})
    other.do("sit")
    elsewhere.sees(f"On {own.room['seats'][0]['name']}'s phone")
    elsewhere.press("Ready")
    tab.press("Start")
    other.until(lambda: other.state)
    names = [seat["name"] for seat in other.room["seats"]]

    # The pages play until everyone has had a turn, and their sockets the rest.
    on_the_page = len(names) + 1
    while other.view["phase"] != "over":
        seq, seat = other.state["seq"], other.view["waiting_on"][0]
        page, socket = (elsewhere, other) if seat == other.seat else (tab, own)
        if (on_the_page := on_the_page - 1) < 0:
            socket.do("lift", seat=seat)
            socket.do("move", **socket.next_move())
        else:
            page.until(lambda page=page, seq=seq: page.state and page.state["seq"] == seq)
            if page.seat != seat:
                is_behind_the_curtain(tab, names[seat])
                lift(tab, names[seat])
            elewenjewe.play(page, elewenjewe.best_move(page))
        other.until(lambda seq=seq: other.state["seq"] > seq)
    tab.page.locator("dialog.result").wait_for()
    expect(tab.page.get_by_text("You win")).to_have_count(0)
    tab.page.get_by_text("Ask the coach").click()
    tab.check("phone-result")
    coached = tab.dialog.get_by_role("link", name=name).get_attribute("href")
    assert coached.endswith(f"#round=1&seat={names.index(name)}&coach")
    return dict(zip(names, other.view["totals"], strict=True))
