"""A real page on a line that lags, drops and dies."""
# ruff: noqa: F811

import itertools
import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.elewenjewe import held, play
from tests.browser.elsewhere import chromium, patient_server, visit  # noqa: F401
from tests.browser.line import Line
from tests.browser.rooms import seated
from tests.harness.party import Party

_NOTE_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            const times = { opened: Date.now() };
            sockets.push(times);
            this.addEventListener("close", () => { times.closed = Date.now(); });
        }
    };
"""


def _prepare(page):
    page.clock.install()
    page.add_init_script(_NOTE_SOCKETS)


class Scene:
    """Ada's turn, with her phone at the far end of a line. Bisi is well connected."""

    def __init__(self, server, line, open_tab):
        self.server, self.line = server, line
        self.party = Party(server, hints=False)
        self.party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [0])
        self.address = f"{line.url}/r/{self.party.code}"
        self.tab = open_tab(self.address, player=self.party.players[0], prepare=_prepare)
        self.tab.allow("WebSocket connection to|net::ERR_")
        self.tab.sees("Your turn")
        self.page = self.tab.page
        self.status = self.page.locator("#status")
        self.card = self.tab.view["hand"][0]

    def trail(self):
        held(self.tab, self.card).click()
        self.tab.press("Trail")

    def stop_time(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now() + 3000") / 1000)

    def is_played_once(self):
        self.tab.sees("Waiting for Bisi")
        expect(self.page.locator(".frame")).to_have_attribute("aria-busy", "false")
        expect(self.status).to_be_empty()
        expect(self.page.get_by_role("alert")).to_have_count(0)
        moves = self.server.query(
            f"SELECT move FROM journal JOIN rooms ON id = room_id WHERE code = '{self.party.code}'"
        )
        return [json.loads(move).get("card") for (move,) in moves].count(self.card) == 1


@pytest.fixture
def line(patient_server):
    with Line(patient_server) as line:
        yield line


@pytest.fixture
def scene(patient_server, line, visit):
    return Scene(patient_server, line, visit)


def test_three_taps_under_lag_answer_at_once_and_make_one_move(scene):
    held(scene.tab, scene.card).click()
    box = scene.tab.button("Trail").bounding_box()
    scene.server.freeze()
    try:
        for _ in range(3):
            scene.page.mouse.click(box["x"] + 20, box["y"] + 20)
            scene.page.clock.run_for(500)
        expect(scene.page.locator(".held-cards .pending")).to_have_count(1)
    finally:
        scene.server.wake()
    assert scene.is_played_once()
    assert len({message["id"] for message in scene.tab.sent if message["type"] == "move"}) == 1


@pytest.mark.parametrize("lost", ["up", "down"])
def test_a_move_in_flight_at_a_disconnect_is_played_once(scene, lost):
    scene.line.lose(up=lost == "up", down=lost == "down")
    scene.trail()
    if lost == "down":
        scene.party.host.until(lambda: scene.card in scene.party.host.view["table"])
    else:
        scene.tab.until(lambda: scene.line.up.lost)
    scene.line.mend()
    scene.line.cut()
    assert scene.is_played_once()


def test_the_heartbeat_finds_a_dead_socket(scene):
    scene.line.lose()
    scene.party.step()
    scene.party.step()
    scene.page.clock.run_for(19_000)
    expect(scene.status).to_have_text("Connection lost. Reconnecting…")
    scene.tab.check("reconnecting")
    scene.line.mend()
    scene.line.cut()
    expect(scene.status).to_be_empty()
    expect(scene.page.locator(".held-cards .card")).to_have_count(3)


def test_attempts_back_off_with_jitter_but_a_woken_page_tries_at_once(scene):
    page, line = scene.page, scene.line
    scene.stop_time()
    line.is_refusing = True
    line.cut()

    while scene.tab.until(lambda: page.evaluate("sockets.at(-1).closed && sockets.length")) < 8:
        page.clock.run_for(8000)
    pairs = itertools.pairwise(page.evaluate("sockets")[:8])
    pauses = [after["opened"] - before["closed"] for before, after in pairs]
    longest = [400, 800, 1600, 3200, 6400, 8000, 8000]
    shares = [pause / most for pause, most in zip(pauses, longest, strict=True)]
    assert all(0.49 <= share <= 1.01 for share in shares) and len(set(shares)) > 3

    line.is_refusing = False
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(scene.status).to_be_empty()


def test_a_phone_that_is_offline_says_so_and_tries_at_once_when_it_is_back(scene):
    page, line = scene.page, scene.line
    scene.stop_time()
    line.is_refusing = True
    scene.tab.context.set_offline(True)
    line.cut()
    page.clock.run_for(3000)
    expect(scene.status).to_have_text("You are offline. Your seat is kept.")
    line.is_refusing = False
    scene.tab.context.set_offline(False)
    expect(scene.status).to_be_empty()


def test_two_tabs_stay_current_and_either_moves(scene, visit):
    other = visit(scene.address, player=scene.party.players[0])
    other.sees("Your turn")
    scene.trail()
    other.sees("Waiting for Bisi")
    scene.party.catch_up()
    scene.party.step()
    other.sees("Your turn")
    play(other, {"type": "trail", "card": other.view["hand"][0]})
    expect(scene.page.locator(".held-cards .card")).to_have_count(2)


def test_a_tab_frozen_for_ten_minutes_comes_back_to_its_seat(scene):
    freezer = scene.tab.context.new_cdp_session(scene.page)
    freezer.send("Page.setWebLifecycleState", {"state": "frozen"})
    scene.line.lose()
    for _ in range(4):
        scene.party.step()
    scene.line.mend()
    freezer.send("Page.setWebLifecycleState", {"state": "active"})
    scene.page.clock.fast_forward("10:00")
    scene.page.clock.run_for(9000)
    expect(scene.page.locator(".held-cards .card")).to_have_count(2)
    scene.tab.until(lambda: (scene.tab.seat, scene.tab.view) == (0, scene.party.host.view))


def test_a_player_who_is_away_is_told_and_comes_back(start_server, visit):
    # Turns last half a second, even for a stand-in.
    timings = {"clock_scale": 0.1, "bot_pause": 60}
    server = start_server(timings=timings, env={"KAADI_BOT_DELAY": "1"})
    party, tab = seated(visit, server, turn_seconds=5, rules={"rounds": 10})
    tab.sees("a stand-in is playing for you")
    tab.check("away")
    rival = party.sockets[1]
    rival.catch_up()
    assert rival.room["seats"][0]["away"]
    tab.press("I'm back")
    rival.until(lambda: not rival.room["seats"][0]["away"])


def test_a_move_waits_while_nothing_can_be_saved(start_server, sqlite_url, visit):
    server = start_server(timings={"database_deadline": 1, "clock_scale": 20})
    with Line(server) as line:
        scene = Scene(server, line, visit)
        with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"), timeout=10)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            scene.trail()
            expect(scene.status).to_have_text("The server can't save just now. Trying again…")
            expect(scene.page.locator(".held-cards .card")).to_have_count(4)
        assert scene.is_played_once()
    server.forget_log()
