"""Results that schema 0008 stored by seat are corrected as they are migrated.

results/ has four rooms as that release's server left them, and the rounds that it listed for each.
"""

from tests.harness.client import Player
from tests.ledger.oracle import check_player, check_room, check_winners, wholes
from tests.stored.make_dumps import FOLDER, restore
from tests.stored.test_dumps import CENTURY


def results(match):
    return {line["name"]: line["result"] for line in match.lines}


def test_stored_results_go_to_those_with_the_most_points(start_server, database_url):
    recorded = restore("0008", database_url, FOLDER.with_name("results"))
    server = start_server(database_url, timings={"idle_match": CENTURY})
    everyone = [Player.known(server, **each) for each in recorded["players"].values()]
    ada, rooms = everyone[0], recorded["rooms"]

    for name, code in rooms.items():
        parts = [part for match in wholes(ada, room=code) for part in match.parts]
        for part, before in zip(parts, recorded["parts"][name], strict=True):
            assert part.items() >= before.items()
            replay = ada.get(f"/api/matches/{part['id']}/rounds/{len(part['scores'])}")
            assert replay["steps"][-1]["view"]["scores"] == part["scores"]
        check_winners(ada, code)
        check_room(ada, code)
    for player in everyone:
        check_player(player)

    [handed_over] = wholes(ada, room=rooms["handed_over"])
    assert results(handed_over) == {"Bola": "won", "Ada": "lost", "Chidi": None}
    [evening] = wholes(ada, room=rooms["evening"])
    bots = {(line["name"], line["bot"], line["rounds"]) for line in evening.lines if line["bot"]}
    assert (len(evening.parts), bots) == (3, {("Ehoro", "easy", 3), ("Tota", "hard", 3)})
    [table] = check_room(ada, rooms["passed_on"])
    assert {each["name"]: each["matches"] for each in table["players"]} == {"Ada": 1, "Dayo": 1}

    going_on, practice = wholes(ada, room=rooms["interval"])
    assert (going_on.status, going_on.practice, practice.practice) == ("playing", False, True)
    socket = ada.join(rooms["interval"])
    socket.do("read")
    socket.until(lambda: socket.room["match"]["status"] == "playing")
    assert (socket.room["match"]["first_round"], socket.room["match"]["rules"]["rounds"]) == (2, 1)
