"""Conquer in a live room. The moves are written out for one seed, so no bot has a say in them."""

import pytest
from playwright.sync_api import expect

from tests.browser import keyboard
from tests.browser.conquer import click, drag, gold, hand, held, play, stage, trick
from tests.browser.rooms import seated
from tests.browser.tab import PHONE
from tests.harness.client import Player
from tests.harness.server import Server


def move(kind, **fields):
    return {"type": kind, **fields}


def throw(card):
    return move("discard", card=card)


def lay(kind, *tricks):
    return move(kind, tricks=[cards.split() for cards in tricks])


DRAW, KEEP, GO_OUT = move("draw"), move("keep"), move("go_out")
DEAL_FOR_TWO = [(1, move("cut", at=44)), (1, move("call", call="opposite")), (0, KEEP), (1, KEEP)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('conquer')}/kaadi.sqlite3"
    seed = b"from the cut to the double game"
    with Server(url, seed=seed, timings={"clock_scale": 20}) as server:
        yield server


def by_socket(party, *moves):
    for seat, made in moves:
        socket = party.sockets[seat]
        socket.catch_up()
        socket.do("move", seq=socket.state["seq"], move=made)


def test_a_match_by_clicking_from_a_monte_to_a_double_game(server, visit):
    party, *tabs = seated(visit, server, "conquer", people=3, tabs=3, rules={"rounds": 2})
    ada, bisi, chala = tabs

    def turn(tab, *moves):
        for made in moves:
            latest = max(other.state["seq"] for other in tabs)
            tab.until(lambda latest=latest: tab.state["seq"] >= latest)
            play(tab, made)

    chala.check("conquer-cut")
    turn(chala, move("cut", at=54))
    chala.check("conquer-call")
    turn(chala, move("call", call="up"))
    bisi.check("conquer-look")
    turn(bisi, move("monte"))
    turn(ada, move("vote", agree=True))
    for tab in tabs:
        tab.sees("Bisi calls monte")
        votes = ["Ada agrees.", "Bisi called monte.", "Chala is deciding."]
        expect(tab.page.locator(".votes .unseen")).to_have_text(votes)
    chala.check("conquer-monte")
    # What a small phone's browser leaves of its screen.
    chala.page.set_viewport_size({"width": 320, "height": 520})
    expect(chala.button("Agree")).to_be_in_viewport(ratio=1)
    chala.page.set_viewport_size(PHONE)
    turn(chala, move("vote", agree=True))
    ada.sees("There is a new deal")

    turn(chala, move("cut", at=18), move("call", call="down"))
    for tab in tabs:
        turn(tab, KEEP)
    turn(ada, throw("2D"))
    turn(bisi, DRAW, throw("4H"))
    turn(chala, DRAW, throw("TH"))
    turn(ada, lay("take", "8C 8D 8H", "8C 9C TC"))
    bisi.hears("Ada opened with 51")
    bisi.hears("Ada took the 10 of hearts")
    expect(held(ada, "TH")).to_have_attribute("data-new", "new")
    ada.check("conquer-discard")
    turn(ada, lay("meld", "4C 4H 4S"), throw("3C"))
    bisi.check("conquer-draw")
    turn(bisi, DRAW, move("lay_off", card="JC", trick=1), move("lay_off", card="QC", trick=1))
    expect(trick(ada, 1).locator(".card")).to_have_count(5)
    ada.hears("Bisi added the jack of clubs (trees) to a trick")
    turn(bisi, throw("5S"))
    turn(chala, DRAW)
    expect(gold(chala)).to_have_text("Go out double!")
    turn(chala, GO_OUT)

    result = ada.dialog.locator(".conquer-result")
    expect(ada.dialog).to_contain_text("Double game! Chala")
    expect(result.locator("h3")).to_have_text(["Chala collects 4", "Ada pays 2", "Bisi pays 2"])
    left = ada.view["last_round"]["details"]["hands"][1]
    expect(result.locator("[data-seat='1'] .card")).to_have_count(len(left))
    ada.check("conquer-result")
    for tab in tabs:
        tab.press("Continue")

    turn(ada, move("cut", at=18), move("call", call="opposite"))
    for tab in tabs:
        turn(tab, KEEP)
    turn(bisi, throw("2H"))
    turn(chala, DRAW, throw("JD"))
    ada.sees("You can go out with the discard, for a double game!")
    turn(ada, GO_OUT)
    expect(bisi.dialog).to_contain_text("Ada took the discard and threw a wild card last.")

    rows = server.query(
        "SELECT round, points, is_double FROM rounds JOIN scores USING (match_id, round) "
        f"WHERE match_id = '{party.match_id}' ORDER BY round, seat"
    )
    scores = [[score for number, score, _ in rows if number == game] for game in (1, 2)]
    assert scores == [[-2, -2, 4], [4, -2, -2]]
    assert [sum(game) for game in scores] == [0, 0]
    assert all(is_double for *_, is_double in rows)


