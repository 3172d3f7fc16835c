"""Grouped commits and epochs, on both databases."""

import asyncio
from contextlib import asynccontextmanager

import asyncpg
import pytest
from prometheus_client import REGISTRY
from sqlalchemy import text

from app.identity.players import create_player
from app.platform.database import Database, Unavailable
from app.platform.database.migrate import migrate
from app.platform.journal.changes import Change, Statement
from app.platform.journal.epochs import RoomBusy, RoomLost, claim_room
from app.platform.journal.writer import Writer
from app.rooms.state.lobby import Lobby
from app.rooms.state.settings import Settings
from app.rooms.store.rooms import create_room, room_with_code
from tests.harness.sql import query, run


@asynccontextmanager
async def claimed_rooms(url, count):
    database = Database(url)
    try:
        await migrate(database)
        host, _ = await create_player(database, "Ada")
        codes = [
            await create_room(database, Lobby.new(host.id, Settings.chosen("conquer")).to_stored())
            for _ in range(count)
        ]
        ids = [(await room_with_code(database, code)).id for code in codes]
        for room_id in ids:
            await claim_room(database, room_id)
        yield database, ids
    finally:
        await database.close()


def moves(room_id, *seqs, epoch=1):
    change = Change(room_id, epoch)
    for seq in seqs:
        change.add_move(seq, 0, {"type": "draw"}, stand_in=False)
    return change


async def outcomes(database, *changes):
    writer = Writer(database)
    stored = await asyncio.gather(*map(writer.store, changes), return_exceptions=True)
    return [failure and type(failure) for failure in stored]


def journal(url):
    return query(url, "SELECT room_id, seq FROM journal ORDER BY 1, 2")


def test_waiting_rooms_share_one_commit(database_url):
    def commits():
        return REGISTRY.get_sample_value("kaadi_commit_seconds_count")

    async def scenario():
        async with claimed_rooms(database_url, 20) as (database, ids):
            return await outcomes(database, *(moves(room_id, 1) for room_id in ids))

    before = commits()
    assert run(scenario()) == [None] * 20
    assert commits() == before + 1
    assert len(journal(database_url)) == 20


def test_one_rooms_bad_row_fails_its_whole_change_and_no_other(database_url):
    async def scenario():
        async with claimed_rooms(database_url, 3) as (database, _):
            return await outcomes(database, moves(1, 1), moves(2, 1, 2, 2), moves(3, 1))

    assert run(scenario()) == [None, Unavailable, None]
    assert journal(database_url) == [(1, 1), (3, 1)]


def test_a_statement_that_the_writer_has_never_heard_of_is_run(sqlite_url):
    change = moves(1, 1)
    change.rows.insert(0, (Statement(text("UPDATE journal SET seq = :seq")), {"seq": 7}))

    async def scenario():
        async with claimed_rooms(sqlite_url, 1) as (database, _):
            return await outcomes(database, change)

    assert run(scenario()) == [None]
    # It was defined after the statement that adds a move, so it ran after it.
    assert journal(sqlite_url) == [(1, 7)]


def test_a_value_that_the_database_refuses_is_not_logged(postgres_url, caplog):
    change = Change(1, 1)
    change.add_move(1, "QS KH", {}, stand_in=False)

    async def scenario():
        async with claimed_rooms(postgres_url, 1) as (database, _):
            return await outcomes(database, change)

    assert run(scenario()) == [Unavailable]
    assert "A write failed: a value was refused" in caplog.text
    assert "QS KH" not in caplog.text


def test_a_former_owner_writes_nothing_and_cannot_take_the_room_back(database_url):
    async def scenario():
        async with claimed_rooms(database_url, 2) as (database, _):
            assert (await claim_room(database, 1)).epoch == 2
            with pytest.raises(RoomLost):
                await claim_room(database, 1, held=1)
            return await outcomes(database, moves(1, 1), moves(2, 1))

    assert run(scenario()) == [RoomLost, None]
    assert journal(database_url) == [(2, 1)]


def test_a_room_that_is_being_claimed_holds_up_no_other(postgres_url):
    async def scenario():
        async with claimed_rooms(postgres_url, 2) as (database, _):
            claimer = await asyncpg.connect(postgres_url)
            await claimer.execute("BEGIN; UPDATE rooms SET epoch = 2 WHERE id = 1")
            try:
                return await outcomes(database, moves(1, 1), moves(2, 1))
            finally:
                await claimer.close()

    assert run(scenario()) == [RoomBusy, None]
    assert journal(postgres_url) == [(2, 1)]
