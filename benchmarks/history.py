"""How long history's lookups take on Postgres, by HTTP: python -m benchmarks.history

Two servers, one with a tenth of the other's matches, answer each request by turns.
"""

import asyncio
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Annotated, Any

import asyncpg
import orjson
import typer

from app.identity.players import hash_secret
from app.ledger.lookup import Key
from app.ledger.routes.matches import write_cursor
from app.ledger.summaries import Summaries
from app.ledger.writing import SUM_SITTINGS
from app.platform.codes import MATCH_ID_LENGTH, PLAYER_ID_LENGTH, ROOM_CODE_LENGTH
from app.platform.database import Database
from app.platform.user_text import search_key
from app.rooms.state.lobby import Lobby
from app.rooms.state.settings import Settings
from app.schema import metadata
from engine.games import GAMES
from tests.harness.postgres import Cluster
from tests.harness.server import Server

START = datetime(2024, 1, 1, tzinfo=UTC)
SYLLABLES = ("a", "ba", "de", "ge", "ku", "la", "mi", "nọ", "ṣe", "ti", "wá", "yo")
# The player who is measured, their regular friends, and one whom they met long ago.
ME, REGULARS, RARE = 0, range(1, 8), 8
# So many of their oldest matches, and no later one, are of the second game and with RARE.
OLD = 30
ROUNDS = 4
# A sitting lasts while so many matches are played on the whole site: five of them in room 0.
SITTING = 200
USUAL_GAME, RARE_GAME = GAMES
ROOM_NAMES = ("our table", "the family", None, None)
PERIODS = ("sitting", "season", "all")
LOBBIES = {game: Lobby.new("", Settings.chosen(game)) for game in GAMES}


def code(number: int, length: int) -> str:
    return f"{Random(number).getrandbits(4 * length):0{length}X}"


def player(number: int) -> str:
    return code(number, PLAYER_ID_LENGTH)


def begun(number: int) -> datetime:
    return START + timedelta(minutes=10 * number)


