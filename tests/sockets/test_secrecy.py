"""Everything that one seat and a spectator are sent in a match, searched for what is secret."""

import base64
import json
import re

import pytest

from engine import Match
from engine.cards import CARDS
from engine.shuffle import Chance
from tests.harness.client import Player
from tests.harness.party import Party

SEED = bytes(range(100, 132))
# Beside the cards that moves name, these fields of a view lie face up.
FACE_UP = {"elewenjewe": ["table"], "conquer": ["cut_card", "wild", "calls"]}


def cards_in(value):
    """A pin such as 7C=9H shows the 7♣ alone."""
    return set(re.findall(r'"(\w\w)["=]', json.dumps(value))) & CARDS


def spellings(seed):
    return [seed.hex(), base64.b64encode(seed).decode()[:40], str(list(seed))[1:-1]]


class Oracle:
    """What a seat has had a right to see by each seq, worked out from the journal."""

    def __init__(self, party, game, rules, seat):
        [(first,)] = party.server.query("SELECT first_seq FROM parts")
        match = Match.start(game, 3, rules, SEED)
        self.seen, self.round = {first: cards_in(self._open(match, seat))}, {first: 1}
        for seq, mover, move in party.server.query(
            "SELECT seq, seat, move FROM journal ORDER BY 1"
        ):
            earlier = set() if match.phase == "cut" else self.seen[seq - 1]
            match.play(mover, json.loads(move))
            self.seen[seq] = earlier | cards_in([json.loads(move), self._open(match, seat)])
            self.round[seq] = match.round
        # The host ended the match.
        self.seen[seq + 1], self.round[seq + 1] = self.seen[seq], self.round[seq]

    @staticmethod
    def _open(match, seat):
        view = match.view(seat)
        return [view["hand"], *(view.get(field) for field in FACE_UP[match.game])]

    def leaks(self, frames):
        seq, found = min(self.seen), set()
        for frame in frames:
            seq = frame.get("seq", seq)
            text = json.dumps(frame)
            secret = [SEED, *(Chance(SEED, later).seed() for later in range(self.round[seq], 4))]
            found |= {each for seed in secret for each in spellings(seed) if each in text}
            if frame["type"] == "state" and frame["view"]["phase"] in ("cut", "over"):
                # A finished round is open to all.
                frame = frame | {"view": frame["view"] | {"last_round": None}}
            found |= cards_in(frame) - self.seen[seq]
        return found


def fetch_everything(player, party, round):
    """Every page and GET route that says anything about this room or match."""
    paths = [f"/r/{party.code}", f"/r/{party.code}/history", f"/m/{party.match_id}"]
    for path, methods in player.get("/openapi.json")["paths"].items():
        if "get" in methods and "/lessons/" not in path:
            path = path.replace("{code}", party.code).replace("{id}", party.match_id)
            paths.append(path.replace("{round}", str(round)))
    assert not [path for path in paths if "{" in path]
    return " ".join(player.request("GET", path).text for path in paths)


@pytest.mark.parametrize("game", FACE_UP)
def test_no_hidden_card_and_no_unrevealed_seed_leaves_the_server(start_server, game):
    party = Party(start_server(seed=SEED), game, people=3, rules={"rounds": 3})
    watcher = Player(party.server, "Watcher")
    sockets = {0: [party.host], None: [watcher.join(party.code)]}

    def play(moves):
        for _ in range(moves):
            party.step("normal")
            party.host.send("ask", what="hint")

    def fetch(round):
        return " ".join(fetch_everything(who, party, round) for who in (party.players[0], watcher))

    def cards_by_count(text):
        return sorted(card for card in re.findall(r'"(\w\w)["=]', text) if card in CARDS)

    play(12)
    in_round_one = fetch(1)
    party.catch_up()
    party.reconnect()
    sockets[0].append(party.host)
    sockets[None].append(watcher.join(party.code))
    party.play_until(lambda view: view["round"] == 2, "normal")
    before_round_two = fetch(2)
    play(12)
    party.host.do("end_match")
    after_the_end = fetch(2)

    for seat, (earlier, later) in sockets.items():
        later.catch_up()
        assert later.of_type("recap")
        oracle = Oracle(party, game, party.host.room["match"]["rules"], seat)
        assert oracle.leaks(earlier.received) == oracle.leaks(later.received) == set()
        # The same search does find another seat's hand.
        assert oracle.leaks(party.sockets[1].received)
    assert cards_by_count(in_round_one) == []
    assert cards_by_count(after_the_end) == cards_by_count(before_round_two)
    for text, round in ((in_round_one, 1), (after_the_end, 2)):
        for seed in (SEED, Chance(SEED, round).seed()):
            assert not any(each in text for each in spellings(seed))


