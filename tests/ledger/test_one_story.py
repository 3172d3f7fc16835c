"""After a random evening, every route, page, export and picture tells the same story."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.harness.client import Player
from tests.harness.effort import effort
from tests.harness.memory import MemoryServer
from tests.ledger.oracle import check_player, check_room, check_winners
from tests.rooms.crowd import Crowd
from tests.stored.make_dumps import NEWEST


@pytest.mark.parametrize("seed", range(100, 100 + effort(3, slow=200)))
def test_one_winner_and_one_count_of_matches_everywhere(start_server, sqlite_url, seed):
    with MemoryServer(seed=seed) as memory:
        crowd = Crowd(memory, Random(seed))
        for _ in range(200):
            crowd.do_anything()
        crowd.poll()
        crowd.get_a_round_played()
        crowd.send(crowd.room["host"], "end_match")
        crowd.poll()
        with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as file:
            memory.database.file.backup(file)
            file.execute(f"CREATE TABLE alembic_version AS SELECT '{NEWEST}' AS version_num")

    server = start_server()
    # The room may have ended up private, and any of the others may have been removed from it.
    member = Player.known(server, crowd.watcher.id, crowd.watcher.token)
    check_winners(member, crowd.code)
    check_room(member, crowd.code)
    for each in crowd.living.values():
        check_player(Player.known(server, each.id, each.token))
