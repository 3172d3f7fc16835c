"""The service worker, through a deploy and with the server gone."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.rooms import host_from_home
from tests.harness.other_client import copy_of_client
from tests.harness.party import Party
from tests.harness.server import Server

KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
    async (name) => [name, (await (await caches.open(name)).keys()).map(({url}) => url)])))"""
# Only the names: opening an old cache as it goes would make it again.
CACHES = "caches.keys()"
KEPT_TEXT = "async (url) => (await caches.match(url, {ignoreVary: true})).text()"
HURRY = """() => {
    const wait = setTimeout;
    self.setTimeout = (then, ms, ...more) => wait(then, ms / 20, ...more);
}"""
# The corners' opacity, and how far from the middle the picture reaches, as a share of the width.
REACH = """async (url) => {
    const picture = await createImageBitmap(await (await fetch(url)).blob());
    const size = picture.width, pen = new OffscreenCanvas(size, size).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const {data} = pen.getImageData(0, 0, size, size), pixels = new Uint32Array(data.buffer);
    const far = (at) => Math.hypot(at % size - size / 2, at / size - size / 2) / size;
    const reaches = Float32Array.from(pixels, (pixel, at) => (pixel === pixels[0] ? 0 : far(at)));
    return [data[3], reaches.sort().at(-1)];
}"""


def wait_for_worker(tab):
    tab.until(lambda: tab.page.evaluate("!!navigator.serviceWorker.controller"), "the worker")


def next_release(server, folder, env):
    """A server in this one's place, whose client differs in one phrase."""
    static, command = copy_of_client(folder)
    phrases = static / "pages/installed/phrases.json"
    phrases.write_text(phrases.read_text().replace("No connection just now", "Out of reach"))
    return Server(server.database_url, port=server.port, command=command, env=env)


def test_the_app_comes_through_an_outage_and_a_deploy_under_a_prefix(start_server, visit, tmp_path):
    env = {"KAADI_PUBLIC_URL": "http://kaadi.test/cards"}
    server = start_server(env=env)
    site, old = f"{server.url}/cards/", server.http.get("/static/version").json()
    tab = visit(site, service_workers="allow", viewport={"width": 360, "height": 560})
    tab.allow("ERR_|WebSocket")
    page, answers = tab.page, []
    wait_for_worker(tab)
    code = host_from_home(tab, "Ọláolúwa", "elewenjewe").rpartition("/")[2]
    tab.press("Add a bot", "Start")
    tab.sees("Round 1/")

    ((_, kept),) = page.evaluate(KEPT).items()
    pages = [url for url in kept if not url.startswith(f"{site}static/{old}/")]
    assert sorted(pages) == [site + p for p in ("offline", "rules/conquer", "rules/elewenjewe")]
    assert not [url for url in pages if "Ọláolúwa" in page.evaluate(KEPT_TEXT, url)]
    assert f"{site}static/{old}/room/shell.js" in kept

    page.goto(f"{site}r/{code}/pad")
    tab.until(lambda: f"{site}pad" in next(iter(page.evaluate(KEPT).values())), "the pad's page")
    tab.sees("Tick who plays")

    # With the browser's own cache gone, only the worker's can answer.
    tab.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    page.goto(site)
    tab.sees("No connection just now")
    tab.check("offline")
    page.get_by_role("link", name="Conquer").click()
    page.locator("[data-cards] > span").first.wait_for()
    page.goto(f"{site}r/{code}")
    tab.sees("No connection just now")

    page.on("response", lambda answer: answers.append(answer.url))
    with next_release(server, tmp_path, env) as deployed:
        new = deployed.http.get("/static/version").json()
        tab.sees("Round 1/")
        used = {url.split("/")[5] for url in answers if url.endswith((".js", ".css"))}
        assert used == {new} != {old}
        tab.until(lambda: any(new in name for name in page.evaluate(CACHES)), "the new worker")
        # A browser may keep a busy worker on until its pages have closed.
        page.goto("about:blank")
        page.goto(site)
        tab.until(lambda: [new in name for name in page.evaluate(CACHES)] == [True], "one cache")
    page.goto(site)
    tab.sees("Out of reach")
    page.locator("#pads a").click()
    tab.sees("You can go on scoring.")


def test_a_guest_gets_the_worker_once_the_lobby_has_settled(patient_server, visit):
    party, asked = Party(patient_server, start=False), []

    def prepare(page):
        page.clock.install()
        page.context.on("request", lambda request: asked.append(request.url))

    address = f"{patient_server.url}/r/{party.code}"
    tab = visit(address, player=party.players[1], prepare=prepare, service_workers="allow")
    tab.button("Ready").wait_for()
    assert not [url for url in asked if "/installed/" in url or "/reminders/" in url]
    assert not tab.page.evaluate("navigator.serviceWorker.getRegistration()")
    tab.page.clock.run_for(4000)
    wait_for_worker(tab)

    icons = patient_server.http.get("/manifest.json").json()["icons"]
    for icon in (each for each in icons if each["purpose"] == "maskable"):
        opacity, reach = tab.page.evaluate(REACH, icon["src"])
        # A launcher may cut away all but a circle of four fifths of the width.
        assert opacity == 255 and 0.25 < reach < 0.4


class EmptyRefusal(BaseHTTPRequestHandler):
    """What Caddy answers when it has no node."""

    def do_GET(self):
        self.send_response(503)
        self.end_headers()


def test_a_hung_line_and_a_proxys_empty_answer_give_the_offline_page(start_server, visit):
    server = start_server()
    tab = visit(server.url, service_workers="allow")
    tab.allow("ERR_|503")
    wait_for_worker(tab)
    [worker] = tab.context.service_workers
    worker.evaluate(HURRY)
    server.freeze()
    tab.page.goto(f"{server.url}/me")
    tab.sees("No connection just now")

    server.kill()
    worker.evaluate("() => { self.setTimeout = () => {} }")
    with ThreadingHTTPServer(("127.0.0.1", server.port), EmptyRefusal) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        tab.page.goto(f"{server.url}/privacy")
        tab.sees("No connection just now")
        proxy.shutdown()
