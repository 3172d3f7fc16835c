"""The curtain of a shared phone, and all that could show a hand to the wrong player."""

from playwright.sync_api import expect

from tests.browser import conquer, phone
from tests.browser.layout import LOW, SMALL_PHONE
from tests.browser.line import Line
from tests.harness.client import Player

COUSIN = "Olúwadámilọ́lá Adékúnlé-Ọ̀ṣúnbọ̀"
SMALL = {"upright": SMALL_PHONE, "low": LOW}


def test_no_hand_outlasts_its_turn_a_reload_back_or_a_dead_line(server, visit):
    with Line(server) as line:
        tab = visit(line.url, viewport=SMALL_PHONE)
        tab.allow("ERR_|WebSocket")
        tab.page.get_by_label("Your name").fill("Ada")
        tab.check("phone-home")
        tab.press("Pass the phone", "Conquer")
        tab.page.get_by_label("Who else plays on this phone?").fill(COUSIN)
        tab.press("Add")
        tab.button("Leave").wait_for()
        tab.check("phone-names")
        tab.press("Done")
        aunt = Player(server, "Bisi").join(tab.room["code"])
        aunt.do("sit")
        aunt.do("ready")
        tab.sees("On Ada's phone")
        tab.fits("phone-lobby", SMALL)
        tab.press("Start")
        aunt.until(lambda: aunt.state)

        def wanted():
            """Plays the aunt's moves, and gives whoever the game then waits for."""
            aunt.catch_up()
            while aunt.seat in aunt.view["waiting_on"]:
                move = aunt.next_move()
                is_look = aunt.view["phase"] == "look"
                aunt.do("move", **move | {"move": {"type": "keep"}} if is_look else move)
            tab.until(lambda: tab.state and tab.state["seq"] == aunt.state["seq"])
            return aunt.room["seats"][aunt.view["waiting_on"][0]]["name"]

        asked = []
        while (name := wanted()) and aunt.view["phase"] in ("cut", "call", "look"):
            if tab.seat is None:
                phone.is_behind_the_curtain(tab, name)
                phone.lift(tab, name)
            is_look = aunt.view["phase"] == "look"
            asked += [tab.seat] * is_look
            call = tab.view.get("calls") and tab.view["calls"][0]["move"]
            conquer.play(tab, {"type": "keep"} if is_look else call or {"type": "cut", "at": 20})
        assert sorted(asked) == [0, 1]
        other_tab = tab.socket(server)
        while aunt.view["phase"] != "draw":
            other_tab.do("lift", seat=aunt.view["waiting_on"][0])
            other_tab.do("move", **other_tab.next_move())
            name = wanted()

        tab.page.reload()
        phone.is_behind_the_curtain(tab, name)
        Player(server, "Chidi").join(tab.room["code"]).do("chat", text="Who is winning?")
        talk = tab.page.locator(".story li", has_text="Who is winning?")
        expect(talk).to_have_count(1)
        tab.check("phone-curtain")
        tab.fits("phone-curtain", SMALL)
        phone.lift(tab, name)
        tab.page.locator(".hand [data-card]").first.wait_for()
        tab.fits("phone-lifted", SMALL)
        tab.page.go_back()
        phone.is_behind_the_curtain(tab, name)
        phone.lift(tab, name)

        line.lose()
        tab.press("Hide")
        phone.is_behind_the_curtain(tab, name)
        assert not phone.cards_on_page(tab)
        tab.check("phone-covered")
        line.cut()
        line.mend()
        tab.until(lambda: tab.seat is None)
        phone.lift(tab, name)

        # A group's dialog waits for the server's reading, which here comes after the curtain.
        line.round_trip = 1
        conquer.stage(tab, tab.view["hand"][:3])
        tab.page.evaluate("for (const id of ['.tag', '#hide']) document.querySelector(id).click()")
        line.round_trip = 0
        tab.until(lambda: tab.seat is None)
        tab.page.locator(".seat").first.wait_for()
        phone.lift(tab, name)
        expect(tab.page.locator("dialog")).to_have_count(0)
        # As before the page goes into the back-forward cache.
        tab.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
        phone.is_behind_the_curtain(tab, name)
        tab.until(lambda: tab.seat is None)
        phone.lift(tab, name)

        conquer.play(tab, {"type": "draw"})
        tab.hears("drew the")
        # Their turn ends without them while a dialog is open, as when their time runs out.
        tab.press("Menu")
        tab.dialog.wait_for()
        card = next(each for each in tab.view["hand"] if each not in tab.view["protected"])
        throw = {"type": "discard", "card": card}
        other_tab.do("move", seq=tab.state["seq"], seat=tab.seat, move=throw)
        tab.page.locator(".curtain").wait_for()
        expect(tab.page.locator("dialog")).to_have_count(0)
        expect(tab.page.get_by_text("drew the")).to_have_count(0)
        expect(talk).to_have_count(1)
        face_up = [card, tab.view["cut_card"], *tab.view["wild"], tab.view["tricks"]]
        assert all(each in str(face_up) for each in phone.cards_on_page(tab))
        tab.fits("phone-next", SMALL)
