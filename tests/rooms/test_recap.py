"""What someone who connects is told of the moves and rounds that they missed."""

import json
import re

import pytest

from engine import Match
from engine.cards import CARDS
from engine.games import GAMES
from tests.harness.memory import MemoryParty, MemoryPlayer

PRESETS = [(game.id, rules) for game in GAMES.values() for rules in game.presets.values()]


def cards_in(value):
    return set(re.findall(r'"(\w\w)["=]', json.dumps(value))) & CARDS


def recap_for(player, code):
    socket = player.join(code)
    socket.catch_up()
    socket.close()
    [recap] = socket.of_type("recap")
    return recap["moves"], socket.view


def picked_up_and_still_held(party, moves):
    party.catch_up()
    events = [event for move in moves for event in move["events"]]
    picked_up = cards_in([event for event in events if event["type"] in ("take", "swap")])
    return picked_up & cards_in([socket.view["hand"] for socket in party.sockets])


def test_a_player_who_returns_is_told_what_their_stand_in_did_even_after_a_restart(server):
    party = MemoryParty(server, turn_seconds=5)
    host, absent = party.sockets
    party.play_until(lambda view: view["phase"] == "play" and view["waiting_on"] == [1])
    hand = absent.view["hand"]
    absent.close()
    host.until(lambda: host.view["hand_counts"][1] == len(hand) - 2)

    moves, view = recap_for(absent.player, party.code)
    earlier, last = [move for move in moves if move["seat"] == 1 and move["stand_in"]]
    assert last["events"][0]["card"] == view["last_turns"][1]["card"]
    assert earlier["events"][0]["forgotten"]
    assert not cards_in(earlier)

    server.restart()
    assert recap_for(absent.player, party.code)[0] == moves


@pytest.mark.parametrize(("game", "rules"), PRESETS)
def test_a_recap_names_no_card_that_has_gone_out_of_sight(server, game, rules):
    party = MemoryParty(server, game, rules=rules)
    watcher, named, forgotten = MemoryPlayer(server), set(), 0
    for _ in range(12):
        for _ in range(5):
            party.step("normal")
        for player in (party.players[0], watcher):
            moves, view = recap_for(player, party.code)
            if view["phase"] in ("cut", "over"):
                continue
            # A seat may be allowed to look at its own won cards, but no log lists them.
            in_sight = cards_in(view | {"captured": None})
            assert cards_in(moves) <= in_sight | picked_up_and_still_held(party, moves)
            named |= cards_in(moves)
            forgotten += json.dumps(moves).count("forgotten")
    assert named
    assert forgotten


@pytest.mark.parametrize("game", GAMES)
def test_every_rounds_ending_can_be_asked_for_and_outlasts_a_restart(server, game):
    party = MemoryParty(server, game, rules={"rounds": 3})
    endings = []
    for number in (2, 3):
        party.play_until(lambda view, number=number: view["round"] == number, "normal")
        endings.append(party.host.view["last_round"])
    party.step()
    server.restart()
    watcher = MemoryPlayer(server).join(party.code)

    assert "details" not in watcher.view["last_round"]
    assert watcher.do("rounds")["answer"] == {"match_id": party.match_id, "rounds": endings}
    assert watcher.do("rounds", after=1)["answer"]["rounds"] == endings[1:]
    assert watcher.refusal("rounds", after=-1) == "bad_message"


@pytest.mark.parametrize("game", GAMES)
def test_a_room_wakes_as_it_was_and_replays_only_its_last_rounds(server, game, monkeypatch):
    party, play = MemoryParty(server, game, rules={"rounds": 4}), Match.play

    def replayed_by_a_restart():
        party.catch_up()
        before, rounds = [(each.state["seq"], each.view) for each in party.sockets], set()
        server.restart()
        with monkeypatch.context() as patch:
            patch.setattr(Match, "play", lambda it, *move: rounds.add(it.round) or play(it, *move))
            party.reconnect()
        assert [(each.state["seq"], each.view) for each in party.sockets] == before
        return rounds

    party.play_until(lambda view: view["round"] == 4, "normal")
    assert replayed_by_a_restart() == {3}
    party.step()
    assert replayed_by_a_restart() == {3, 4}
    party.play_until(lambda view: view["phase"] == "over", "normal")
    assert replayed_by_a_restart() == {4}
    endings = party.host.do("rounds")["answer"]["rounds"]
    assert [each["details"]["scores"] for each in endings] == party.host.view["scores"]
