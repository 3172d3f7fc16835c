"""Fills a new SQLite file with a very long match, and with players who have thousands."""

from dataclasses import dataclass, replace
from itertools import islice, product
from random import Random

from sqlalchemy import text

from app.identity.players import create_player
from app.ledger import writing
from app.ledger.match import Part, Seating
from app.ledger.members import add_member
from app.ledger.participants import bot_id
from app.ledger.summaries import Summaries, summary
from app.platform.database import Database
from app.platform.database.migrate import migrate
from app.platform.journal.changes import Change
from app.platform.journal.writer import Writer
from app.rooms.state.lobby import Lobby, Seat
from app.rooms.state.settings import Settings
from app.rooms.store.rooms import create_room, room_with_code, set_lobby
from engine.games import GAMES

MATCHES_EACH, MOVES_A_ROUND, SPELLINGS = 5000, 800, 300
_NUMBERS = f"""WITH RECURSIVE
    n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {MATCHES_EACH}),
    four(k) AS (VALUES (0), (1), (2), (3))"""
_ID, _AT = ":room || '-' || i", "datetime('2024-01-01', i || ' hours') || '.000000'"
_WHO = "json_extract(:people, '$[' || k || ']')"
_HISTORY = (
    f"""INSERT INTO room_members (room_id, player_id, colour, joined_at, seen_at)
    SELECT :room, {_WHO}, k, {_AT}, {_AT} FROM n, four WHERE i = 1 AND k > 0""",
    f"""INSERT INTO matches (id, room_id, game, status, started_at, ended_at, stale)
    SELECT {_ID}, :room, 'elewenjewe', 'finished', {_AT}, {_AT}, 1 FROM n""",
    f"""INSERT INTO parts (id, match_id, rules, rules_version, seed, first_seq, last_seq, waiting,
        room_id, started_at, ended_at)
    SELECT {_ID}, {_ID}, '{{}}', 1, x'00', 0, 0, 0, :room, {_AT}, {_AT} FROM n""",
    f"""INSERT INTO seatings (part_id, number, seat, holder, counts_for, round)
    SELECT {_ID}, k, k, {_WHO}, {_WHO}, 0 FROM n, four""",
    f"""INSERT INTO rounds (match_id, round, part_id, last_seq, is_double, room_id, season, sitting,
        ended_at)
    SELECT {_ID}, k + 1, {_ID}, 0, 0, :room, 1, 1 + i / 5, {_AT} FROM n, four""",
    f"""INSERT INTO scores (match_id, round, seat, participant, points, penalty)
    SELECT {_ID}, r + 1, k, {_WHO}, 4 - k, 0 FROM n, four, (SELECT k AS r FROM four)""",
)


@dataclass(frozen=True)
class Histories:
    long_room: str
    long_match: str
    moves: int
    # The tokens of players who have MATCHES_EACH matches.
    veterans: list[str]
    # A room whose members spell one name in SPELLINGS ways, and a match against hard bots.
    namesakes_room: str
    hard_match: str


async def store_histories(url: str) -> Histories:
    database = Database(url, 120)
    await migrate(database)
    veterans = [token for _ in range(3) for token in await _store_veterans(database)]
    await Summaries(database).make_marked()
    ids = [(await create_player(database, name))[0].id for name in ("Ada", "Bisi")]
    long = await _store_match(database, "A" * 16, ids, rounds=20, dawdling=MOVES_A_ROUND)
    bots = [bot_id("hard", character) for character in range(3)]
    _, hard, _ = await _store_match(database, "B" * 16, [ids[0], *bots], rounds=1, dawdling=0)
    histories = Histories(*long, veterans[:10], await _store_namesakes(database), hard)
    await database.close()
    return histories


async def _new_room(database: Database, lobby: Lobby) -> tuple[str, int]:
    row = await room_with_code(database, await create_room(database, lobby.to_stored()))
    assert row is not None
    return row.code, row.id


async def _store_veterans(database: Database) -> list[str]:
    people = [await create_player(database, f"Veteran {seat}") for seat in range(4)]
    ids = [player.id for player, _ in people]
    _, room = await _new_room(database, Lobby.new(ids[0], Settings.chosen("elewenjewe")))
    async with database.write() as connection:
        for statement in _HISTORY:
            values = {"room": room, "people": str(ids).replace("'", '"')}
            await connection.execute(text(f"{_NUMBERS} {statement}"), values)
        await connection.execute(writing.SUM_SITTINGS.sql, {"room": room})
    return [token for _, token in people]


async def _store_namesakes(database: Database) -> str:
    spellings = islice(product(*zip("oluwaseun", "OLUWASEUN", strict=True)), SPELLINGS)
    ids = [(await create_player(database, "".join(each)))[0].id for each in spellings]
    code, room = await _new_room(database, Lobby.new(ids[0], Settings.chosen("elewenjewe")))
    change = Change(room, 0)
    for each in ids:
        add_member(change, each, 0, database.now())
    await Writer(database).store(change)
    return code


async def _store_match(
    database: Database, match_id: str, ids: list[str], *, rounds: int, dawdling: int
) -> tuple[str, str, int]:
    """Conquer. For the first `dawdling` moves of each round, the players only draw and throw."""
    lobby = Lobby.new(ids[0], Settings.chosen("conquer", {"rounds": rounds}))
    seats = tuple(map(Seat.of, ids))
    lobby = replace(lobby, seating=lobby.seating.with_seats(seats))
    code, room = await _new_room(database, lobby)
    game, rng, change, now = GAMES["conquer"], Random(0), Change(room, 0), database.now()
    part = Part(
        match_id, lobby.settings.rules, game.version, bytes(32), None, room, 1, None, now, None
    )
    part.seatings = [Seating(seat, each, each) for seat, each in enumerate(ids)]
    match, record = (
        part.begin(game.id),
        writing.begin_match(change, change.room_id, part.id, game.id, now),
    )
    writing.begin_part(change, record, part, match.waiting_on)
    set_lobby(change, lobby.to_stored(), part.id, now)
    seq = began = part.first_seq
    while match.waiting_on:
        seat = match.waiting_on[0]
        if seq - began < dawdling and match.phase == "draw":
            move = {"type": "draw"}
        elif seq - began < dawdling and match.phase == "discard":
            move = {"type": "discard", "card": rng.choice(match.view(seat)["hand"])}
        else:
            move = game.bots["normal"](match.sight(seat), rng)
        outcome, seq = match.play(seat, move), seq + 1
        change.add_move(seq, seat, outcome.move, False, match.waiting_on)
        if outcome.result is not None:
            writing.score_round(change, record, seq, outcome.result, now)
            began = seq
    writing.end_part(change, part, seq, now)
    writing.end_match(change, record, now)
    change.rows += summary(record)
    await Writer(database).store(change)
    return code, part.id, seq - part.first_seq
