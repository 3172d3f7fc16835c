"""Ways into a room, for tests of what happens there."""

from tests.harness.party import Party


def seated(visit, server, game="elewenjewe", people=2, tabs=1, browser=None, **settings):
    """A `Party`, and a tab for each of its first players. Their sockets stay open too.

    `browser` holds options for the tabs, and `settings` are the party's.
    """
    party = Party(server, game, people, **settings)
    address = f"{server.url}/r/{party.code}"
    opened = [visit(address, player=player, **browser or {}) for player in party.players[:tabs]]
    for tab in opened:
        tab.page.locator(".frame, #lobby:not([hidden])").wait_for()
    return party, *opened


def host_from_home(tab, name, game):
    """Makes a room from the home page, and returns its link."""
    tab.page.get_by_label("Your name").fill(name)
    tab.page.locator(f"[data-game={game}]").get_by_text("Play with friends").click()
    return tab.page.locator("main:has(.seated)").get_attribute("data-invite")


def accept_invite(tab, name):
    tab.page.get_by_label("Your name").fill(name)
    tab.press("Take a seat")
    tab.button("Ready").wait_for()


def unfold_rules(tab):
    """Opens the host's form, with the rules that it folds away."""
    tab.press("Change")
    tab.dialog.get_by_text("More house rules").click()
