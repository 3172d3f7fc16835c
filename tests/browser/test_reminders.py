"""Reminders in the browser. Its PushManager is replaced, so it never subscribes for real."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HOST
from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.push_service import PushService, decoded
from tests.harness.server import Server

SMALL = {"width": 360, "height": 560}
PRETEND = """(subscription) => {
    const state = (name) => localStorage.getItem(name);
    const made = {...subscription, unsubscribe: async () => localStorage.removeItem("serverKey")};
    PushManager.prototype.getSubscription = async () => (state("serverKey") ? made : null);
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        localStorage.setItem("serverKey", JSON.stringify([...applicationServerKey]));
        return made;
    };
    Object.defineProperty(Notification, "permission", {get: () => state("allowed") ?? "default"});
    Notification.requestPermission = async () => (localStorage.allowed = "granted");
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# A browser with no screen shows no notification and opens no window.
RECORD = """() => {
    self.shown = [];
    // As on iOS, a tag replaces nothing and finds nothing.
    registration.showNotification = async (title, options) =>
        shown.push({title, ...options, close() { shown = shown.filter((each) => each !== this) }});
    registration.getNotifications = async (filter) => (filter ? [] : shown);
    clients.openWindow = async (address) => (self.opened = address);
}"""
TAP = """() => dispatchEvent(Object.assign(new Event("notificationclick"), {
    notification: {...shown[0], close() {}}, waitUntil() {}}))"""
REMIND = """([kind, tag]) => remind({kind, tag, title: "", url: `r/${tag}`})"""
IPHONE = """delete window.PushManager;
    Object.defineProperties(navigator, {standalone: {value: false}, maxTouchPoints: {value: 5}})"""


@pytest.fixture(scope="module")
def push():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(push, tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('reminders')}/kaadi.sqlite3"
    with Server(url, env=push.env) as server:
        yield server


def enter(visit, push, player, code, script="", host="127.0.0.1"):
    """The player's tab in that room, and the phone that its browser would subscribe as."""
    phone = push.new_phone(player.get("/api/players/me/push")["key"])
    pretend = f"if (window.PushManager) ({PRETEND})({json.dumps(phone.subscription)});{script}"
    tab = visit(
        f"http://{host}:{player.server.port}/r/{code}",
        player=player,
        prepare=lambda page: page.add_init_script(pretend),
        service_workers="allow",
        viewport=SMALL,
    )
    return tab, phone


def copy_link(tab):
    tab.press("Menu")
    tab.dialog.get_by_role("button", name="Invite friends").click()
    tab.press("Copy link")


def test_a_host_is_offered_reminders_and_a_tap_on_one_opens_the_table(server, push, visit):
    ada = Player(server)
    code = ada.make_room(name="Friday")
    tab, phone = enter(visit, push, ada, code)
    page, offer = tab.page, tab.page.locator(".reminder-offer")
    tab.sees("Invite friends")
    expect(offer).to_have_count(0)
    copy_link(tab)
    tab.sees("tell you when friends sit down")
    tab.check("reminder-offer")
    tab.press("Remind me")
    tab.sees("Reminders are on.")
    stored = ada.get("/api/players/me/push")
    assert stored["endpoint"] == phone.endpoint
    assert bytes(json.loads(page.evaluate("localStorage.serverKey"))) == decoded(stored["key"])

    Player(server, "Bisi").join(code).do("sit")
    page.evaluate(HIDE, True)
    chala = Player(server, "Chala").join(code)
    chala.do("sit")
    (message,) = phone.wait_for(1)
    assert message.body == "Chala has sat down at the table."

    page.evaluate(HIDE, False)
    chala.close()
    tab.press("Close", "Call everyone to the table")
    tab.sees("Ada is calling everyone to the table.")
    tab.press("Menu", "Reminders")
    page.get_by_label("My time is nearly up").uncheck()
    tab.until(lambda: not ada.get(f"/api/rooms/{code}/reminders")["time"])
    tab.check("reminder-choices")
    tab.press("Turn off on this device")
    tab.sees("This device gets no reminders.")
    assert ada.get("/api/players/me/push")["endpoint"] is None

    page.goto(server.url)
    (worker,), registrations = tab.context.service_workers, []
    worker.evaluate(RECORD)
    devtools = tab.context.new_cdp_session(page)
    devtools.on("ServiceWorker.workerRegistrationUpdated", registrations.append)
    devtools.send("ServiceWorker.enable")
    (registration,) = tab.until(lambda: registrations and registrations[-1]["registrations"])
    delivery = {"origin": server.url, "registrationId": registration["registrationId"]}
    devtools.send(
        "ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message.payload)}
    )
    (shown,) = tab.until(lambda: worker.evaluate("shown"))
    assert (shown["title"], shown["body"], shown["tag"]) == ("Friday", message.body, code)
    worker.evaluate(TAP)
    assert tab.until(lambda: worker.evaluate("self.opened")) == f"{server.url}/r/{code}"


