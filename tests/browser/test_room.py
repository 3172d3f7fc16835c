"""What surrounds the table: the lobby, the host's powers, company and settings."""

from playwright.sync_api import expect

from tests.browser.rooms import seated, unfold_rules
from tests.browser.tab import PHONE
from tests.harness.client import Player


def choose(tab, person, choice):
    tab.dialog.get_by_role("group", name=person).get_by_role("button", name=choice).click()


def test_the_host_sets_rules_and_seats_and_a_change_needs_a_new_ready(patient_server, visit):
    party, host, guest = seated(
        visit, patient_server, tabs=2, start=False, browser={"color_scheme": "dark"}
    )
    guest.press("Ready")
    host.sees("Everyone is ready.")
    unfold_rules(host)
    host.sees("Who referees")
    expect(host.page.get_by_label("Penalty for Itakuta")).to_be_hidden()
    host.press("Professional")
    host.page.get_by_label("Penalty for Itakuta").select_option("5")
    host.page.get_by_label("Time for a turn").select_option("no clock")
    host.check("rules-form")
    host.press("Save")
    for words in ("Penalty for Itakuta: 5", "no clock", "Hints are off."):
        guest.sees(words)
    guest.check("lobby-guest")
    expect(host.button("Start")).to_be_disabled()

    expect(guest.button("Manage")).to_have_count(0)
    host.press("Add a bot")
    host.page.get_by_text("Normal bot").click()
    host.press("Hard")
    guest.sees("Hard bot")
    host.page.get_by_text("Hard bot").click()
    host.page.get_by_role("button", name="Remove ").click()
    expect(guest.page.locator(".seated .free")).to_have_count(3)
    host.press("Manage")
    host.sees("Lock the room")
    host.check("people")
    host.press("Shuffle the seats")
    guest.sees("The host shuffled the seats.")
    host.press("Lock the room")
    guest.sees("The room is locked")
    late = visit(f"{patient_server.url}/r/{party.code}", player=Player(patient_server, "Eden"))
    late.sees("The host has locked this room.")
    choose(host, "Bisi", "Free the seat")
    guest.press("Take a seat")
    guest.button("Ready").wait_for()
    choose(host, "Bisi", "More")
    host.press("Remove", "Remove")
    guest.sees("The host has removed you")
    guest.check("removed")


def test_seats_change_hands_in_a_match_and_the_host_ends_it(patient_server, visit):
    party, host = seated(visit, patient_server, people=3)
    address = f"{patient_server.url}/r/{party.code}"
    party.step()
    for socket in party.sockets[1:]:
        socket.close()
    heir = visit(address, player=Player(patient_server, "Eden"))
    host.sees("Eden is watching.")
    host.press("Menu")
    host.sees("Watching: Eden")
    host.check("menu")
    host.press("People")
    choose(host, "Bisi", "Give seat to Eden")
    host.press("Give seat to Eden")
    heir.sees("Eden now plays in place of Bisi.")
    expect(heir.page.locator(".held-cards .card")).to_have_count(4)
    choose(host, "Chala", "Give seat to a bot")
    host.press("Give seat to a bot")
    heir.sees("A bot now plays for Chala.")

    heir.press("Menu")
    heir.press("People", "Leave my seat", "Leave my seat", "Take my seat back")
    expect(heir.page.locator(".own")).to_contain_text("Eden")

    host.press("End the match", "End the match")
    heir.sees("The match ended with no winner.")
    host.sees("The match ended with no winner.")
    host.press("Switch game")
    expect(host.page.get_by_role("combobox", name="Game", exact=True)).to_have_value("Conquer")
    expect(host.page.locator("dialog")).to_have_count(1)
    expect(host.page.get_by_label("Who referees")).to_be_hidden()
    host.press("Save")
    heir.press("Close")
    expect(heir.page.locator("#lobby h1")).to_have_text("Conquer")


