"""Taking a move back, alone against bots."""

import pytest

from app.ledger.lookup import find_part
from app.ledger.routes.past_rounds import past_round
from app.ledger.standings import bot_records, room_tables, standings_of
from engine.games import GAMES
from tests.harness.ledger import merge, stored
from tests.harness.memory import MemoryParty, MemoryPlayer


def alone(server, game="elewenjewe", bots=("easy",), **rules):
    party = MemoryParty(server, game, 1, bots, rules={"rounds": 1} | rules, turn_seconds=None)
    reach_turn(party, 1)
    return party


def reach_turn(party, round):
    while (view := party.on_turn().view)["round"] < round or view["phase"] not in ("play", "draw"):
        party.step()


def take_back(socket):
    socket.catch_up()
    return socket.send("take_back", seq=socket.state["seq"]).get("code")


def records(server, player):
    found = server.run(bot_records(server.database, player))
    return [(each.game, each.bot, each.ahead, each.behind, each.level) for each in found]


@pytest.mark.parametrize("game", GAMES)
def test_a_move_and_the_replies_to_it_are_undone_for_good(server, game):
    party = alone(server, game, rounds=2)
    reach_turn(party, 2)
    before = party.on_turn().state
    party.step()
    party.on_turn()
    seq = party.host.state["seq"]
    assert take_back(party.host) is None
    assert (party.host.view, party.host.state["seq"]) == (before["view"], seq + 1)
    assert party.host.refusal("take_back", seq=seq) == "stale"
    retold = party.host.of_type("recap")[-1]
    assert retold["moves"][-1]["seq"] == before["seq"]

    server.restart()
    party.reconnect()
    party.catch_up()
    assert (party.host.view, party.host.state["seq"]) == (before["view"], seq + 1)
    assert party.host.of_type("recap") == [retold]

    ended = party.finish("normal")
    record = server.run(find_part(server.database, party.match_id))
    table, moves = server.run(past_round(server.database, record, 2))
    for each in moves:
        table.play(each["seat"], each["move"])
    assert table.match.totals == ended["scores"][1]


def test_it_goes_back_past_answers_to_claims_but_never_past_the_cut(server):
    party = alone(server, referee="players", bots=("normal", "normal"))
    views = []
    while len(views) < 6:
        if party.on_turn().view["phase"] == "play":
            views.append(party.host.view)
        party.step("normal")
    party.on_turn()
    seen = []
    while (refusal := take_back(party.host)) is None:
        seen.append(party.host.view)
    assert refusal == "nothing_to_take_back"
    assert [view for view in seen if view["phase"] == "play"] == views[::-1]


def test_nobody_takes_a_move_back_against_a_person(server):
    party = MemoryParty(server, bots=["easy"])
    party.play_until(lambda view: any(view["last_turns"][:1]))
    assert take_back(party.host) == "not_alone"
    party.sockets[1].do("leave")
    assert take_back(party.host) == "not_alone"


def test_a_practice_match_is_in_no_standings_even_after_a_merge(server):
    party = alone(server, bots=("easy", "hard", "easy"))
    mine, easy, hard, other = party.finish("normal")["totals"]
    me = party.players[0].id
    counted = server.run(standings_of(server.database, me))
    against = [
        ("elewenjewe", level, mine > theirs, mine < theirs, mine == theirs)
        for level, theirs in (("easy", max(easy, other)), ("hard", hard))
    ]
    assert records(server, me) == against

    party.start()
    party.play_until(lambda view: view["phase"] == "play" and view["last_turns"][0])
    assert take_back(party.host) is None
    party.finish("normal")
    assert stored(server, party.match_id).practice
    heir = MemoryPlayer(server).id
    for player in (me, heir):
        assert server.run(standings_of(server.database, player)) == counted
        assert records(server, player) == against
        assert [
            each.matches for each in server.run(room_tables(server.database, 1))[0].players
        ] == [1]
        if player == me:
            merge(server, me, heir)
