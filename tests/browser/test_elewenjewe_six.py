"""Six people at one table of Elewenjewe."""

import pytest
from playwright.sync_api import expect

from tests.browser.elewenjewe import play
from tests.harness.client import Player
from tests.harness.party import Party

NAMES = ("Oluwadamilola", "Oluwadamilare", "Oluwaseun", "ኃይለማርያም ገብረመስቀል", "W" * 32)


def six_people(server, **rules):
    party = Party(server, people=1, start=False, rules={"six_players": True, "rounds": 1, **rules})
    for name in NAMES:
        party.players.append(Player(server, name))
        party.sockets.append(party.players[-1].join(party.code))
        party.sockets[-1].do("sit")
    party.start()
    return party


def make(party, socket, move):
    socket.do("move", seq=socket.state["seq"], move=move)
    party.catch_up()


def open_for(visit, party, socket, **options):
    tab = visit(f"{party.server.url}/r/{party.code}", player=socket.player, **options)
    tab.page.locator(".frame .seat").first.wait_for()
    return tab


@pytest.mark.slow
def test_six_finish_a_match_in_which_a_penalty_is_paid_in_cards(patient_server, visit):
    rules = {"penalty_cards": True, "referee": "players", "anticlockwise": True, "esun": True}
    party = six_people(patient_server, penalties={"wrong_capture": 2}, **rules)

    # Verify needs a page that saw the seal before the cut.
    judge = party.sockets[1]
    judges = open_for(visit, party, judge)

    def could_pay():
        mover = party.on_turn()
        view, is_other = mover.view, mover is not judge
        has_won = view["captured_counts"][mover.seat]
        return is_other and view["phase"] == "play" and has_won and len(view["table"]) > 1

    while not could_pay():
        party.step("normal")
    cheat = party.on_turn()
    cheats = open_for(visit, party, cheat)
    seat, before = cheat.seat, cheat.view

    card = before["hand"][0]
    other = next(each for each in before["table"] if each[0] != card[0])
    play(cheats, {"type": "capture", "card": card, "cards": [other]})
    judges.sees("Is that scoop right?")
    judges.fits("six-claim")
    judges.press("Challenge")
    for tab in (cheats, judges):
        tab.sees("go back on the table")
        expect(tab.page.locator(".lots > .card")).to_have_count(len(before["table"]) + 3)
    assert judges.view["captured_counts"][seat] == before["captured_counts"][seat] - 2
    assert judges.view["penalties"][seat] == 0
    cheats.check("six-paid")
    cheats.page.close()

    party.catch_up()
    view = party.finish("normal")
    assert view["totals"] == view["last_round"]["details"]["scores"] and len(view["totals"]) == 6
    judges.page.get_by_text("Itakuta: 2 cards paid").first.wait_for(state="attached")
    judges.fits("six-result")

    match = f"{patient_server.url}/m/{party.match_id}"
    judges.page.goto(f"{match}#verify=1")
    expect(judges.dialog.locator("[data-verdict]")).to_be_visible()
    expect(judges.dialog.locator(".checks li.passed")).to_have_count(4)
    judges.press("Close")
    judges.page.goto(f"{match}#round=1&move=40")
    expect(judges.page.locator(".seat")).to_have_count(6)
    judges.fits("six-replay")


def test_a_crowded_table_fits_every_screen(patient_server, visit):
    party = six_people(patient_server, jokers=True, leftovers="table")
    party.step()
    for cards in (12, 46):
        while len((mover := party.on_turn()).view["table"]) < cards:
            make(party, mover, {"type": "trail", "card": mover.view["hand"][0]})
        tab = open_for(visit, party, mover, color_scheme="dark" if cards > 12 else "light")
        tab.sees("Your turn")
        tab.check(f"{cards}-cards")
        tab.fits(f"{cards}-cards")
