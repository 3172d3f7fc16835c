"""Fills a new SQLite file with a very long match, and with players who have thousands."""

from dataclasses import dataclass
from random import Random

from sqlalchemy import text

from app.identity.players import create_player
from app.ledger.aggregates import tallies
from app.ledger.crediting import sum_rounds
from app.platform.clock import now
from app.platform.database import Database
from app.platform.database.migrate import migrate
from app.platform.journal.changes import Change
from app.platform.journal.writer import Writer
from app.rooms.state.lobby import Lobby, Seat
from app.rooms.store.rooms import Holder, StoredMatch, create_room, room_with_code
from engine import Match
from engine.games import GAMES

MATCHES_EACH, MOVES_A_ROUND = 5000, 800
_NUMBERS = f"""WITH RECURSIVE
    n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {MATCHES_EACH}),
    four(k) AS (VALUES (0), (1), (2), (3))"""
_ID, _AT = ":room || '-' || i", "datetime('2024-01-01', i || ' hours') || '.000000'"
_WHO = "json_extract(:people, '$[' || k || ']')"
_HISTORY = (
    f"""INSERT INTO matches (id, room_id, game, rules, rules_version, seed, status, first_seq,
        winners, with_bots, started_at, ended_at)
    SELECT {_ID}, :room, 'elewenjewe', '{{}}', 1, x'00', 'finished', 0, '[0]', 0, {_AT}, {_AT}
    FROM n""",
    f"INSERT INTO match_seats (match_id, seat, player_id) SELECT {_ID}, k, {_WHO} FROM n, four",
    f"""INSERT INTO match_players (match_id, player_id, seat, room_id, game, started_at, total,
        won, doubles, points)
    SELECT {_ID}, {_WHO}, k, :room, 'elewenjewe', {_AT}, 16 - 4 * k, k = 0, 0, 16 - 4 * k
    FROM n, four""",
    f"""INSERT INTO round_scores (match_id, round, seat, score, total, penalty, is_double,
        last_seq, player_id, room_id, season, sitting, ended_at)
    SELECT {_ID}, r + 1, k, 4 - k, (4 - k) * (r + 1), 0, 0, 0, {_WHO}, :room, 1, 1 + i / 5, {_AT}
    FROM n, four, (SELECT k AS r FROM four)""",
)


@dataclass(frozen=True)
class Histories:
    long_room: str
    long_match: str
    moves: int
    # The tokens of players who have MATCHES_EACH matches.
    veterans: list[str]


async def store_histories(url: str) -> Histories:
    database = Database(url, 120)
    await migrate(database)
    veterans = [token for _ in range(3) for token in await _store_veterans(database)]
    async with database.write() as connection:
        everything = tallies("true", "true", "true")
        for statement in (*everything.meetings, *everything.results, sum_rounds("true")):
            await connection.execute(statement)
    histories = Histories(*await _store_long_match(database), veterans[:10])
    await database.close()
    return histories


async def _new_room(database: Database, lobby: Lobby) -> tuple[str, int]:
    row = await room_with_code(database, await create_room(database, lobby.to_stored()))
    assert row is not None
    return row.code, row.id


async def _store_veterans(database: Database) -> list[str]:
    people = [await create_player(database, f"Veteran {seat}") for seat in range(4)]
    ids = [player.id for player, _ in people]
    _, room = await _new_room(database, Lobby.new(ids[0], "elewenjewe", None, None, hints=True))
    async with database.write() as connection:
        for statement in _HISTORY:
            values = {"room": room, "people": str(ids).replace("'", '"')}
            await connection.execute(text(f"{_NUMBERS} {statement}"), values)
    return [token for _, token in people]


async def _store_long_match(database: Database) -> tuple[str, str, int]:
    """Twenty rounds of Conquer, in each of which both players only draw and throw for a while."""
    ids = [(await create_player(database, name))[0].id for name in ("Ada", "Bisi")]
    lobby = Lobby.new(ids[0], "conquer", {"rounds": 20}, None, hints=True)
    lobby = lobby.with_seats(tuple(Seat(player_id=each) for each in ids))
    code, room = await _new_room(database, lobby)
    game, rng = GAMES["conquer"], Random(0)
    stored = StoredMatch(
        *("A" * 16, game.id, lobby.rules, game.version, bytes(32), "playing", 1, None, now()),
        holders=[Holder(each) for each in ids],
        held={each: seat for seat, each in enumerate(ids)},
        handovers=0,
        moves=[],
    )
    match, change = Match.start(game.id, 2, stored.rules, stored.seed), Change(room, 0)
    change.start_match(stored)
    change.set_lobby(lobby.to_stored(), stored.id)
    seq = began = stored.first_seq
    while match.waiting_on:
        seat, round = match.waiting_on[0], match.round
        if seq - began < MOVES_A_ROUND and match.phase == "draw":
            move = {"type": "draw"}
        elif seq - began < MOVES_A_ROUND and match.phase == "discard":
            move = {"type": "discard", "card": rng.choice(match.view(seat)["hand"])}
        else:
            move = game.bots["normal"](match.sight(seat), rng)
        outcome, seq = match.play(seat, move), seq + 1
        change.add_move(seq, seat, outcome.move, False, match.waiting_on)
        if outcome.result is not None:
            change.score_round(stored.id, round, seq, outcome.result, match.totals)
            began = seq
    change.end_match(stored.id, "finished", seq, match.winners)
    await Writer(database).store(change)
    return code, stored.id, seq - stored.first_seq
