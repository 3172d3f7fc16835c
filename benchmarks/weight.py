"""What Kaadi costs a guest on a slow line, in seconds and bytes: python -m benchmarks.weight

Chromium reaches a real server through a proxy on loopback that delays and meters every packet.
It speaks plain HTTP/1.1 with gzip, which is the heaviest way to be served.
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

import typer
from playwright.sync_api import Browser

from app.platform.assets import assets
from engine.games import GAMES
from tests.browser.chromium import launch
from tests.browser.line import Line
from tests.browser.tab import Tab
from tests.harness.party import Party
from tests.harness.server import Server

ROUND_TRIP = 0.4
BITS_PER_SECOND = 400_000
_GLANCE_MS = 100
_EXPOSE_SOCKET = """WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.socket = this; }
}"""

Figures = Iterator[tuple[str, float]]


def first_visit(browser: Browser, server: Server, game: str, language: str) -> Figures:
    """A new guest opens the link, gives a name, sits and agrees, and the host starts at once."""
    party = Party(server, game, people=1, bots=["normal"] * 2, start=False)
    with Line(server, ROUND_TRIP, BITS_PER_SECOND) as line:
        tab = Tab(browser, "about:blank", locale=language)
        page, link = tab.page, f"{line.url}/r/{party.code}"
        began = time.monotonic()
        page.goto(link, wait_until="commit")
        page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint')[0]")
        page.locator("input[name=name]").fill("Bisi")
        yield "name form usable (s)", time.monotonic() - began
        page.keyboard.press("Enter")
        _appears(tab, ".seated .mine")
        yield "seated in the lobby (s)", time.monotonic() - began
        page.locator(".next button").dispatch_event("click")
        party.host.until(
            lambda: party.host.room["seats"][3] and party.host.room["seats"][3]["ready"]
        )
        party.host.do("start")
        _appears(tab, ".frame")
        yield "at the table (s)", time.monotonic() - began
        yield "downloaded by then (KB)", line.down.bytes / 1000

        page.goto("about:blank")
        line.cut()
        began, before = time.monotonic(), line.down.bytes
        page.goto(link, wait_until="commit")
        _appears(tab, ".frame")
        yield "return visit (s)", time.monotonic() - began
        yield "return visit (KB)", (line.down.bytes - before) / 1000
        assert not tab.close()
    party.close()


def whole_matches(browser: Browser, server: Server, game: str) -> Figures:
    """Both ways, for one of four people, under the rules that the home page offers."""
    rules = next(iter(GAMES[game].presets.values()))
    party = Party(server, game, people=4, start=False, rules=rules)
    with Line(server) as line:
        tab = Tab(
            browser,
            f"{line.url}/r/{party.code}",
            player=party.players[0],
            prepare=lambda page: page.add_init_script(_EXPOSE_SOCKET),
        )
        _appears(tab, ".seated")
        # The first match also fetches the rest of the client, which the browser then keeps.
        for label in ("the first match (KB)", "the next match (KB)"):
            before = line.up.bytes + line.down.bytes
            _play(party, tab)
            yield label, (line.up.bytes + line.down.bytes - before) / 1000
        assert not tab.close()
    party.close()


def _play(party: Party, tab: Tab) -> None:
    """The host's moves go through the page's socket, once the page has asked its own questions."""
    host = party.host
    party.start()
    while mover := party.on_turn():
        if mover is not host:
            party.step("normal")
            continue
        tab.until(lambda: tab.state and tab.state["seq"] == host.state["seq"])
        tab.page.wait_for_timeout(_GLANCE_MS)
        move = {"type": "move", **host.next_move("normal")}
        tab.page.evaluate("(move) => socket.send(JSON.stringify({...move, id: -move.seq}))", move)
        host.until(lambda seq=move["seq"]: host.state["seq"] > seq)
    tab.until(lambda: tab.view["phase"] == "over")
    _appears(tab, ".podium")
    tab.page.wait_for_timeout(10 * _GLANCE_MS)


def _appears(tab: Tab, selector: str) -> None:
    # Playwright's own waits poll up to half a second apart. This one looks at every frame.
    tab.page.wait_for_function("(it) => document.querySelector(it)?.offsetWidth", arg=selector)


def main(
    runs: int = 3,
    game: Annotated[list[str] | None, typer.Option(help="Default: all.")] = None,
    language: Annotated[list[str] | None, typer.Option(help="Default: all.")] = None,
) -> None:
    languages = language or list(assets().catalogue.languages)
    with launch() as browser:
        with _server() as server:
            for name in game or GAMES:
                _report(f"{name}, a match", runs, partial(whole_matches, browser, server, name))
                for tag in languages:
                    _report(
                        f"{name}, {tag}", runs, partial(first_visit, browser, server, name, tag)
                    )
        with _server([sys.executable, "-m", "benchmarks.no_preload", "serve"]) as server:
            for name in game or GAMES:
                visit = partial(first_visit, browser, server, name, languages[0])
                _report(f"{name}, no preload", runs, visit)


@contextmanager
def _server(command: list[str] | None = None) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/kaadi.sqlite3", command=command) as server,
    ):
        yield server


def _report(title: str, runs: int, measure: Callable[[], Figures]) -> None:
    figures = defaultdict(list)
    for _ in range(runs):
        for label, figure in measure():
            figures[label].append(figure)
    print(f"{title:<28}{'median':>8}{'most':>8}")
    for label, each in figures.items():
        print(f"  {label:<26}{statistics.median(each):>8.1f}{max(each):>8.1f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
