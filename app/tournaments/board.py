"""A tournament as people are shown it, and a room's champions."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.ledger.members import rosters_of
from app.ledger.participants import Participant, Roster
from app.tournaments.organising import ActKind
from app.tournaments.reading import read_heirs, read_tournament
from app.tournaments.tables import tournaments
from app.tournaments.tournament import Format, Stage, Status, Tournament

_LISTED = 50


class BoardTable(BaseModel):
    number: int
    code: str = Field(description="That of a room socket.")
    players: list[str] = Field(description="The first deals first.")
    points: list[int] = Field(description="By player.")
    rounds: int = Field(description="How many have been finished.")
    done: bool
    real_cards: bool
    match_id: str | None = Field(description="Null until it has begun.")


class BoardStage(BaseModel):
    tables: list[BoardTable]
    sitting_out: list[str]


class Ranked(Participant):
    place: int = Field(description="From 1. Those who are level share one.")
    share: float = Field(description="The sum of the shares of their tables that they beat.")
    points: int
    reached: int = Field(description="The last stage that they were in.")
    entered: bool = Field(description="False once they have withdrawn.")


class Act(BaseModel):
    kind: ActKind
    by: str | None = Field(description="The name of whoever did it.")
    player: str | None = Field(description="The name of whomever it was done to.")
    stage: int
    table: int | None
    at: datetime


class Board(BaseModel):
    id: str
    format: Format
    status: Status
    table_size: int
    stage_count: int | None = Field(description="Null for a knock-out.")
    organiser: Participant
    stages: list[BoardStage]
    ranking: list[Ranked]
    contenders: list[str] = Field(description="Those whom the next stage would seat.")
    champions: list[str]
    acts: list[Act] = Field(description="The latest things that the organiser did, oldest first.")


class Honour(BaseModel):
    id: str
    format: Format
    created_at: datetime
    champions: list[Participant] = Field(description="Empty unless it has been won.")


async def read_board(connection: AsyncConnection, tournament_id: str) -> Board:
    tournament = await read_tournament(connection, tournament_id)
    roster = (await rosters_of(connection, [tournament.room_id]))[tournament.room_id]
    named = {act[role] for act in tournament.acts for role in ("by", "player")} - {None}
    heirs = await read_heirs(connection, tournament.room_id, tournament.created_at, named)

    def label(player: str | None) -> str | None:
        return player and roster.persona(heirs.merged.get(player, player)).name

    same = ("id", "format", "status", "table_size", "stage_count", "contenders", "champions")
    return Board(
        **{name: getattr(tournament, name) for name in same},
        organiser=Participant(**roster.shown(tournament.organiser)),
        stages=[_stage(each) for each in tournament.stages],
        ranking=_ranking(tournament, roster),
        acts=[
            Act(**act | {"by": label(act["by"]), "player": label(act["player"])})
            for act in tournament.acts
        ],
    )


async def read_honours(connection: AsyncConnection, room_id: int) -> list[Honour]:
    """The latest first."""
    listed = select(*tournaments.c["id", "format", "created_at", "ended_at", "champions"])
    listed = listed.filter_by(room_id=room_id).order_by(tournaments.c.number.desc())
    if not (rows := (await connection.execute(listed.limit(_LISTED))).all()):
        return []
    roster = (await rosters_of(connection, [room_id]))[room_id]
    named = [each for row in rows for each in row.champions or ()]
    heirs = await read_heirs(connection, room_id, rows[-1].created_at, named)
    honours = []
    for row in rows:
        if row.champions is None:
            ids = (await read_tournament(connection, row.id)).champions
        else:
            ids = heirs.of_all(row.champions, row.ended_at)
        champions = [Participant(**roster.shown(each)) for each in ids]
        honours.append(Honour(**row._asdict() | {"champions": champions}))
    return honours


def _stage(stage: Stage) -> BoardStage:
    same = BoardTable.model_fields.keys() - {"points"}
    tables = [
        BoardTable(
            **{name: getattr(table, name) for name in same},
            points=[table.points[each] for each in table.players],
        )
        for table in stage.tables
    ]
    return BoardStage(tables=tables, sitting_out=stage.sitting_out)


def _ranking(tournament: Tournament, roster: Roster) -> list[Ranked]:
    entered = {*tournament.entrants}
    return [
        Ranked(
            **roster.shown(each.id),
            place=each.place,
            share=round(float(each.share), 3),
            points=each.points,
            reached=each.reached,
            entered=each.id in entered,
        )
        for each in tournament.ranking()
    ]
