"""What one player may cost a node, whatever they do with their sockets."""

import time

import pytest

from app.identity import accounts
from app.platform import limits
from app.platform.rates.budgets import Budgets
from app.rooms.state.live_match import LiveMatch
from engine import Match
from tests.harness.manual_clock import ManualClock
from tests.harness.memory import MemoryParty, MemoryPlayer, MemoryServer

HINT_SECONDS = 0.02


@pytest.fixture
def limited(monkeypatch):
    """A hint costs exactly HINT_SECONDS, and nothing else costs anything."""
    spent, ask = [0.0], Match.ask

    def costly(self, seat, question):
        spent[0] += HINT_SECONDS * (question["what"] == "hint")
        return ask(self, seat, question)

    monkeypatch.setattr(Match, "ask", costly)
    monkeypatch.setattr(time, "thread_time", lambda: spent[0])
    with MemoryServer(limits_rates=True) as server:
        server.spent = spent
        yield server


def party_from(server, address, monkeypatch):
    monkeypatch.setattr(MemoryPlayer, "address", address)
    return MemoryParty(server, turn_seconds=None)


def test_an_address_gets_its_time_however_many_players_and_sockets_it_has(limited, monkeypatch):
    monkeypatch.setattr(limits, "WORK_PER_MESSAGE", 0)
    movers = [party_from(limited, "192.0.2.0", monkeypatch).on_turn() for _ in range(5)]
    began, (burst, share) = limited.clock.monotonic(), limits.WORK_PER_ADDRESS
    for mover in movers:
        for _ in range(60):
            mover.post("ask", what="hint")
    limited.wait(1)

    allowed = burst + share * (limited.clock.monotonic() - began)
    assert allowed - HINT_SECONDS < limited.spent[0] <= allowed + HINT_SECONDS


def test_a_spent_address_waits_but_not_for_a_move_and_holds_up_no_other(limited, monkeypatch):
    stranger = party_from(limited, "192.0.2.9", monkeypatch).on_turn()
    honest = party_from(limited, "192.0.2.0", monkeypatch)
    mover = honest.on_turn()
    move = mover.next_move()
    limited.services.rates.pacer.work.spend("192.0.2.0", limits.WORK_PER_ADDRESS[0] + 1)
    began = limited.clock.monotonic()

    mover.do("move", **move)
    stranger.do("ask", what="hint")
    assert limited.clock.monotonic() == began
    mover.do("chat", text="Hello")
    assert limited.clock.monotonic() - began >= 1 / limits.WORK_PER_ADDRESS[1]


def test_what_waits_for_its_turn_keeps_its_order_and_outlasts_its_socket(limited):
    party = MemoryParty(limited, turn_seconds=None)
    mover = party.on_turn()
    [other], move = {*party.sockets} - {mover}, mover.next_move()
    limited.services.rates.pacer.work.spend(MemoryPlayer.address, limits.WORK_PER_ADDRESS[0] + 1)
    other.catch_up()
    other.received.clear()

    mover.post("chat", text="Watch this")
    mover.post("move", **move)
    mover.close()

    other.until(lambda: other.of_type("state"))
    assert [each["type"] for each in other.received] == ["chat", "state"]


def test_chat_is_counted_by_player(limited):
    party = MemoryParty(limited, start=False)
    for _ in range(limits.CHAT_LINES[0]):
        party.host.do("chat", text="Hello")

    assert party.host.player.join(party.code).refusal("chat", text="Hello") == "too_fast"
    party.sockets[1].do("chat", text="Hello")


def test_one_address_brings_only_so_many_newcomers_into_a_room(limited, monkeypatch):
    code = MemoryPlayer(limited).make_room()
    for _ in range(limits.NEWCOMERS[0]):
        (member := MemoryPlayer(limited)).join(code).close()

    assert MemoryPlayer(limited).connect(code).close_code() == 4002
    assert member.join(code).room
    monkeypatch.setattr(MemoryPlayer, "address", "192.0.2.2")
    assert MemoryPlayer(limited).join(code).room


def test_an_address_that_has_filled_its_space_still_lets_neighbours_play(monkeypatch):
    monkeypatch.setattr(limits, "ROWS_PER_ADDRESS", (100, 1e-6))
    monkeypatch.setattr(limits, "ROWS_PER_PLAYER", (100, 1e-6))
    with MemoryServer(limits_rates=True) as server:
        honest, filler = MemoryParty(server), MemoryParty(server, people=1, bots=["easy"]).host
        for _ in range(40):
            filler.do("end_match")
            if (answer := filler.send("start"))["type"] == "error":
                break

        assert answer.get("code") == "too_fast"
        for _ in range(10):
            assert honest.step()


def test_a_seat_is_taken_back_only_so_often_in_a_match(server):
    party = MemoryParty(server)
    for _ in range(limits.TAKINGS_PER_SEAT):
        party.sockets[1].do("leave")
        party.sockets[1].do("sit")
    party.sockets[1].do("leave")
    server.restart()
    party.reconnect()
    host, guest = party.sockets

    assert guest.refusal("sit") == "seat_changed_too_often"
    assert host.refusal("hand_over", seat=1, player_id=guest.player.id) == "seat_changed_too_often"
    assert server.query("SELECT count(*) FROM seatings WHERE round > 0") == [
        (2 * limits.TAKINGS_PER_SEAT + 1,)
    ]
    for socket, kind in ((host, "end_match"), (guest, "sit"), (guest, "ready"), (host, "start")):
        socket.do(kind)
    guest.do("leave")
    guest.do("sit")


def test_a_deletion_or_a_merge_replays_nothing(server, monkeypatch):
    party = MemoryParty(server)
    party.step()
    deleted, former, heir = (MemoryPlayer(server, name) for name in ("Chala", "Dayo", "Eden"))
    sockets = [player.join(party.code) for player in (deleted, former)]
    monkeypatch.delattr(LiveMatch, "load")

    async def change():
        await accounts.delete_player(server.database, deleted.id)
        async with server.database.write() as connection:
            await accounts.merge(connection, former.id, heir.id, server.clock.now())

    server.run(change())
    server.poll()

    assert [socket.close_code() for socket in sockets] == [4001, 4001]
    party.catch_up()
    assert party.host.room["spectators"] == []
    assert party.step()


def test_budgets_forget_only_the_keys_that_owe_nothing():
    clock = ManualClock()
    budgets = Budgets((1, 1), clock)
    budgets.spend("debtor", 1_000_000)
    for number in range(20_000):
        budgets.spend(str(number), 1)
        clock.step(number)

    assert len(budgets) <= 1000
    assert budgets.is_spent("debtor")


def test_pings_from_one_address_are_bounded_and_cost_nobody_a_move(monkeypatch):
    monkeypatch.setattr(time, "thread_time", lambda: 0)
    monkeypatch.setattr(limits, "WORK_PER_ADDRESS", (100 * limits.WORK_PER_MESSAGE, 1e-6))
    with MemoryServer(limits_rates=True) as server:
        honest, noisy = (party_from(server, "192.0.2.1", monkeypatch) for _ in range(2))
        mover = honest.on_turn()
        move = mover.next_move()
        answers = [each.send("ping")["type"] for each in noisy.sockets for _ in range(150)]

        assert 50 < answers.count("ack") <= 100 + 2 * limits.MESSAGES[0] // 16
        mover.do("move", **move)
