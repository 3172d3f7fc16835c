"""Reads a tournament: its own rows, and its tables' scores from the ledger."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import case, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players
from app.ledger.members import Pass, passes_since
from app.ledger.tables import matches, rounds, scores
from app.platform.database import Database
from app.platform.errors import Refusal
from app.rooms.state.lobby import Fixture
from app.rooms.tables import rooms
from app.tournaments.planning import Seating
from app.tournaments.tables import tournament_stages, tournament_tables, tournaments
from app.tournaments.tournament import Stage, Table, Tournament
from engine.types import Json

_OVER = ("finished", "abandoned")
_KEPT_AS_STORED = (
    *("id", "room_id", "number", "format", "table_size", "stage_count", "real_cards"),
    *("settings", "acts", "created_at", "ended_at"),
)


@dataclass(frozen=True, slots=True)
class Heirs:
    """Whom people have become, by a merge or because the host passed their place on."""

    merged: dict[str, str]
    passes: list[Pass]
    # Deleted or banned.
    gone: set[str]

    def of(self, player: str, known_at: datetime) -> str:
        player = self.merged.get(player, player)
        for each in self.passes:
            if each.former == player and each.at >= known_at:
                player = each.heir
        return player

    def of_all(self, people: Iterable[str], known_at: datetime) -> list[str]:
        return list(dict.fromkeys(self.of(each, known_at) for each in people))


async def read_heirs(
    connection: AsyncConnection, room_id: int, since: datetime, ids: Iterable[str]
) -> Heirs:
    changed = select(*players.c["id", "merged_into"]).where(
        players.c.id.in_({*ids}), players.c.name.is_(None) | players.c.banned_at.is_not(None)
    )
    rows = (await connection.execute(changed)).all()
    return Heirs(
        merged={player: heir for player, heir in rows if heir},
        passes=await passes_since(connection, room_id, since),
        gone={player for player, heir in rows if not heir},
    )


async def latest_of(connection: AsyncConnection, room_id: int) -> str | None:
    ids = select(tournaments.c.id).filter_by(room_id=room_id).order_by(tournaments.c.number.desc())
    latest: str | None = await connection.scalar(ids.limit(1))
    return latest


async def is_under_way(database: Database, room_id: int) -> bool:
    async with database.read() as connection:
        latest = await latest_of(connection, room_id)
        return bool(latest and (await read_tournament(connection, latest)).status != "finished")


async def awaiting_a_stage(database: Database, codes: Collection[str], organiser: str) -> set[str]:
    """Of these rooms, those where every table is done and this organiser has a stage to seat."""
    unended = select(tournaments.c.id).join(rooms).where(tournaments.c.ended_at.is_(None))
    async with database.read() as connection:
        ids = (await connection.scalars(unended.where(rooms.c.code.in_(codes)))).all()
        found = [await read_tournament(connection, each) for each in ids]
    return {
        each.room_code
        for each in found
        if each.organiser == organiser and each.status == "playing" and each.stages[-1].done
    }


async def room_code_of(connection: AsyncConnection, tournament_id: str) -> str:
    query = select(rooms.c.code).join(tournaments).where(tournaments.c.id == tournament_id)
    if (code := await connection.scalar(query)) is None:
        raise Refusal.NO_SUCH_TOURNAMENT()
    return str(code)


async def read_tournament(connection: AsyncConnection, tournament_id: str) -> Tournament:
    """Under the ids that its people have now.

    It needs no transaction. A stage is read before its tables, and a table's status before its
    scores, so that whatever is stored meanwhile, what is there or done is whole.
    """
    head = select(tournaments, rooms.c.code, rooms.c.lobby).join_from(tournaments, rooms)
    row = (await connection.execute(head.where(tournaments.c.id == tournament_id))).one()
    seated = select(tournament_stages).filter_by(tournament_id=tournament_id).order_by("stage")
    stages = (await connection.execute(seated)).all()
    tables = await _read_tables(connection, tournament_id) if stages else {}
    removed = row.lobby["door"]["removed"]
    named = {row.organiser, *row.entrants, *removed}.union(
        *(stage.sitting_out for stage in stages),
        *({*table.players, *table.points} for each in tables.values() for table in each),
    )
    heirs = await read_heirs(connection, row.room_id, row.created_at, named)
    barred = heirs.gone | {heirs.merged.get(each, each) for each in removed}
    for stage in stages:
        for table in tables[stage.stage]:
            table.players = heirs.of_all(table.players, stage.seated_at)
            # A pass has rewritten the ledger already.
            for former in heirs.merged.keys() & table.points.keys():
                table.points[heirs.merged[former]] += table.points.pop(former)
    return Tournament(
        **{name: getattr(row, name) for name in _KEPT_AS_STORED},
        room_code=row.code,
        organiser=heirs.of(row.organiser, row.changed_at),
        entrants=[
            each for each in heirs.of_all(row.entrants, row.changed_at) if each not in barred
        ],
        plan=[Seating(*each) for each in row.plan],
        stages=[
            Stage(tables[each.stage], heirs.of_all(each.sitting_out, each.seated_at))
            for each in stages
        ],
    )


async def _read_tables(connection: AsyncConnection, tournament_id: str) -> dict[int, list[Table]]:
    ours = tournament_tables.c.tournament_id == tournament_id
    at_rooms = tournament_tables.join(rooms)
    match_id = func.coalesce(rooms.c.match_id, rooms.c.lobby[("pad", "match_id")].as_string())
    pad_lobby = case((tournament_tables.c.real_cards, rooms.c.lobby))
    listed = (
        select(tournament_tables, rooms.c.code, match_id.label("match_id"), matches.c.status)
        .add_columns(pad_lobby.label("lobby"))
        .select_from(at_rooms.outerjoin(matches, matches.c.id == match_id))
        .where(ours)
        .order_by(tournament_tables.c.number)
    )
    rows = (await connection.execute(listed)).all()
    same_round = (rounds.c.match_id == scores.c.match_id) & (rounds.c.round == scores.c.round)
    summed = (
        select(*scores.c["match_id", "participant"], func.sum(scores.c.points), func.count())
        .join_from(scores, rounds, same_round)
        .where(scores.c.match_id.in_([row.match_id for row in rows if row.match_id]))
        .where(~rounds.c.struck)
        .group_by(*scores.c["match_id", "participant"])
    )
    points: defaultdict[str, Counter[str]] = defaultdict(Counter)
    played: Counter[str] = Counter()
    for match, participant, total, count in map(list, await connection.execute(summed)):
        points[match][participant], played[match] = total, max(played[match], count)
    by_stage = defaultdict(list)
    for row in rows:
        stored = ("number", "room_id", "code", "players", "real_cards", "match_id")
        table = Table(
            **{name: getattr(row, name) for name in stored},
            rounds=played[row.match_id],
            points=points.get(row.match_id, Counter()),
        )
        # The ledger calls a match on the pad finished after every round.
        is_over = _is_decided(table, row.lobby) if row.real_cards else row.status in _OVER
        table.done = row.is_ended or is_over
        by_stage[row.stage].append(table)
    return by_stage


def _is_decided(table: Table, stored_lobby: Json) -> bool:
    left = stored_lobby["settings"]["rules"]["rounds"] - table.rounds
    return Fixture(**stored_lobby["fixture"]).is_decided(left, table.points.values())
