"""An evening of Conquer among seven people, whose tally must add up on every screen.

People come, go and read in browsers, and make their moves over sockets. What each has scored is
noted from the states that ended the rounds, and never read from history.
"""

import csv
import io
import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.browser.layout import SMALL_PHONE
from tests.browser.rooms import accept_invite, host_from_home
from tests.harness.client import Player, Socket
from tests.harness.server import Server

ROUNDS = 5


def shown(number):
    return str(number).replace("-", "−")


class Group:
    """Everyone's socket by name, and the scores that they saw, by name and then by round."""

    def __init__(self, server, code):
        self.server, self.code = server, code
        self.sockets = {}
        self.scores = defaultdict(dict)
        self.rounds = 0

    def __getitem__(self, name):
        return self.sockets[name]

    @property
    def points(self):
        return {name: sum(rounds.values()) for name, rounds in self.scores.items()}

    def arrive(self, name):
        self.sockets[name] = Player(self.server, name).join(self.code)
        return self[name]

    def move_for(self, name, tab):
        self.sockets[name] = tab.socket(self.server)

    def restart(self):
        self.server.restart()
        for name, socket in self.sockets.items():
            self.sockets[name] = Socket(socket.player, self.code, self.server)
            self[name].catch_up()

    def step(self):
        """One move. Returns the view that it led to."""
        host = self["Ada"]
        seat = host.room["seats"][host.view["waiting_on"][0]]
        mover = self[seat["name"]]
        mover.until(lambda: mover.state and mover.state["seq"] >= host.state["seq"])
        mover.do("move", **mover.next_move("normal"))
        host.until(lambda: host.state["seq"] >= mover.state["seq"])
        return host.view

    def begin_round(self):
        """Everyone has read the last result, and the cut is made. Returns the names of those in."""
        host = self["Ada"]
        for socket in self.sockets.values():
            socket.do("read")
        host.catch_up()
        host.until(lambda: host.state and host.view["phase"] == "cut")
        self.step()
        return {seat["name"] for seat in host.room["seats"]}

    def finish_round(self):
        host = self["Ada"]
        host.catch_up()
        names, finished = [seat["name"] for seat in host.room["seats"]], len(host.view["scores"])
        while len(self.step()["scores"]) == finished:
            pass
        self.rounds += 1
        for name, score in zip(names, host.view["scores"][-1], strict=True):
            self.scores[name][self.rounds] = score


def reads(tab, rows, expected, cells):
    """Waits until the rows are one for each name, and hold these figures in their `cells`."""
    read = """(rows, cells) => Object.fromEntries(rows.map((row) => [
        row.querySelector("bdi").textContent,
        [...row.querySelectorAll(cells)].map((cell) => cell.textContent)]))"""
    wanted = {name: [shown(each) for each in figures] for name, figures in expected.items()}
    expect(rows).to_have_count(len(wanted))
    tab.until(lambda: rows.evaluate_all(read, cells) == wanted, wanted)


def check_totals(tab, rows, group, cell):
    reads(tab, rows, {name: [points] for name, points in group.points.items()}, cell)


def check_tally(tab, scope, group):
    lines = {name: [len(group.scores[name]), points] for name, points in group.points.items()}
    reads(tab, scope.locator(".points tbody tr"), lines, "td")


def check_sheet(tab, scope, group):
    rounds = range(1, group.rounds + 1)
    lines = {
        name: [*(scores.get(each, "") for each in rounds), group.points[name]]
        for name, scores in group.scores.items()
    }
    reads(tab, scope.locator(".sheet:not(.points) tbody tr"), lines, "td")


def read_result(group, *tabs, then="Continue"):
    for tab in tabs:
        result = tab.page.locator("dialog.result[open]")
        check_sheet(tab, result, group)
        check_tally(tab, result, group)
        tab.press(then)