@pytest.mark.slow
def test_a_game_by_keyboard_alone(server, visit):
    party, *tabs = seated(visit, server, "conquer", tabs=2, rules={"rounds": 1})
    game = [
        *DEAL_FOR_TWO,
        *[(0, throw("8H")), (1, DRAW), (1, throw("KS")), (0, DRAW), (0, throw("8S"))],
        *[(1, lay("take", "JC QC AS XX")), (1, lay("meld", "8C 8D 8S")), (1, throw("7C"))],
        *[(0, DRAW), (0, move("lay_off", card="TC", trick=0)), (0, throw("TS"))],
        *[(1, DRAW), (1, throw("KD")), (0, GO_OUT)],
    ]
    for seat, made in game:
        latest = max(tab.state["seq"] for tab in tabs)
        tabs[seat].until(lambda seat=seat, latest=latest: tabs[seat].state["seq"] >= latest)
        play(tabs[seat], made, keyboard.press)
        if made == throw("TS"):
            tabs[1].hears("Ada threw the 10 of spades (spears)")
    expect(tabs[0].dialog).to_contain_text("Ada went out with the discard.")
    party.catch_up()
    assert party.host.view["scores"] == [[1, -1]]


KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); sockets.push(this); }
};"""


def test_the_hand_keeps_its_order_through_a_draw_a_reload_and_a_reconnect(server, visit):
    watch_sockets = {"prepare": lambda page: page.add_init_script(KEEP_SOCKETS)}
    party, tab = seated(visit, server, "conquer", browser=watch_sockets)
    by_socket(party, *DEAL_FOR_TWO, (0, throw("8H")), (1, DRAW), (1, throw("KS")))
    tab.sees("Draw from the stock")
    by_suit = hand(tab)
    tab.press("Sort")
    first, second, *_, last = by_rank = hand(tab)
    assert by_rank != by_suit
    stage(tab, [second, first])
    drag(tab, held(tab, last), tab.page.locator(".hand > .card").nth(2))
    order = hand(tab)
    assert order[:4] == ["Group 1", second, first, last]

    play(tab, DRAW)
    order.append(tab.view["drawn"])
    newest = tab.page.locator(".hand > :last-child[data-new]")
    expect(newest).to_be_visible()
    assert hand(tab) == order

    tab.page.reload()
    expect(newest).to_be_visible()
    assert hand(tab) == order

    tab.page.evaluate("sockets.at(-1).close()")
    by_socket(party, (0, throw(order.pop())))
    tab.sees("Waiting for Bisi")
    assert tab.page.evaluate("sockets.length") == 2
    assert hand(tab) == order


def test_the_cut_is_a_gesture_and_a_spectator_sees_no_hand(server, visit):
    party, _, bisi = seated(visit, server, "conquer", tabs=2)
    pack = bisi.page.locator(".my-turn .pack")
    drag(bisi, pack, pack, x=200)
    bisi.sees("Your call")
    [cut] = [message["move"] for message in bisi.sent if message["type"] == "move"]
    assert cut["at"] > 60
    for offer, call in zip(
        bisi.page.locator(".calls button").all(), bisi.view["calls"], strict=True
    ):
        shown = [card.get_attribute("data-card") for card in offer.locator(".wild").all()]
        assert shown == call["wild"]
    click(bisi.page.locator(".calls button").first)

    watcher = visit(f"{server.url}/r/{party.code}", player=Player(server, "Eden"))
    watcher.sees("New joker")
    assert not hand(watcher)
    live = ".frame button:visible:not([aria-disabled=true], .latest)"
    expect(watcher.page.locator(live)).to_have_count(0)
    watcher.check("conquer-spectator")


def test_the_cut_needs_no_hand_and_a_hand_that_fails_to_load_says_so(server, visit):
    cut_off = {"prepare": lambda page: page.route("**/play/play.js", lambda route: route.abort())}
    party, tab = seated(visit, server, "conquer", browser=cut_off)
    tab.allow("ERR_FAILED")
    expect(tab.page.locator(".pack")).to_be_visible()
    by_socket(party, *DEAL_FOR_TWO)
    tab.sees("The server can't be reached.")
    tab.page.unroute("**/play/play.js")
    tab.press("Reload the page")
    expect(tab.page.locator(".hand > .card")).to_have_count(14)
