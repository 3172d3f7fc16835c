"""Coming and going on a small phone: the lobby, the queue, open tables and nudges."""

from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser.layout import SMALL_PHONE
from tests.browser.rooms import host_from_home, seated
from tests.browser.test_room import choose
from tests.harness.client import Player
from tests.harness.party import Party
from tests.harness.server import Server

PHONE = {"viewport": SMALL_PHONE}
LONG_NAMES = [
    "Olúwadámilọ́lá Adéọlá-Williams",
    "ወይዘሮ አልማዝ ገብረእግዚአብሔር",
    "Chukwuemeka Nwachukwu-Okonkwo",
    "Bisi",
    "Wolde-Giorgis Tekle-Haimanot Jr",
    "Oluwafunmilayo Ransome-Ogunleye",
    "Eden",
]


def test_a_full_lobby_fits_and_start_names_who_is_offline_and_who_waits(patient_server, visit):
    maker, *others = (Player(patient_server, name) for name in LONG_NAMES)
    rules = next(iter(GAMES["elewenjewe"].presets.values())) | {"six_players": True}
    code = maker.make_room(rules=rules, name="Friday at Mama Kẹ́mi's")
    host = visit(f"{patient_server.url}/r/{code}", player=maker, **PHONE)
    host.sees("Invite friends")
    host.fits("lobby-alone")
    sockets = [player.join(code) for player in others]
    for socket in sockets:
        socket.do("queue")
    for socket in sockets[:5]:
        socket.do("ready")
    sockets[4].close()
    host.page.reload()
    host.sees("Offline: Oluwafunmilayo")
    host.fits("lobby-full")
    bar = host.page.locator(".next").bounding_box()
    queue = host.page.get_by_text("Waiting for a seat: Eden").bounding_box()
    assert queue["y"] + queue["height"] <= bar["y"]

    host.press("More", "This table")
    host.page.get_by_label("The room's name").fill("Saturday")
    host.page.get_by_label("Open table").check()
    host.page.get_by_label("The lowest scorer gives way").check()
    host.fits("table-form")
    host.check("table-form")
    host.press("Save")
    host.sees("where the lowest scorer gives way")
    expect(host.page).to_have_title("Saturday · Kaadi")

    host.press("Manage")
    host.sees("in the queue")
    host.fits("people-full")
    host.press("Close", "Start")
    host.sees("Waiting for a seat: Eden")
    host.fits("who-plays")
    host.check("who-plays")
    host.dialog.get_by_label("Go on without them").uncheck()
    host.sees("No seat yet for Eden.")
    host.dialog.get_by_label("Go on without them").check()
    host.press("Start")
    host.sees("Round 1/4")
    assert [seat["name"] for seat in host.room["seats"]] == [*LONG_NAMES[:5], "Eden"]


def test_a_latecomer_queues_and_is_dealt_in_at_an_open_table(patient_server, visit):
    party, host = seated(visit, patient_server, rules={"rounds": 4}, open_table=True, browser=PHONE)
    late = visit(host.page.url, player=Player(patient_server, "Eden"), **PHONE)
    late.press("Join the queue")
    late.sees("You are number 1 in the queue.")
    late.fits("queued")
    host.press("Pause")
    late.sees("paused the table.")
    late.fits("queued and paused")
    host.press("Resume")
    host.press("Menu", "People", "Leave after this round")
    host.sees("You leave after this round.")
    host.fits("leaving")
    host.press("Stay")
    expect(host.button("Stay")).to_be_hidden()
    party.finish()

    party.sockets[1].do("read")
    for tab in (host, late):
        tab.sees("Round 1 is over")
        tab.press("Continue")
    late.sees("Round 2/4")
    expect(late.page.locator(".own")).to_contain_text("Eden")

    host.press("Menu", "People")
    choose(host, "Eden", "More")
    host.check("more")
    host.press("Make host")
    late.sees("Eden is now the host.")


def test_a_guest_sees_what_changed_before_agreeing_to_a_rematch(patient_server, visit):
    party, _, guest = seated(visit, patient_server, tabs=2, rules={"rounds": 1}, browser=PHONE)
    party.finish()
    expect(guest.button("Rematch")).to_be_visible()
    party.host.do("configure", rules={"rounds": 2, "esun": True}, turn_seconds=None)
    guest.until(lambda: guest.room["previous"])
    guest.press("Rematch")
    for change in ("Rounds: 2", "Esun", "No turn clock."):
        expect(guest.dialog).to_contain_text(change)
    guest.check("what-changed")
    assert not guest.room["seats"][1]["ready"]
    guest.press("Ready")
    guest.sees("The host will start.")
    guest.fits("lobby-changed")


def test_an_idle_player_is_nudged_and_then_stood_in_for(start_server, visit):
    server = start_server(timings={"nudge": 2})
    party, *tabs = seated(visit, server, tabs=2, turn_seconds=None, browser=PHONE)
    party.step()
    seat = party.on_turn().seat
    idler, friend = tabs[seat], tabs[1 - seat]
    friend.sees("The table is waiting for")
    friend.fits("nudge")
    friend.press("Nudge")
    idler.sees("Your friends are waiting.")
    idler.sees("You seem to be away")


def test_the_home_page_makes_conquer_an_open_table(patient_server, visit):
    tab = visit(patient_server.url)
    host_from_home(tab, "Ada", "conquer")
    assert tab.room["open_table"]


def test_a_guest_sees_the_books_points_and_starts_without_a_host_who_walked_away(visit, tmp_path):
    with Server(f"sqlite:///{tmp_path}/kaadi.sqlite3", timings={"nudge": 0.5}) as server:
        party = Party(server, people=2, bots=["easy"], start=False)
        ada, bisi = party.players
        party.host.do("adjust", key="book", player_id=ada.id, points=40, note="The book")
        tab = visit(f"{server.url}/r/{party.code}", player=bisi)
        expect(tab.page.locator(".points .sum").last).to_have_text("40")

        tab.press("Ready")
        tab.sees("The table is waiting for Ada.")
        tab.fits("lobby-nudge", {"small": SMALL_PHONE})
        tab.press("Nudge")
        tab.sees("Not here: Ada")
        tab.press("Start without them")
        tab.page.locator(".frame").wait_for()
        assert [seat["id"] for seat in tab.room["seats"]] == [bisi.id, None]
        tab.page.close()