def test_anyone_seated_pauses_and_resumes(patient_server, visit):
    party, tab = seated(visit, patient_server)
    expect(tab.page.get_by_role("timer")).to_be_visible()
    party.sockets[1].do("pause")
    tab.sees("Bisi paused the table.")
    expect(tab.page.get_by_role("timer")).to_be_hidden()
    expect(tab.page.locator(".prompt")).to_be_empty()
    tab.check("paused")
    tab.press("Resume")
    expect(tab.page.locator(".prompt")).not_to_be_empty()
    expect(tab.page.get_by_role("timer")).to_be_visible()
    tab.press("Pause")
    tab.sees("Ada paused the table.")


def test_a_pause_outlasts_whoever_paused_and_names_nobody_else(patient_server, visit):
    party, tab = seated(visit, patient_server)
    party.sockets[1].do("pause")
    party.sockets[1].do("leave")
    tab.sees("The table is paused.")
    tab.press("Resume")
    expect(tab.page.locator(".prompt")).not_to_be_empty()


def test_chat_and_names_stay_text_and_can_be_muted(patient_server, visit):
    party, tab = seated(visit, patient_server)
    name, line = "<img src=x onerror=alert(1)>", "<b>{name}</b> &amp; <script>1</script>"
    loud = Player(patient_server, name).join(party.code)
    loud.do("chat", text=line)
    tab.sees(f"{name} says: {line}")
    tab.hears(f"{name} says: {line}")
    tab.press("Chat, 1 unread")
    expect(tab.page.locator(".log")).to_have_text(f"{name} {line}")
    tab.check("chat")
    tab.page.get_by_label("Message").fill("Ẹ káàbọ̀")
    # What is left above a phone's keyboard.
    tab.page.set_viewport_size({"width": 360, "height": 300})
    expect(tab.button("Send")).to_be_in_viewport(ratio=1)
    tab.press("Send")
    tab.sees("Ẹ káàbọ̀")
    expect(tab.page.get_by_label("Message")).to_be_focused()
    tab.page.set_viewport_size(PHONE)

    tab.press("Mute someone")
    choose(tab, name, "Mute")
    tab.press("Close")
    loud.do("chat", text="unwanted")
    party.sockets[1].do("chat", text="wanted")
    expect(tab.page.locator(".log p")).to_have_text(["Ada Ẹ káàbọ̀", "Bisi wanted"])
    tab.page.evaluate("addEventListener('click', (e) => { window.hit = e.target.className })")
    tab.button("👏").dblclick()
    assert tab.page.evaluate("hit") == "shield"
    expect(tab.page.locator(".speech.reaction")).to_have_text("👏")
    loud.until(lambda: "👏" in [chat["text"] for chat in loud.of_type("chat")])


_NOTE_ALERTS = """
    window.alerts = [];
    navigator.vibrate = () => alerts.push("vibration");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        alerts.push("sound");
        start.call(this, when);
    };
    navigator.wakeLock.request = async () => { window.awake = true; };
"""


def test_my_turn_is_announced_until_i_turn_that_off(patient_server, visit):
    browser = {"prepare": lambda page: page.add_init_script(_NOTE_ALERTS)}
    party, tab = seated(visit, patient_server, browser=browser)
    page = tab.page

    def alerts_at_my_next_turn():
        party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [1])
        tab.until(lambda: tab.state["seq"] == party.host.state["seq"])
        tab.sees("Waiting for Bisi")
        page.evaluate("alerts.length = 0")
        party.step()
        tab.sees("Your turn.")
        return set(page.evaluate("alerts")), page.title()

    def colours():
        party.catch_up()
        suits = page.locator(".card svg").evaluate_all(
            "cs => cs.map(c => [c.dataset.suit, getComputedStyle(c).color])"
        )
        return dict(suits)["D"]

    page.locator(".prompt").click()
    assert alerts_at_my_next_turn() == ({"sound", "vibration"}, "● Your turn · Elewenjewe · Kaadi")
    assert page.evaluate("awake")
    red = colours()
    tab.press("Menu")
    tab.press("Settings")
    for setting in ("Sounds", "Vibrate", "tab's title", "A colour for each suit"):
        tab.dialog.get_by_label(setting).click()
    tab.check("settings")
    assert colours() != red
    page.reload()
    page.locator(".prompt").click()
    assert alerts_at_my_next_turn() == (set(), "Elewenjewe · Kaadi")
