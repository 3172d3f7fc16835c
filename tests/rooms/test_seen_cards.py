"""Nobody is given cards that someone who plays against them has seen."""

from tests.harness.ledger import merge
from tests.harness.memory import MemoryParty, MemoryPlayer
from tests.rooms.test_take_backs import alone, reach_turn, take_back


def test_a_bots_seat_cannot_be_given_away_after_moves_were_taken_back(server):
    party = alone(server)
    party.step()
    party.on_turn()
    assert take_back(party.host) is None
    friend = MemoryPlayer(server, "Dayo").join(party.code)

    assert party.host.refusal("hand_over", seat=1, player_id=friend.player.id) == "practice_match"
    assert friend.refusal("sit", seat=1) == "match_in_progress"


def test_a_seat_that_a_player_held_under_another_name_waits_for_the_next_round(server):
    party = MemoryParty(server, rules={"rounds": 2}, turn_seconds=None)
    reach_turn(party, 1)
    merge(server, party.sockets.pop().player.id, party.host.player.id)
    server.poll()
    friend = MemoryPlayer(server, "Dayo").join(party.code)

    assert party.host.refusal("hand_over", seat=1, player_id=friend.player.id) == "cards_seen"
    party.host.do("leave", after_round=True)
    party.host.do("sit")
    reach_turn(party, 2)
    party.host.do("hand_over", seat=1, player_id=friend.player.id)


def test_someone_who_saw_a_friends_cards_under_another_name_cannot_sit_back_down(server):
    party = MemoryParty(server, people=3, turn_seconds=None)
    reach_turn(party, 1)
    host, first, second = party.sockets
    friend = MemoryPlayer(server, "Dayo").join(party.code)
    first.do("leave")
    host.do("hand_over", seat=1, player_id=friend.player.id)
    second.do("leave")
    merge(server, first.player.id, second.player.id)
    server.poll()

    assert second.refusal("sit") == "held_another_seat"


def test_a_seat_whose_player_has_gone_can_go_back_and_forth(server):
    party = MemoryParty(server, people=3, turn_seconds=None)
    reach_turn(party, 1)
    host, leaver, other = party.sockets
    friend = MemoryPlayer(server, "Dayo").join(party.code)
    leaver.do("leave")
    host.do("hand_over", seat=1, player_id=friend.player.id)
    other.do("leave")
    assert host.refusal("hand_over", seat=2, player_id=leaver.player.id) == "held_another_seat"
    friend.do("leave")
    leaver.do("sit")
    assert leaver.seat == 1
