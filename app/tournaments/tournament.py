"""A tournament, and all that follows from its seatings and its tables' scores. It is pure."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from app.tournaments.planning import Seating
from engine.types import Json

Format: TypeAlias = Literal["league", "knockout"]
Status: TypeAlias = Literal["open", "playing", "finished"]

_SITTING_OUT = Fraction(1, 2)


@dataclass(slots=True, kw_only=True)
class Table:
    number: int
    room_id: int
    code: str
    players: list[str]
    real_cards: bool = False
    match_id: str | None = None
    rounds: int = 0
    points: Counter[str] = field(default_factory=Counter)
    done: bool = False

    def share(self, player: str) -> Fraction:
        """Of the others at the table, those whom they finished above. A tie counts as half."""
        mine = self.points[player]
        others = [self.points[each] for each in self.players if each != player]
        halves = sum((mine > theirs) + (mine >= theirs) for theirs in others)
        return Fraction(halves, 2 * len(others)) if others and self.rounds else Fraction(0)

    def best_of(self, eligible: set[str]) -> list[str]:
        """Several only if the table was ended while they were level."""
        left = [each for each in self.players if each in eligible]
        most = max((self.points[each] for each in left), default=0)
        return [each for each in left if self.points[each] == most]


@dataclass(slots=True)
class Stage:
    tables: list[Table]
    sitting_out: list[str]

    @property
    def done(self) -> bool:
        return all(table.done for table in self.tables)

    @property
    def is_one_table(self) -> bool:
        return len(self.tables) == 1 and not self.sitting_out

    @property
    def seating(self) -> Seating:
        return Seating([table.players for table in self.tables], self.sitting_out)

    def table_of(self, player: str) -> Table | None:
        return next((table for table in self.tables if player in table.players), None)


class Standing(NamedTuple):
    id: str
    place: int
    share: Fraction
    points: int
    # The last stage that they were in, from 1.
    reached: int


@dataclass(slots=True, kw_only=True)
class Tournament:
    id: str
    room_id: int
    format: Format
    table_size: int
    stage_count: int | None
    organiser: str
    created_at: datetime
    room_code: str = ""
    number: int = 1
    real_cards: bool = False
    settings: Json | None = None
    plan: list[Seating] = field(default_factory=list)
    acts: list[Json] = field(default_factory=list)
    ended_at: datetime | None = None
    # Those who have not withdrawn, in order of entry.
    entrants: list[str] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)

    @property
    def status(self) -> Status:
        if self.ended_at is not None:
            return "finished"
        if not self.stages:
            return "open"
        if self.format == "league":
            is_last = len(self.stages) == self.stage_count
        else:
            is_last = self.stages[-1].is_one_table or len(self.contenders) < 2
        return "finished" if is_last and self.stages[-1].done else "playing"

    @property
    def contenders(self) -> list[str]:
        """Those whom the next stage would seat."""
        if self.format == "league" or not self.stages:
            return self.entrants
        last, entered = self.stages[-1], {*self.entrants}
        through = {*last.sitting_out}.union(*(table.best_of(entered) for table in last.tables))
        return [each for each in self.entrants if each in through]

    @property
    def champions(self) -> list[str]:
        has_played = any(table.rounds for stage in self.stages for table in stage.tables)
        is_decided = self.status == "finished" and has_played
        return [each.id for each in self.ranking() if each.place == 1] if is_decided else []

    def ranking(self) -> list[Standing]:
        """Those who are level share a place. A table counts once it is done."""
        shares = dict.fromkeys(self.entrants, Fraction(0))
        points: Counter[str] = Counter()
        latest: dict[str, tuple[int, Fraction]] = {}
        for number, stage in enumerate(self.stages, 1):
            gained = dict.fromkeys(stage.sitting_out, _SITTING_OUT * stage.done)
            for table in stage.tables:
                for player in table.players:
                    gained[player] = table.share(player) * table.done
                    points[player] += table.points[player] * table.done
            for player, share in gained.items():
                shares[player] = shares.get(player, 0) + share
                latest[player] = number, share
        is_knockout = self.format == "knockout"
        goes_on = is_knockout and self.stages and self.stages[-1].done
        through = {*self.contenders} if goes_on and not self.stages[-1].is_one_table else set()

        def merit(player: str) -> tuple[Fraction | int, ...]:
            run = (player in through, *latest.get(player, (0, 0))) if is_knockout else ()
            return *run, shares[player], points[player]

        places: dict[tuple[Fraction | int, ...], int] = {}
        return [
            Standing(
                each,
                places.setdefault(merit(each), place),
                shares[each],
                points[each],
                latest.get(each, (0,))[0],
            )
            for place, each in enumerate(sorted(shares, key=merit, reverse=True), 1)
        ]
