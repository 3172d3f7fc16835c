"""Keeping score on the pad, as a person does."""

from playwright.sync_api import expect


def choose_players(tab, tick=(), add=(), game=None, dealer=None):
    """In the open dialog. To `tick` someone who is ticked has them sit out."""
    box = tab.dialog
    if game:
        box.get_by_label("Game").select_option(label=game)
    for name in tick:
        box.get_by_role("checkbox", name=name, exact=True).click()
    for name in add:
        box.get_by_label("Someone with no phone").fill(name)
        tab.press("Add")
    if dealer:
        box.get_by_label("Next dealer").select_option(label=dealer)
    tab.press("Done")


def seat(tab, name):
    return tab.page.locator(".seated button").filter(has=tab.page.get_by_title(name, exact=True))


def went_out(tab, name, stake="Single"):
    seat(tab, name).click()
    tab.page.locator(".next").get_by_role("button", name=stake).click()


def type_counts(tab, cards, penalties=None):
    for column, figures in (("Cards", cards), ("Penalties", penalties or {})):
        for name, typed in figures.items():
            tab.dialog.get_by_label(f"{name}: {column}").fill(str(typed))
    tab.press("Score it")


def count(tab, cards, penalties=None):
    tab.press("Count the cards")
    type_counts(tab, cards, penalties)


def open_round(tab, name):
    tab.page.locator(".pad-rounds").get_by_role("button", name=name).click()


def shows_totals(tab, totals):
    for name, total in totals.items():
        expect(seat(tab, name).locator(".total")).to_have_text(str(total).replace("-", "−"))


def all_sent(tab):
    expect(tab.page.locator(".pad-rounds .waiting")).to_have_count(0)
