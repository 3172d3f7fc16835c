"""Elewenjewe's house rule `six_players` in a lobby."""

from tests.harness.memory import MemoryParty

SIX = {"six_players": True, "rounds": 1}


def test_the_rule_adds_a_seat_and_five_bots_have_names_of_their_own(server):
    party = MemoryParty(server, people=1, bots=["easy"] * 4, start=False)
    host = party.host
    assert host.refusal("add_bot", level="easy") == "table_full"
    host.do("configure", rules=SIX)
    host.do("add_bot", level="easy")
    assert len({seat["name"] for seat in host.room["seats"]}) == 6

    party.start()
    assert len(party.finish()["totals"]) == 6


def test_the_sixth_seat_is_not_taken_from_under_a_player(server):
    host = MemoryParty(server, people=1, bots=["easy"] * 5, start=False, rules=SIX).host
    for change in ({"rules": {}}, {"game": "conquer"}):
        assert host.refusal("configure", **change) == "too_many_players"
    host.do("remove_bot", seat=2)
    host.do("configure", rules={})
    assert [bool(seat) for seat in host.room["seats"]] == [True] * 5
