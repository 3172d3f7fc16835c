"""The host's powers, and people who leave."""

import pytest

from app.identity.accounts import delete_player, set_banned
from tests.harness.ledger import stored
from tests.harness.memory import MemoryParty, MemoryPlayer


def notices(socket):
    return [notice["message"] for notice in socket.of_type("notice")]


def handovers(party):
    changes = stored(party.server, party.match_id).handovers
    return [(h.seat, h.former.id, h.former.bot, h.successor.id, h.successor.bot) for h in changes]


def test_someone_removed_is_replaced_by_a_bot_and_stays_out(server):
    party = MemoryParty(server, people=3, rules={"rounds": 1})
    pest = party.sockets.pop()

    party.host.do("remove", player_id=pest.player.id)

    assert pest.close_code() == 4403
    assert pest.player.connect(party.code).close_code() == 4403
    assert party.host.refusal("remove", player_id=party.host.player.id) == "cant_remove_yourself"
    assert len(party.finish()["totals"]) == 3
    assert notices(party.sockets[1]) == ["The host removed Chala."]
    assert handovers(party) == [(2, pest.player.id, None, None, "normal")]


def test_freeing_the_seat_of_a_friend_who_blocks_the_start_does_not_ban_them(server):
    party = MemoryParty(server, people=3, start=False)
    absent = party.sockets.pop()
    absent.close()

    party.host.do("remove", player_id=absent.player.id, for_good=False)
    party.start()

    assert absent.player.join(party.code).seat is None


def test_a_locked_room_admits_only_those_who_were_in_it(server):
    party = MemoryParty(server, start=False)
    spectator, stranger = MemoryPlayer(server), MemoryPlayer(server)
    watching = spectator.join(party.code)
    party.host.do("lock", locked=True)
    watching.close()

    assert stranger.connect(party.code).close_code() == 4423
    assert spectator.join(party.code).room["locked"]
    party.host.do("lock", locked=False)
    assert not stranger.join(party.code).room["locked"]


def test_seats_are_shuffled_before_a_match_only(server):
    party = MemoryParty(server, people=3, bots=["easy"], start=False)
    orders = set()
    for _ in range(8):
        party.host.do("shuffle_seats")
        orders.add(tuple(seat["id"] or "bot" for seat in party.host.room["seats"][:4]))

    assert len(orders) > 1
    assert {frozenset(order) for order in orders} == {
        frozenset(["bot", *(player.id for player in party.players)])
    }
    party.start()
    assert party.host.refusal("shuffle_seats") == "match_in_progress"


def test_an_absent_players_seat_goes_to_a_bot_and_can_be_taken_back(server):
    party = MemoryParty(server, rules={"rounds": 2})
    assert party.host.refusal("add_bot", level="hard", seat=1) == "player_present"
    absent = party.sockets.pop()
    absent.close()
    party.host.until(lambda: not party.host.room["seats"][1]["connected"])

    party.host.do("add_bot", level="easy", seat=1)
    party.play_until(lambda view: view["round"] == 2)
    back = absent.player.join(party.code)
    assert back.view["hand"] is None
    back.do("sit")
    party.sockets.append(back)

    assert back.seat == 1
    assert len(party.finish()["scores"]) == 2
    bisi = absent.player.id
    assert handovers(party) == [(1, bisi, None, None, "easy"), (1, None, "easy", bisi, None)]


def test_a_seat_is_not_handed_over_too_soon(server):
    party = MemoryParty(server)
    friend = MemoryPlayer(server).join(party.code)
    party.sockets[1].close()
    party.host.until(lambda: not party.host.room["seats"][1]["connected"])

    server.wait(119)
    assert party.host.refusal("hand_over", seat=1, player_id=friend.player.id) == "player_present"
    server.wait(1)
    party.host.do("hand_over", seat=1, player_id=friend.player.id)


def test_a_long_empty_seat_is_handed_to_a_spectator_who_has_held_no_other(server):
    party = MemoryParty(server, people=3, rules={"rounds": 1}, turn_seconds=None)
    party.play_until(lambda view: view["phase"] == "play")
    party.catch_up()
    host, gone, quitter = party.sockets
    friend = MemoryPlayer(server, "Bisi").join(party.code)
    host.do("pause")
    quitter.do("leave")
    gone.close()
    host.until(lambda: host.room["seats"][1]["replaceable"])

    for holder in (quitter, host):
        assert host.refusal("hand_over", seat=1, player_id=holder.player.id) == "held_another_seat"
    host.do("hand_over", seat=1, player_id=friend.player.id)

    friend.catch_up()
    quitter.catch_up()
    assert (friend.seat, friend.view["hand"]) == (1, gone.view["hand"])
    assert notices(quitter)[-1] == "Bisi (2) now plays in place of Bisi."
    assert gone.player.join(party.code).view["hand"] is None
    assert handovers(party)[-1] == (1, gone.player.id, None, friend.player.id, None)
    party.sockets = [host, friend]
    host.do("resume")
    assert len(party.finish()["totals"]) == 3


def test_a_host_who_leaves_passes_on_every_power(server):
    party = MemoryParty(server)
    host, guest = party.sockets
    host.do("leave")
    host.do("make_owner", player_id=guest.player.id)

    assert host.refusal("end_match") == "not_host"
    guest.do("end_match")
    assert notices(guest)[:2] == ["Ada left the table.", "Bisi is now the host."]


def test_the_last_person_to_leave_ends_the_match(server):
    host = MemoryParty(server, people=1, bots=["easy"]).host
    host.do("leave")
    assert (host.room["match"]["status"], host.room["host"]) == ("abandoned", None)

    host.do("sit")
    assert host.room["host"] == host.player.id


def test_a_host_who_stays_away_is_replaced_and_an_owner_only_until_they_are_back(server):
    party = MemoryParty(server, start=False)
    host, guest = party.sockets
    host.close()

    guest.until(lambda: guest.room["host"] == guest.player.id)
    assert server.clock.monotonic() == pytest.approx(60, abs=0.1)
    guest.do("lock", locked=True)
    assert host.player.join(party.code).room["host"] == host.player.id
    assert guest.refusal("start") == "not_host"


@pytest.mark.parametrize("is_banned", [False, True])
def test_a_locked_room_whose_owner_goes_passes_to_its_longest_standing_member(server, is_banned):
    party = MemoryParty(server, people=1, start=False)
    party.host.do("add_name", key="iya", name="Iya")
    pest, elder, younger = (MemoryPlayer(server, name) for name in ("Pest", "Bisi", "Chala"))
    for player in (pest, elder, younger):
        player.join(party.code).close()
    party.host.do("remove", player_id=pest.id)
    party.host.do("lock")
    owner, database = party.host.player.id, server.database
    server.run(set_banned(database, owner, True) if is_banned else delete_player(database, owner))
    server.restart()

    assert younger.connect(party.code).close_code() == 4423
    heir = elder.join(party.code)
    assert (heir.room["owner"], heir.room["locked"]) == (elder.id, True)
    heir.do("lock", locked=False)
    younger.join(party.code)
