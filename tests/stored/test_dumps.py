"""A database from each release migrates to this release, and loses nothing."""

from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from app.platform.database import Database
from app.platform.database.migrate import migrate
from app.schema import metadata
from tests.harness.client import Socket
from tests.harness.sql import run
from tests.stored.make_dumps import NEWEST, VERSIONS, restore

CENTURY = 100 * 365 * 24 * 3600


def known_part(answer, recorded):
    """The answer without the fields that later releases have added."""
    if isinstance(answer, dict) and isinstance(recorded, dict):
        return {key: known_part(answer[key], recorded[key]) for key in answer.keys() & recorded}
    if isinstance(answer, list) and isinstance(recorded, list) and len(answer) == len(recorded):
        return list(map(known_part, answer, recorded))
    return answer


def differences(connection):
    # Alembic does not compare primary keys.
    keys = [
        table.name
        for table in metadata.sorted_tables
        if inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
        != table.primary_key.columns.keys()
    ]
    return compare_metadata(MigrationContext.configure(connection), metadata) + keys


def test_the_newest_schema_has_its_dumps():
    assert NEWEST in VERSIONS, "Run: python -m tests.stored.make_dumps"


@pytest.mark.parametrize("version", [None, *VERSIONS])
def test_the_migrations_and_the_models_agree(database_url, version):
    async def migrate_and_compare():
        database = Database(database_url, deadline=60)
        try:
            await migrate(database)
            async with database.read() as connection:
                return await connection.run_sync(differences)
        finally:
            await database.close()

    if version is not None:
        restore(version, database_url)
    assert run(migrate_and_compare()) == []


@pytest.mark.parametrize("version", VERSIONS)
def test_a_dump_gives_the_same_answers_and_plays_on(start_server, database_url, version):
    recorded = restore(version, database_url)
    server = start_server(database_url, timings={"idle_match": CENTURY})
    ada = SimpleNamespace(headers={"Authorization": f"Bearer {recorded['token']}"})

    def get(path):
        return server.http.get(path, headers=ada.headers).raise_for_status().json()

    answers = {path: get(path) for path in recorded["answers"]}
    assert known_part(answers, recorded["answers"]) == recorded["answers"]

    on_screen = [each for each in answers["/api/matches"]["items"] if not each.get("real_cards")]
    finished = [match for match in on_screen if match["scores"]]
    assert len(finished) > 1
    for match in finished:
        replay = get(f"/api/matches/{match['id']}/rounds/{len(match['scores'])}")
        assert replay["steps"][-1]["view"]["scores"] == match["scores"]

    live = recorded["live"]
    # Asked before anyone connects, so the migration alone has made them members.
    [mine] = [r for r in get("/api/players/me/memberships")["items"] if r["code"] == live["code"]]
    people = [("Ọláolúwa", 1)] if version == "0001" else [("Ọláolúwa", 1), ("Latecomer", 2)]
    assert [(each["name"], each["colour"]) for each in mine["people"]] == people
    socket = Socket(ada, live["code"], server)
    socket.until(lambda: socket.state)
    assert (socket.state["seq"], known_part(socket.view, live["view"])) == (
        live["seq"],
        live["view"],
    )
    assert mine["your_turn"] == (socket.seat in socket.view["waiting_on"])
    socket.do("end_match")
    socket.do("remove", player_id=socket.room["seats"][1]["id"])
    socket.do("add_bot", level="easy")
    socket.do("start", without_offline=True)
    assert get("/api/matches")["items"][0]["id"] == socket.room["match_id"]
    assert server.http.post("/api/passes/use", json={"code": recorded["recovery_code"]}).is_success
    # New rows must not collide with the restored ones.
    assert server.http.post("/api/rooms", json={"game": finished[0]["game"]}).status_code == 201
