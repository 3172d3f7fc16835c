"""Quick ways to put matches into a history, through the socket."""

import time

from tests.harness.client import Player
from tests.harness.party import Party


def gather(players, game="elewenjewe", bots=(), turn_seconds=None, **rules):
    """A party of players who exist already, in a new room, with their first match started."""
    party = Party.__new__(Party)
    party.server, party.players = players[0].server, list(players)
    party.code = players[0].make_room(game, rules={"rounds": 1} | rules, turn_seconds=turn_seconds)
    party.sockets = [player.join(party.code) for player in players]
    for guest in party.sockets[1:]:
        guest.do("sit")
    for level in bots:
        party.host.do("add_bot", level=level)
    party.start()
    return party


def people(server, *names):
    return [Player(server, name) for name in names]


def abandon(party):
    """Ends the party's match before its first round is over. Returns its id."""
    party.host.do("end_match")
    party.catch_up()
    return party.match_id


def let_win(party, seat):
    """Finishes a match of Elewenjewe in which every other seat only trails."""
    while mover := party.on_turn():
        move = mover.next_move("normal")
        if mover.seat != seat and mover.view["phase"] == "play":
            move["move"] = {"type": "trail", "card": mover.view["hand"][0]}
        mover.do("move", **move)
        party.host.until(lambda: party.host.state["seq"] >= mover.state["seq"])


def items(player, path="/api/matches", **filters):
    """All that a lookup finds, over all its pages."""
    found, cursor = [], ""
    while cursor is not None:
        page = player.get(path, cursor=cursor, **filters)
        found += page["items"]
        cursor = page["next"]
    return found


def ids(player, **filters):
    return [match["id"] for match in items(player, **filters)]


def review_of(player, path, seat):
    """The finished review, and the progress that was reported before it."""
    progress, deadline = [], time.monotonic() + 120
    while (answer := player.request("GET", f"{path}/review?seat={seat}")).status_code == 202:
        assert time.monotonic() < deadline
        progress.append(answer.json()["progress"])
        time.sleep(0.15)
    return answer.raise_for_status().json(), progress


def refusal(answer):
    return answer.status_code, answer.json()["code"]
