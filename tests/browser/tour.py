"""A tour of the whole site in any language: a match's screens, and the dialogs and pages around."""

from tests.browser.screens import long_named_party, walk
from tests.harness.client import Player


def tour(visit, server, game, people, say, **options):
    """Yields a tab and its screen's name. `say(code)` is a phrase in the tab's language."""
    party = long_named_party(server, game, people)
    tab = visit(f"{server.url}/r/{party.code}", player=party.players[0], **options)
    for screen in walk(tab, party, say("kit.close")):
        yield tab, screen
        if screen == "lobby":
            tab.press(say("lobby.change"))
            tab.button(say("form.save")).wait_for()
            yield tab, "house-rules"
            tab.page.keyboard.press("Escape")
        if screen == "second-round":
            yield from ((tab, name) for name in _menus_dialogs(tab, say))
    yield from ((tab, name) for name in _pages(tab, server, party, game))
    party.close()

    tab.context.clear_cookies()
    tab.page.goto(f"{server.url}/r/{Player(server, 'Oluwaseun').make_room(game)}")
    yield tab, "invite"


def _menus_dialogs(tab, say):
    for code in ("lobby.rules", "people.title", "invite.title", "room.reminders", "settings.title"):
        tab.page.locator("#menu").click()
        tab.press(say(code))
        tab.page.locator("dialog[open]:not(:has(.languages))").wait_for()
        yield code
        tab.page.keyboard.press("Escape")


def _pages(tab, server, party, game):
    tab.allow("status of 404")
    match = f"/m/{party.match_id}"
    # Each with something that shows only once its script has drawn it.
    pages = {
        "home": ("/", "#rooms a"),
        "rules": (f"/rules/{game}?room={party.code}", "#house-rules li"),
        "lesson": (f"/learn/{game}", "#table .card"),
        "match": (match, ".sheet"),
        "room-history": (f"/r/{party.code}/history", "#list a"),
        "replay": (f"{match}#round=1&move=9&seat=0", ".frame .card"),
        "my-matches": ("/me", "#list a"),
        "my-standings": ("/me#standings", "#figures *"),
        "my-devices": ("/me#identity", "#faces input, #faces button"),
        "arrive": (f"/me/arrive?room={party.code}", "#members *"),
        "privacy": ("/privacy", "h1"),
        "offline": ("/offline", "h1"),
        "dead-link": ("/nowhere", "h1"),
    }
    for name, (path, drawn) in pages.items():
        tab.page.goto(server.url + path)
        tab.page.locator(drawn).first.wait_for()
        yield name
        if name == "home":
            tab.page.locator(f"[data-game={game}] [data-with=bots]").click()
            tab.dialog.wait_for()
            yield "bots"