@pytest.mark.slow
def test_seven_people_come_and_go_and_every_screen_adds_up(visit, tmp_path):
    def phone(address):
        tab = visit(address, viewport=SMALL_PHONE)
        tab.allow("ERR_CONNECTION_|WebSocket connection")
        return tab

    url, timings = f"sqlite:///{tmp_path}/kaadi.sqlite3", {"clock_scale": 20, "reading": 600}
    with Server(url, seed=b"a Friday", timings=timings) as server:
        ada = phone(server.url)
        link = host_from_home(ada, "Ada", "conquer")
        group = Group(server, link.rpartition("/")[2])
        group.move_for("Ada", ada)
        group["Ada"].do("configure", rules=group["Ada"].room["rules"] | {"rounds": ROUNDS})
        group["Ada"].do("set_table", name="Friday")
        bisi = phone(link)
        accept_invite(bisi, "Bisi")
        bisi.press("Ready")
        group.move_for("Bisi", bisi)
        group.arrive("Chala").do("sit")
        group["Chala"].do("ready")
        ada.sees("Everyone is ready.")
        ada.press("Start")
        ada.page.locator(".frame").wait_for()

        assert group.begin_round() == {"Ada", "Bisi", "Chala"}
        dayo = phone(link)
        dayo.page.get_by_label("Your name").fill("Dayo")
        dayo.press("Watch", "Join the queue")
        dayo.sees("You are number 1 in the queue.")
        group.move_for("Dayo", dayo)
        for name in ("Eden", "Femi"):
            group.arrive(name).do("queue")
        group.finish_round()
        read_result(group, ada, bisi, dayo)

        assert group.begin_round() == {"Ada", "Bisi", "Chala", "Dayo", "Eden"}
        bisi.press("Menu", "People", "Leave after this game")
        bisi.sees("You leave after this game.")
        bisi.page.close()
        group.finish_round()
        group.sockets.pop("Bisi").close()
        # Between two matches, with the result still unread.
        group.restart()
        read_result(group, ada, dayo)

        assert group.begin_round() == {"Ada", "Chala", "Dayo", "Eden", "Femi"}
        chrome = phone(link)
        chrome.page.get_by_text("I've played here before").click()
        chrome.press("Dayo")
        dayo.press("Check", chrome.page.locator(".number").inner_text())
        chrome.page.locator(".frame").wait_for()
        # The next result needs the earlier matches, and the first request for them is lost.
        chrome.allow("ERR_FAILED")
        chrome.page.route("**/api/matches/*", lambda route: route.abort(), times=1)
        dayo.page.close()
        group.sockets.pop("Dayo").close()
        group.move_for("Dayo", chrome)
        group.arrive("Genet").do("queue")
        group["Chala"].do("leave", after_round=True)
        group.finish_round()
        read_result(group, ada, chrome)

        assert group.begin_round() == {"Ada", "Dayo", "Eden", "Femi", "Genet"}
        group.finish_round()
        read_result(group, ada, chrome)

        group.begin_round()
        for seat, player in enumerate(group["Ada"].room["seats"]):
            total = ada.page.locator(f'.seat[data-seat="{seat}"] .total')
            expect(total).to_contain_text(shown(group.points[player["name"]]))
        chrome.page.locator("#round").click()
        check_sheet(chrome, chrome.dialog, group)
        group.finish_round()
        check_sheet(chrome, chrome.dialog, group)
        check_tally(chrome, chrome.dialog, group)

        assert (len(group.points), sum(group.points.values()), group.rounds) == (7, 0, ROUNDS)
        best = {name for name, own in group.points.items() if own == max(group.points.values())}
        expect(ada.dialog.locator("h2").first).to_contain_text(re.compile("wins?!"))
        assert set(ada.dialog.locator('[data-place="1"] bdi').all_text_contents()) == best
        ada.check("evening-result")
        read_result(group, ada, then="Close")
        check_lobby(ada, group)
        check_history(chrome, link, group)
        check_export(ada, group)

        group["Eden"].player.request("PATCH", "/api/players/me", json={"name": "Edna"})
        group.scores["Edna"] = group.scores.pop("Eden")
        check_lobby(ada, group)


def check_lobby(tab, group):
    lobby = tab.page.locator("#lobby")
    check_sheet(tab, lobby, group)
    for period in ("This season", "All time", "This sitting"):
        tab.press(period)
        expect(tab.button(period)).to_have_attribute("aria-pressed", "true")
        check_tally(tab, lobby, group)


def check_history(tab, link, group):
    page = tab.page
    page.goto(f"{link}/history")
    check_tally(tab, page, group)
    check_totals(tab, page.locator("[data-match] .chip"), group, "b")
    page.goto(f"{group.server.url}/me")
    check_totals(tab, page.locator("[data-match] .chip"), group, "b")
    page.locator("[data-match] a").click()
    expect(page.locator(".outcome .avatar")).to_have_count(len(group.points))
    expect(page.locator(".replays li")).to_have_count(ROUNDS)
    page.get_by_text("House rules").click()
    tab.sees(f"Games: {ROUNDS}")
    page.get_by_label("Verify game 5").click()
    expect(tab.dialog).to_contain_text("The deal of game 5")
    expect(tab.dialog.locator(".verdict")).to_have_attribute("data-verdict", "passed")


def check_export(tab, group):
    tab.page.locator("#lobby").get_by_text("Adjustments and seasons").click()
    with tab.page.expect_download() as saving:
        tab.page.locator("#lobby a[download]").click()
    exported = defaultdict(dict)
    rows = list(csv.DictReader(io.StringIO(saving.value.path().read_text("utf-8-sig"))))
    for row in rows:
        exported[row["name"]][int(row["round"])] = int(row["points"])
    assert exported == group.scores
    assert len(rows) == sum(map(len, group.scores.values()))