@pytest.mark.parametrize("game", FACE_UP)
def test_a_shared_phone_is_sent_only_what_whoever_lifted_its_curtain_may_see(start_server, game):
    party = Party(start_server(seed=SEED), game, people=2, rules={"rounds": 3}, start=False)
    party.host.do("seat_name", key="cousin", name="Kunle")
    party.start()
    owner, aunt = party.players[0], party.sockets[1]
    # The first is handed round. The second is another tab of the same player's, left alone.
    phones, other_tab = [party.host], owner.join(party.code)
    # The frames, by who was holding the phone when they came. None is anybody at all.
    held = {0: [], 2: [], None: []}

    def send(holder, kind, **fields):
        phone = phones[-1]
        phone.catch_up()
        # What has come since their last message is theirs only if they still hold the phone.
        held[None if kind == "lift" else holder] += phone.received
        phone.received = [{"type": "as_of", "seq": phone.state["seq"]}]
        answer = phone.send(kind, **fields)
        held[holder] += phone.received
        phone.received = [{"type": "as_of", "seq": phone.state["seq"]}]
        return answer

    def play_turn(seat):
        send(seat, "lift", seat=seat)
        while phones[-1].seat == seat:
            assert send(seat, "ask", what="hint")["type"] == "ack"
            assert send(seat, "move", **phones[-1].next_move("normal"))["type"] == "ack"
            assert phones[-1].seat is None or seat in phones[-1].view["waiting_on"]

    turns = 0
    while aunt.view["round"] < 2 or turns % 12:
        seat, turns = aunt.view["waiting_on"][0], turns + 1
        if seat == aunt.seat:
            aunt.do("move", **aunt.next_move("normal"))
            continue
        if turns % 5 == 0:
            # The page is loaded again with a hand on show.
            send(seat, "lift", seat=seat)
            phones[-1].close()
            phones.append(owner.join(party.code))
        assert send(None, "ask", what="hint")["code"] == "curtain_down"
        play_turn(seat)
        aunt.catch_up()
        if aunt.view["round"] == 1 and turns in (7, 8):
            assert not set(re.findall(r'"(\w\w)["=]', fetch_everything(owner, party, 1))) & CARDS
    other_tab.do("end_match")

    oracles = {seat: Oracle(party, game, aunt.room["match"]["rules"], seat) for seat in held}
    assert len(phones) > 1
    assert oracles[None].leaks(other_tab.received) == set()
    for seat, frames in held.items():
        assert oracles[seat].leaks(frames) == set()
    # The same search does find a hand that is shown to the wrong cousin, or to both.
    assert oracles[0].leaks(held[2]) and oracles[2].leaks(held[0]) and oracles[None].leaks(held[0])


def test_a_match_that_ends_before_a_blind_call_never_shows_the_cut_card(server):
    party = Party(server, "conquer", people=2, rules={"blind_call": True, "base_card": True})
    party.step("normal")
    party.catch_up()
    assert party.host.view["phase"] == "call"
    fetched = fetch_everything(party.players[0], party, 1)
    party.host.do("end_match")
    party.catch_up()
    fetched += fetch_everything(party.players[0], party, 1)

    assert cards_in([party.sockets[seat].received for seat in (0, 1)]) == set()
    assert not set(re.findall(r'"(\w\w)["=]', fetched)) & CARDS