class World:
    """A player for every five matches. ME plays every twentieth: half of them with regulars in
    room 0, and half with strangers."""

    def __init__(self, matches: int) -> None:
        self.rows: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        self._now, self._matches = datetime.now(UTC), matches
        self._members: set[tuple[int, int]] = set()
        self._rng = rng = Random(matches)
        people, rooms = matches // 5, matches // 4
        for number in range(people):
            name = "".join(rng.choices(SYLLABLES, k=4)).title()
            name = {1: "Ọláolúwa", RARE: "Zewditu"}.get(number, name)
            names = {"name": name, "name_key": search_key(name)}
            self._add("players", id=player(number), created_at=START, **names)
        for number in (ME, RARE):
            token = hash_secret(f"token-{number}")
            self._add("tokens", hash=token, player_id=player(number), created_at=START)
        times = {"epoch_at": START, "created_at": START, "active_at": START}
        lobby = orjson.dumps(LOBBIES[USUAL_GAME].to_stored()).decode()
        for number in range(rooms):
            its_code = code(number, ROOM_CODE_LENGTH)
            about = {"code": its_code, "name_key": ROOM_NAMES[number % 4] if number else "friday"}
            self._add("rooms", id=number, epoch=0, lobby=lobby, **about, **times)
        for number in range(matches):
            room, game = rng.randrange(1, rooms), rng.choice(list(GAMES))
            seats = rng.sample(range(RARE + 1, people), rng.randint(2, 5))
            if number < 20 * OLD and number % 20 == 0:
                room, game, seats = 0, RARE_GAME, [ME, RARE, *rng.sample(REGULARS, 2)]
            elif number % 40 == 0:
                room, game, seats = 0, USUAL_GAME, [ME, *rng.sample(REGULARS, 3)]
            elif number % 20 == 0:
                game, seats = USUAL_GAME, [ME, *seats[1:]]
            self._add_match(number, room, game, seats)

    async def store(self, url: str) -> None:
        connection = await asyncpg.connect(url)
        # Checking a million foreign keys would take longer than all the rest.
        await connection.execute("SET session_replication_role = replica")
        for table in metadata.sorted_tables:
            if rows := self.rows[table.name]:
                records = [tuple(row.values()) for row in rows]
                await connection.copy_records_to_table(
                    table.name, records=records, columns=list(rows[0])
                )
        for statement in (str(SUM_SITTINGS.sql).replace(":room", "0"), "ANALYZE"):
            await connection.execute(statement)
        database, began = Database(url), time.perf_counter()
        await Summaries(database).make_marked()
        print(f"Summing up {self._matches:,} matches: {time.perf_counter() - began:.0f} s")
        await database.close()
        await connection.execute("VACUUM ANALYZE")
        await connection.close()

    def _add_match(self, number: int, room: int, game: str, people: list[int]) -> None:
        match_id = code(number, MATCH_ID_LENGTH)
        times = {"started_at": begun(number), "ended_at": begun(number + 1)}
        self._add(
            "matches", id=match_id, room_id=room, game=game, status="finished", stale=True, **times
        )
        rules = orjson.dumps(LOBBIES[game].settings.rules).decode()
        played = {
            "rules": rules,
            "rules_version": 1,
            "seed": bytes(32),
            "waiting": 0,
            "room_id": room,
            **times,
        }
        self._add("parts", id=match_id, match_id=match_id, first_seq=0, last_seq=1, **played)
        # The rooms play until now, so that the latest sitting is not over.
        ended_at = self._now - timedelta(minutes=self._matches - number)
        period = {"room_id": room, "season": 1, "sitting": 1 + number // SITTING}
        for round in range(1, ROUNDS + 1):
            key = {"match_id": match_id, "round": round}
            end = {"last_seq": number * ROUNDS + round, "ended_at": ended_at, "is_double": False}
            self._add("rounds", **key, part_id=match_id, **period, **end)
            for seat, person in enumerate(people):
                figures = {"points": self._rng.randrange(25), "penalty": 0}
                self._add("scores", **key, seat=seat, participant=player(person), **figures)
        for seat, person in enumerate(people):
            held = dict.fromkeys(("holder", "counts_for"), player(person))
            self._add("seatings", part_id=match_id, number=seat, seat=seat, round=0, **held)
            if (room, person) not in self._members:
                self._members.add((room, person))
                member = {"room_id": room, "player_id": player(person), "colour": seat}
                self._add("room_members", **member, joined_at=begun(number), seen_at=START)

    def _add(self, table: str, **row: Any) -> None:
        self.rows[table].append(row)


def lookups() -> dict[str, str]:
    room, match_id = code(0, ROOM_CODE_LENGTH), code(0, MATCH_ID_LENGTH)
    early = begun(60 * OLD)
    deep = f"cursor={write_cursor(Key(early, '0'))}"
    searches = {
        "my matches": "",
        "my matches, a last page": deep,
        "my usual game": f"game={USUAL_GAME}",
        "a game last played long ago": f"game={RARE_GAME}",
        "a regular opponent": f"opponent={player(1)}",
        "a regular opponent, a last page": f"opponent={player(1)}&{deep}",
        "an opponent last met long ago": f"opponent={player(RARE)}",
        "opponent and game": f"opponent={player(1)}&game={RARE_GAME}",
        "dates long ago": f"since={START.date()}&before={early.date()}",
        "a room": f"room={room}",
        "a room, a last page": f"room={room}&{deep}",
        "room and game": f"room={room}&game={RARE_GAME}",
        "room, opponent and game": f"room={room}&opponent={player(ME)}&game={RARE_GAME}",
        "search: a regular's name": "q=olaoluwa",
        "search: a name last met long ago": "q=zewditu",
        "search: one letter": "q=a",
        "search: one letter, a last page": f"q=a&{deep}",
        "search: a common part of names": "q=kula",
        "search: a name, in a room": f"q=zewditu&room={room}",
        "search: nobody's name": "q=nobody",
        "search: a room's code": f"q={room}",
        "search: a room's name": "q=friday",
        "search: a match's link": f"q=/m/{match_id}",
    }
    return {name: f"/api/matches?{query}" for name, query in searches.items()} | {
        "one match": f"/api/matches/{match_id}",
        "my record against bots": "/api/players/me/bots",
        "my standings": "/api/players/me/standings",
        "my friends": "/api/players/me/friends",
        "my friends, a last page": f"/api/players/me/friends?{deep}",
        "my rooms": "/api/players/me/rooms",
        "a room's standings": f"/api/rooms/{room}/standings",
        **{f"a room's tally: {each}": f"/api/rooms/{room}/tally?period={each}" for each in PERIODS},
    }


def timed(server: Server, path: str, as_player: int = ME, **body: Any) -> tuple[float, Any]:
    headers = {"Authorization": f"Bearer token-{as_player}"}
    began = time.perf_counter()
    answer = server.http.request(
        "POST" if body else "GET", path, headers=headers, json=body or None
    )
    return 1000 * (time.perf_counter() - began), answer.raise_for_status()


def measure(small: Server, large: Server, repeats: int) -> bool:
    times: defaultdict[tuple[str, Server], list[float]] = defaultdict(list)
    for _ in range(repeats):
        for name, path in lookups().items():
            for server in (small, large):
                times[name, server].append(timed(server, path)[0])
    print("| lookup | items | a tenth, ms | all, ms | ratio | 95th percentile, ms |")
    print("| --- " * 6 + "|")
    is_on_target = True
    for name, path in lookups().items():
        tenth, full = (statistics.median(times[name, server]) for server in (small, large))
        slow = statistics.quantiles(times[name, large], n=20)[-1]
        count = len(timed(large, path)[1].json().get("items", [1]))
        print(f"| {name} | {count} | {tenth:.1f} | {full:.1f} | {full / tenth:.2f} | {slow:.1f} |")
        is_on_target &= full < 50 and full <= 2 * tenth
    print(f"\nMy whole history as CSV: {timed(large, '/api/players/me/matches.csv')[0]:.0f} ms")
    whole_room = f"/api/rooms/{code(0, ROOM_CODE_LENGTH)}/tally.csv"
    print(f"My room's tally as CSV: {timed(large, whole_room)[0]:.0f} ms")
    link = timed(large, "/api/players/me/transfer", RARE, unused=None)[1].json()
    merging, _ = timed(large, "/api/passes/use", code=link["code"], merge=True)
    print(f"Merging it into another identity: {merging:.0f} ms")
    return is_on_target


def main(
    matches: Annotated[int, typer.Option(min=20_000)] = 100_000,
    repeats: Annotated[int, typer.Option(min=2)] = 60,
) -> None:
    """Fails if a median is 50 ms or more, or over twice that with a tenth of the data."""
    with Cluster() as cluster, ExitStack() as stack:
        small, large = (stack.enter_context(Server(cluster.new_database())) for _ in range(2))
        for server, size in ((small, matches // 10), (large, matches)):
            asyncio.run(World(size).store(server.database_url))
        is_on_target = measure(small, large, repeats)
    raise typer.Exit(not is_on_target)


if __name__ == "__main__":
    typer.run(main)
