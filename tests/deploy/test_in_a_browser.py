"""Matches in a real browser, through real proxies."""

import re

import pytest

from tests.browser.chromium import PLAIN_HOST
from tests.browser.elewenjewe import play_round, play_turn
from tests.browser.rooms import accept_invite, host_from_home
from tests.browser.test_match import totals_on
from tests.deploy.nginx import nginx
from tests.harness.party import Party
from tests.harness.waiting import free_port

STORED = "SELECT name, points FROM scores JOIN players ON id = participant"


def sit_down(visit, address, **options):
    """Two friends go from the home page to a match of one round. Returns the link and the tabs."""
    host = visit(address, **options)
    link = host_from_home(host, "Ada", "elewenjewe")
    guest = visit(link, **options)
    accept_invite(guest, "Bisi")
    host.press("Change")
    host.page.get_by_label("Rounds").select_option("1")
    host.page.get_by_label("Hints").uncheck()
    host.press("Save")
    guest.until(lambda: guest.room["rules"]["rounds"] == 1)
    guest.press("Ready")
    host.press("Start")
    host.until(lambda: host.state and guest.state)
    return link, [host, guest]


def play_on(tabs, turns):
    host, guest = tabs
    for _ in range(turns):
        play_turn(tabs)
        host.until(lambda: host.state["seq"] == guest.state["seq"])


@pytest.mark.slow
def test_a_match_over_https_outlasts_a_restart(image, postgres_url, start_caddy, visit):
    with image.server(postgres_url) as server:
        caddy = start_caddy(server, https=True)
        link, tabs = sit_down(visit, caddy.url, ignore_https_errors=True)
        assert link.startswith(f"{caddy.url}/r/")
        [cookie] = tabs[1].context.cookies()
        assert cookie["secure"] and cookie["httpOnly"]
        play_on(tabs, 20)

        before = [tab.view for tab in tabs]
        assert server.stop() == 0
        for tab in tabs:
            tab.allow("WebSocket connection to")
            tab.sees("Reconnecting")
            tab.state = None
        server.start()
        assert [tab.until(lambda tab=tab: tab.state)["view"] for tab in tabs] == before

        play_round(tabs)
        stored = dict(server.query(STORED))
        assert sum(stored.values()) > 0
        assert [totals_on(tab.dialog) for tab in tabs] == [stored, stored]

    plain = caddy.http.get(f"http://localhost:{caddy.http_port}/")
    assert plain.headers["location"].startswith("https://localhost")


@pytest.mark.slow
def test_the_whole_site_works_under_a_prefix_behind_nginx(start_server, tmp_path, visit):
    port = free_port()
    site = f"http://{PLAIN_HOST}:{port}/cards"
    server = start_server(env={"KAADI_PUBLIC_URL": site})
    strays = []

    def watch(page):
        page.on("response", lambda answer: answer.status >= 400 and strays.append(answer.url))

    with nginx(tmp_path, port, server):
        link, tabs = sit_down(visit, site, prepare=watch)
        assert link.startswith(f"{site}/r/")
        assert [cookie["path"] for cookie in tabs[1].context.cookies()] == ["/cards"]
        play_on(tabs, 4)
        for tab in tabs:
            tab.page.close()

        # A finished match leads to every other kind of page.
        party = Party(server, rules={"rounds": 1})
        party.finish()
        tab = visit(f"{site}/r/{party.code}", player=party.players[0], prepare=watch)
        assert totals_on(tab.page.locator("#lobby")) == dict(server.query(STORED))
        found, opened = {*links_on(tab.page), f"{site}/"}, set()
        while waiting := sorted(each for each in found if kind_of(each) not in opened):
            opened.add(kind_of(waiting[0]))
            tab.page.goto(waiting[0], wait_until="networkidle")
            found |= links_on(tab.page)
            assert all(each.startswith(f"{site}/") for each in found)
        tab.page.close()

    assert strays == []
    assert {section for section, _ in opened} >= {"", "r", "me", "m", "rules", "learn"}


def kind_of(link):
    steps = link.split("/")[4:]
    return steps[0], len(steps)


def links_on(page):
    """To pages of the same host."""
    links = page.locator("a[href]:not([download])").evaluate_all("all => all.map(a => a.href)")
    return {
        re.sub("[?#].*", "", link)
        for link in links
        if link.startswith(f"http://{PLAIN_HOST}") and "/api/" not in link
    }
