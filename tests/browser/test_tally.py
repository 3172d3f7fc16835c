"""The tally in the lobby, on the score sheet and in history, with a seat that changed hands."""

import re

import pytest
from playwright.sync_api import expect

from app.platform import limits
from tests.ledger.matches import abandon, gather, people


def shown(number):
    return str(number).replace("-", "−")


def tallied(scope, player):
    return scope.locator(f'.points [data-player="{player.id}"] .sum')


@pytest.fixture(scope="module")
def party(sqlite_server):
    """Bisi plays the first round and three moves of the second, and Chala the rest of two."""
    ada, bisi, chala = everyone = people(sqlite_server, "Ada", "Bisi", "Chala")
    party = gather([ada, bisi], bots=["easy"], rounds=3)
    party.play_until(lambda view: view["round"] == 2 and view["phase"] == "play")
    for _ in range(3):
        party.step()
    party.sockets.pop().do("leave")
    party.sockets.append(chala.join(party.code))
    party.host.do("hand_over", seat=1, player_id=chala.id)
    party.catch_up()
    party.play_until(lambda view: view["round"] == 3 and view["phase"] == "play")
    party.players = everyone
    return party


def test_the_sheet_and_the_lobby_lead_with_a_tally_that_keeps_up(visit, server, party):
    ada, bisi, chala = party.players
    tab = visit(f"{server.url}/r/{party.code}", player=ada)
    first, second = party.host.view["scores"]

    tab.page.locator("#round").click()
    # The result that the page missed comes first.
    expect(tab.dialog).to_contain_text("Chala")
    tab.press("Close")
    tab.page.locator("#round").click()
    expect(tallied(tab.dialog, bisi)).to_have_text(shown(first[1]))
    expect(tallied(tab.dialog, chala)).to_have_text(shown(second[1]))
    row = tab.dialog.locator(".sheet:not(.points) tr", has_text="Bisi").first.locator("td")
    expect(row).to_have_text([shown(first[1]), "", shown(first[1])])
    tab.check("tally-sheet")
    third = party.finish()["scores"][2]
    expect(tallied(tab.page.locator("dialog"), chala)).to_have_text(shown(second[1] + third[1]))

    tab.page.reload()
    lobby = tab.page.locator("#lobby")
    lobby.get_by_text("Adjustments and seasons").click()
    lobby.get_by_label("Adjust the points of").select_option(label="Bisi")
    lobby.get_by_role("combobox", name="Change").select_option(label="Take off")
    lobby.get_by_label("Points", exact=True).fill("40")
    lobby.get_by_label("Why").fill("<i>The book</i>")
    tab.press("Enter")
    expect(tallied(lobby, bisi)).to_have_text(shown(first[1] - 40))
    expect(lobby.locator(".news")).to_contain_text("Ada entered −40 for Bisi")
    expect(lobby.locator(".news li")).to_be_in_viewport()
    lobby.locator(".periods").scroll_into_view_if_needed()
    tab.sees("Ada entered −40 for Bisi in Elewenjewe. <i>The book</i>")
    tab.check("tally-lobby")
    tab.button("Correct").first.click()
    tab.dialog.get_by_label("Points", exact=True).fill("+1.000")
    tab.press("Enter")
    tab.sees("You chose to take points off, but typed a plus sign.")
    tab.check("tally-correction")
    tab.dialog.get_by_role("combobox", name="Change").select_option(label="Add")
    tab.press("Enter")
    expect(tallied(lobby, bisi)).to_contain_text(f"{first[1] + 1000:,}")
    tab.button("Correct").first.click()
    tab.press("Strike out")
    expect(tallied(lobby, bisi)).to_have_text(shown(first[1]))
    expect(lobby.locator(".entries s")).to_have_count(2)
    lobby.get_by_role("combobox", name="Change").select_option(label="Add")
    lobby.get_by_label("Points", exact=True).fill("−٤٠")
    tab.press("Enter")
    expect(tallied(lobby, bisi)).to_have_text(shown(first[1] - 40))
    party.host.do("new_season", key="next")
    tab.sees("This season has no points yet.")

    tab.page.goto(f"{server.url}/r/{party.code}/history")
    tab.press("All time")
    expect(tallied(tab.page, bisi)).to_have_text(shown(first[1] - 40))
    tab.press("This sitting")
    expect(tallied(tab.page, bisi)).to_have_text(shown(first[1]))
    tab.check("tally-room")
    tab.fits("tally-room")