def test_a_slow_game_offers_them_when_the_wait_begins_and_takes_no_for_an_answer(
    server, push, visit
):
    party = Party(server, start=False, turn_seconds=24 * 3600)
    tab, _ = enter(visit, push, party.players[1], party.code)
    tab.press("Ready")
    tab.sees("tell you when it is your turn")
    tab.check("reminder-offer-slow")
    tab.press("Not now")
    tab.page.reload()
    with tab.page.expect_response("**/reminders/subscription.js"):
        copy_link(tab)
    tab.press("Close", "Menu", "Reminders")
    tab.sees("This device gets no reminders.")
    assert tab.page.evaluate("localStorage.allowed") is None


def test_turning_them_on_is_finished_later_if_the_page_closes_first(server, push, visit):
    ada = Player(server)
    tab, phone = enter(visit, push, ada, ada.make_room())
    copy_link(tab)
    tab.page.evaluate("() => { PushManager.prototype.subscribe = () => new Promise(() => {}) }")
    tab.press("Remind me")
    tab.page.reload()
    tab.until(lambda: ada.get("/api/players/me/push")["endpoint"] == phone.endpoint)


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ({"host": PLAIN_HOST}, "does not begin with https"),
        ({"script": IPHONE}, "Add to Home Screen"),
    ],
    ids=["http", "iphone"],
)
def test_it_says_where_reminders_cannot_work(server, push, visit, where, words):
    ada = Player(server)
    tab, _ = enter(visit, push, ada, ada.make_room(), **where)
    copy_link(tab)
    tab.sees(words)
    expect(tab.button("Remind me")).to_have_count(0)
    tab.check("reminders-impossible")


def test_a_reminder_goes_when_a_newer_comes_or_any_page_finds_it_stale(server, push, visit):
    party = Party(server, turn_seconds=24 * 3600)
    party.catch_up()
    seat = party.host.view["waiting_on"][0]
    player = next(each.player for each in party.sockets if each.seat == seat)
    lobby = player.make_room()
    tab, _ = enter(visit, push, player, lobby)
    copy_link(tab)
    tab.press("Remind me")
    tab.sees("Reminders are on.")
    [worker] = tab.context.service_workers
    worker.evaluate(RECORD)

    def shown():
        return worker.evaluate("shown.map(({data}) => data.kind)")

    for reminder in (["turn", party.code], ["time", party.code], ["sat", lobby]):
        worker.evaluate(REMIND, reminder)
    worker.evaluate("closePastTurns()")
    assert shown() == ["time", "sat"]

    party.play_until(lambda view: seat not in view["waiting_on"])
    tab.page.goto(f"{server.url}/privacy")
    tab.until(lambda: shown() == ["sat"])
    tab.page.goto(f"{server.url}/r/{lobby}")
    tab.until(lambda: shown() == [])


def test_an_installed_app_without_safaris_cookie_leads_back_to_the_player(server, push, visit):
    ada = Player(server)
    safari, _ = enter(visit, push, ada, ada.make_room(name="Friday"), script=IPHONE)
    copy_link(safari)
    safari.press("Get my code for the app")
    code = safari.page.locator(".app-code").inner_text()
    safari.check("reminders-app-code")

    installed = "navigator.standalone = true"
    app = visit(server.url, viewport=SMALL, prepare=lambda page: page.add_init_script(installed))
    app.check("installed-stranger")
    app.page.get_by_role("link", name="Played in your browser before?").click()
    app.page.get_by_label("Recovery code or link").fill(code)
    app.page.keyboard.press("Enter")
    app.page.locator("#offer button").click()
    app.page.wait_for_url("**/me")
    assert app.page.evaluate("fetch('/api/players/me').then((r) => r.json())")["id"] == ada.id
