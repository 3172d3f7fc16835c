"""Matches as anyone with their id may see them: no seed, no move and no room.

The API lists each part of an open table's match by itself, and gives the whole as its `evening`.
"""

from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate

from pydantic import BaseModel, Field

from app.ledger.match import Line, Match, Part, Result, Score, Status, lines_of
from app.ledger.participants import Participant, Roster, person
from engine.games import rules_to_show
from engine.types import Json


class SeatedPlayer(Participant):
    seat: int


class Handover(BaseModel):
    round: int
    move: int | None = Field(
        description="The first move of that round to be made after it, from 1. Null if unknown."
    )
    seat: int
    former: Participant
    successor: Participant


class MatchLine(Participant):
    seat: int = Field(description="The last that they had.")
    points: int
    rounds: int
    scores: list[int | None] = Field(description="By round. Null for one that they did not play.")
    totals: list[int] = Field(description="Their points after each round.")
    penalties: list[int] = Field(description="By round. Already taken off the scores.")
    result: Result | None = Field(
        description="Over the whole evening, if there is one. Null until the match is finished, "
        "and for someone who has no round."
    )
    played_by: list[str] = Field(
        description="The ids of those who played it: its own, unless a host has passed it on."
    )


class EveningPart(BaseModel):
    id: str
    first_round: int = Field(description="The number of its first round in the evening.")
    rounds: int = Field(description="Those that were finished.")


class Evening(BaseModel):
    id: str = Field(description="That of its first match.")
    started_at: datetime
    playing: bool
    status: Status
    doubles: list[bool]
    matches: list[EveningPart] = Field(description="In the order that they were played.")
    handovers: list[Handover] = Field(description="With its rounds numbered straight through.")
    lines: list[MatchLine] = Field(description="Over all its matches, most points first.")


class MatchRecord(BaseModel):
    id: str
    game: str
    rules: Json
    status: Status
    players: list[SeatedPlayer] = Field(description="Who holds each seat, or held it at the end.")
    scores: list[list[int]] = Field(description="By finished round, then by seat.")
    totals: list[int]
    winners: list[int] = Field(description="The seats with the most points. `lines` say who won.")
    running_totals: list[list[int]]
    penalties: list[list[int]] = Field(description="Already taken off the scores.")
    doubles: list[bool] = Field(description="By round: whether it was a double game.")
    counted_for: list[list[str | None]] = Field(
        description="By finished round, then by seat: a player's id, or null for a bot's own seat."
    )
    lines: list[MatchLine] = Field(description="The match by person, most points first.")
    handovers: list[Handover]
    evening: Evening | None = Field(description="The whole match, if this is one part of it.")
    with_bots: bool = Field(description="A bot had a seat of its own.")
    practice: bool = Field(description="A move was taken back, so it is in no tally or standings.")
    real_cards: bool = Field(description="It was scored on the pad, and so has no replay.")
    started_at: datetime
    ended_at: datetime | None


def shown_line(line: Line, roster: Roster) -> Json:
    """The fields of a `MatchLine`."""
    figures = ("seat", "points", "rounds", "scores", "totals", "penalties", "result", "played_by")
    return roster.shown(line.participant) | {name: getattr(line, name) for name in figures}


@dataclass(frozen=True, slots=True)
class Found:
    """A part that was looked up, with its match and the people of its room."""

    match: Match
    part: Part
    roster: Roster

    def record(self) -> MatchRecord:
        match, part, roster = self.match, self.part, self.roster
        whole = match.lines()
        lines, evening = whole, None
        if len(match.parts) > 1 or (part.ended_at and not match.ended_at):
            lines, evening = lines_of([part]), self._evening(whole)
            results = {line.participant: line.result for line in whole}
            for line in lines:
                line.result = results[line.participant]
        status = match.status_of(part)
        return MatchRecord(
            id=part.id,
            game=match.game,
            rules=rules_to_show(match.game, part.rules_version, part.rules),
            status=status,
            players=[{"seat": n} | roster.shown(each) for n, each in enumerate(part.holders)],
            **_by_seat(part, _seated(match, part), is_decided=status == "finished"),
            lines=[shown_line(line, roster) for line in lines],
            handovers=self._handovers(part),
            evening=evening,
            with_bots=match.with_bots,
            practice=match.practice,
            real_cards=match.real_cards,
            started_at=part.started_at,
            ended_at=part.ended_at,
        )

    def _evening(self, lines: list[Line]) -> Evening:
        match = self.match
        return Evening(
            id=match.id,
            started_at=match.started_at,
            playing=match.status == "playing",
            status=match.status,
            doubles=[each.is_double for each in match.rounds],
            matches=[
                EveningPart(
                    id=part.id, first_round=match.first_round(part), rounds=len(part.rounds)
                )
                for part in match.parts
            ],
            handovers=[
                each | {"round": each["round"] + match.first_round(part) - 1}
                for part in match.parts
                for each in self._handovers(part)
            ],
            lines=[shown_line(line, self.roster) for line in lines],
        )

    def _handovers(self, part: Part) -> list[Json]:
        holders: dict[int, str] = {}
        found, shown = [], self.roster.shown
        for seat, holder, _, round, move in part.seatings:
            if round:
                people = {"former": shown(holders[seat]), "successor": shown(holder)}
                found.append({"round": round, "move": move, "seat": seat} | people)
            holders[seat] = holder
        return found


def _seated(match: Match, part: Part) -> list[list[Score]]:
    """Each round's scores by seat. With real cards, whoever sat a round out has an empty one."""
    if not match.real_cards:
        return [each.scores for each in part.rounds]
    seats, table = part.credited, []
    for each in part.rounds:
        row = [Score("", 0, 0)] * len(seats)
        for who, points, penalty in each.scores:
            had = row[seats.index(who)]
            row[seats.index(who)] = Score(who, had.points + points, had.penalty + penalty)
        table.append(row)
    return table


def _by_seat(part: Part, seated: list[list[Score]], *, is_decided: bool) -> Json:
    scores = [[score.points for score in each] for each in seated]
    running = list(accumulate(scores, lambda sums, row: list(map(int.__add__, sums, row))))
    totals = running[-1] if running else [0] * len(part.holders)
    best = max(totals) if is_decided and running else None
    return {
        "scores": scores,
        "running_totals": running,
        "totals": totals,
        "winners": [seat for seat, total in enumerate(totals) if total == best],
        "counted_for": [[person(s.participant) or None for s in each] for each in seated],
        "penalties": [[score.penalty for score in each] for each in seated],
        "doubles": [each.is_double for each in part.rounds],
    }
