"""kill -9 under play."""

import time
from random import uniform

from tests.harness.crowd import Crowd
from tests.harness.effort import effort
from tests.harness.party import Party

KILLS = effort(3, slow=50)
ROOMS = effort(6, slow=20)


def test_kills_lose_no_move_and_repeat_none(start_server, database_url):
    server = start_server(database_url)
    with Crowd(server, ROOMS) as crowd:
        for _ in range(KILLS):
            crowd.wait_for_a_move_in_every_room()
            time.sleep(uniform(0, 0.3))
            server.kill()
            server.start()
        crowd.finish()
    print(f"{KILLS} kills, {ROOMS} rooms, {crowd.audit()} acknowledged moves")


def test_the_clock_starts_again_with_a_full_turn(start_server):
    server = start_server()
    party = Party(server, turn_seconds=600)
    party.step()
    server.kill()
    # Longer than the second allowed below.
    time.sleep(1.1)
    server.start()

    state = party.players[0].join(party.code).state

    assert state["ms_total"] == 600_000
    assert state["ms_left"] > 599_000