def test_a_replay_names_whoever_made_each_move(visit, server, party):
    changes = party.players[0].get(f"/api/matches/{party.match_id}")["handovers"]
    tab = visit(f"{server.url}/m/{party.match_id}")
    expect(tab.page.locator(".rounds thead bdi")).to_have_count(4)
    tab.check("tally-match")

    tab.page.get_by_label("Replay round 2").click()
    seat, move = tab.page.locator('.seat[data-seat="1"]'), tab.page.get_by_label("Move", exact=True)
    expect(seat).to_contain_text("Bisi")
    move.fill(str(changes[0]["move"] - 1))
    expect(seat).to_contain_text("Bisi")
    move.fill(str(changes[1]["move"]))
    expect(seat).to_contain_text("Chala")


def test_an_evening_is_one_item_and_one_page(visit, server):
    ada, bisi, chala = people(server, "Ada", "Bisi", "Chala")
    party = gather([ada, bisi])
    abandon(party)
    party.host.do("configure", rules={"rounds": 3})
    party.host.do("set_table", open_table=True)
    party.start()
    first, latecomer = party.match_id, chala.join(party.code)
    latecomer.do("queue")
    party.finish()
    party.sockets.append(latecomer)
    for socket in party.sockets:
        socket.do("read")
    party.catch_up()
    party.play_until(lambda view: view["scores"])
    party.host.do("end_match")

    tab = visit(f"{server.url}/me", player=chala)
    expect(tab.page.locator("[data-match]")).to_have_attribute("data-match", first)
    tab.page.goto(f"{server.url}/r/{party.code}/history")
    expect(tab.page.locator("[data-match]")).to_have_count(2)
    lines = chala.get(f"/api/matches/{first}")["evening"]["lines"]
    winner = next(line["name"] for line in lines if line["result"] == "won")
    tab.page.locator(f"[data-match='{first}'] b", has_text=re.compile(f"{winner}|You")).click()
    expect(tab.page.locator("h1").first).to_contain_text(re.compile("won|shared the win"))
    expect(tab.page.locator(".outcome .avatar")).to_have_count(3)
    expect(tab.page.locator("#match")).not_to_contain_text("stopped early")
    tab.check("tally-evening")
    tab.press("Verify round 2")
    tab.sees("The deal of round 2")
    tab.press("Close")
    tab.page.get_by_label("Replay round 1").click()
    expect(tab.page.locator(".frame .seat")).to_have_count(2)
    tab.page.get_by_label("Round", exact=True).select_option("Round 2")
    expect(tab.page.locator(".frame .seat")).to_have_count(3)


def test_back_keeps_my_place_and_the_filter_has_all_my_friends(visit, server):
    [ada] = people(server, "Ada")
    count = max(limits.MATCHES_PER_PAGE, limits.FRIENDS_PER_PAGE) + 1
    for number in range(count):
        gather([ada, *people(server, f"Friend {number}")]).close()
    tab = visit(f"{server.url}/me", player=ada)
    listed = tab.page.locator("[data-match]")

    tab.press("Show more")
    listed.nth(count - 1).get_by_text("Friend 0").click()
    tab.sees("House rules")
    tab.page.go_back()
    expect(listed.nth(count - 1)).to_be_in_viewport()

    tab.page.get_by_text("Filters").click()
    tab.page.get_by_label("Opponent").select_option(label="Friend 0")
    expect(listed).to_have_count(1)
