"""A tour of the whole site in any language: a match's screens, and the dialogs and pages around."""

from tests.browser.screens import long_named_party, walk
from tests.harness.client import Player
from tests.harness.effort import effort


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
            tab.press(say("lobby.more"))
            tab.button(say("lobby.next_night")).wait_for()
            yield tab, "more"
            tab.page.keyboard.press("Escape")
        if screen == "second-round":
            yield from ((tab, name) for name in _menus_dialogs(tab, game, say))
    tab.press(say("kit.close"))
    tab.page.locator("#lobby .periods").wait_for()
    yield tab, "lobby-with-tally"
    yield from ((tab, name) for name in _pages(tab, server, party, game, say))
    party.close()
    _get_invited(tab, server, game)
    yield tab, "invite"


def short_tour(visit, server, game, people, say, **options):
    """Only the tightest screens: a match's up to its menu, the invite and the home page."""
    party = long_named_party(server, game, people)
    tab = visit(f"{server.url}/r/{party.code}", player=party.players[0], **options)
    for screen in walk(tab, party, say("kit.close")):
        yield tab, screen
        if screen == "menu":
            break
    party.close()
    _get_invited(tab, server, game)
    yield tab, "invite"
    tab.page.goto(server.url)
    yield tab, "home"


def _get_invited(tab, server, game):
    tab.context.clear_cookies()
    tab.page.goto(f"{server.url}/r/{Player(server, 'Oluwaseun').make_room(game)}")


def _menus_dialogs(tab, game, say):
    words = "conquer." * (game == "conquer") + "glossary.title"
    others = ("people.title", "invite.title", "room.reminders", "settings.title")
    for code in ("lobby.rules", words, *others):
        tab.page.locator("#menu").click()
        tab.press(say(code))
        tab.page.locator("dialog[open]:not(:has(.languages))").wait_for()
        yield code
        tab.page.keyboard.press("Escape")


def _pages(tab, server, party, game, say):
    tab.allow("status of 404")
    is_whole = effort(False, slow=True)
    match = f"/m/{party.match_id}"
    # Each with something that shows only once its script has drawn it.
    pages = {
        "home": ("/", "#rooms a"),
        "rules": (f"/rules/{game}?room={party.code}", "#house-rules li"),
        "lesson": (f"/learn/{game}", "#table .card"),
        "puzzle": (f"/puzzles/{game}", "#table .card"),
        "match": (match, ".sheet"),
        "room-history": (f"/r/{party.code}/history", "#list a"),
        "replay": (f"{match}#round=1&move=9&seat=0", ".frame .card"),
        "my-matches": ("/me", "#list a"),
        "my-standings": ("/me#standings", "#figures *"),
        "my-devices": ("/me#identity", "#faces input, #faces button"),
        "arrive": (f"/me/arrive?room={party.code}", "#members *"),
        "pad": (f"/r/{party.code}/pad", ".line-up"),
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
        if name == "match":
            tab.press(say("conquer." * (game == "conquer") + "verify.of_round", round=1))
            tab.page.locator("[data-verdict]").wait_for()
            yield "verify"
        if name == "lesson" and is_whole:
            yield from _exercises(tab)
        if name == "replay" and is_whole:
            yield from _coaching(tab, say)


def _exercises(tab):
    # The lesson tries a move before it urges it, and may be refused.
    tab.allow("status of 422.*/api/lessons/")
    page = tab.page
    for number in range(2, page.locator("#steps li").count() + 1):
        page.locator("#skip").click()
        page.locator(f"#steps li:nth-child({number}).now").wait_for()
        page.locator("#task:not(:empty)").wait_for()
        yield f"lesson-{number}"
    page.locator("#skip").click()
    page.locator("#finish").wait_for()
    yield "lesson-finished"


def _coaching(tab, say):
    tab.press(say("replay.coach"))
    tab.page.locator("dialog.coach:not(:has(progress))").wait_for(timeout=60_000)
    yield "coach"
    tab.page.locator(".moves .own").last.click()
    tab.button(say("coach.retry")).wait_for()
    yield "coached-move"
    tab.press(say("coach.retry"))
    tab.sees(say("coach.practice"))
    yield "try-it-again"
