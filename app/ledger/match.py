"""A match by participant: whom each round counts for, and who has won.

The engine knows only seats. Every screen, export and summary takes its figures from here.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

import engine
from app.ledger.participants import person
from engine.types import Json

Status: TypeAlias = Literal["playing", "finished", "abandoned"]
Result: TypeAlias = Literal["won", "lost", "replaced"]


class Seating(NamedTuple):
    seat: int
    holder: str
    # The holder, unless a host has passed their place on.
    counts_for: str
    # The part's round and that round's next move, from 1. The round is 0 for the first line-up.
    round: int = 0
    move: int | None = None


class Score(NamedTuple):
    participant: str
    points: int
    penalty: int


class Round(NamedTuple):
    last_seq: int
    is_double: bool
    # By seat, or with real cards in order of play from the dealer.
    scores: list[Score]


@dataclass(slots=True)
class Line:
    """What one participant has from a match, or from a part of one."""

    participant: str
    # The last that they had.
    seat: int
    # By round. None for one that they had no part in.
    scores: list[int | None]
    penalties: list[int]
    doubles: int = 0
    # The people who sat for it.
    played_by: list[str] = field(default_factory=list)
    # Another person has taken their seat over.
    is_replaced: bool = False
    result: Result | None = None

    @property
    def points(self) -> int:
        return sum(filter(None, self.scores))

    @property
    def totals(self) -> list[int]:
        """After each round."""
        return list(accumulate(score or 0 for score in self.scores))

    @property
    def rounds(self) -> int:
        return len(self.scores) - self.scores.count(None)


@dataclass(slots=True)
class Part:
    """What the engine plays. An open table begins another whenever its line-up changes."""

    id: str
    rules: Json
    rules_version: int
    seed: bytes = field(repr=False)
    first_dealer: int | None
    room_id: int
    first_seq: int
    last_seq: int | None
    started_at: datetime
    ended_at: datetime | None
    seatings: list[Seating] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)

    @property
    def holders(self) -> list[str]:
        """Who plays each seat, or played it at the end."""
        return list({each.seat: each.holder for each in self.seatings}.values())

    @property
    def handovers(self) -> list[Seating]:
        return [each for each in self.seatings if each.round]

    @property
    def held(self) -> dict[str, int]:
        """The seat of everyone who has had one, and so has seen its cards.

        Two identities that were merged have the lowest that they play, or else the last they left.
        """
        holders: dict[int, str] = {}
        held = {}
        for each in self.seatings:
            held[holders.get(each.seat, each.holder)] = each.seat
            holders[each.seat] = each.holder
        held |= {holder: seat for seat, holder in reversed(holders.items())}
        return {holder: seat for holder, seat in held.items() if person(holder)}

    def seats_seen(self, round: int) -> dict[str, set[int]]:
        """By person, in that round. Only someone who has merged two identities has seen two."""
        at_start = {each.seat: each for each in self.seatings if each.round < round}
        seen: dict[str, set[int]] = {}
        for each in (*at_start.values(), *(s for s in self.seatings if s.round == round)):
            if person(each.holder):
                seen.setdefault(each.holder, set()).add(each.seat)
        return seen

    @property
    def credited(self) -> list[str]:
        """Whom each seat plays for: its last person, so that leaving it to a bot dodges no loss."""
        taken = (each for each in self.seatings if not each.round or person(each.holder))
        return list({each.seat: each.counts_for for each in taken}.values())

    @property
    def bounds(self) -> list[int]:
        """The seq before the first round, then that of each finished round's last move."""
        return [self.first_seq, *(each.last_seq for each in self.rounds)]

    def sole_player(self, round: int, seat: int) -> str | None:
        """The person who had a seat all through a round, if one did."""
        holders: set[str] = set()
        for each in self.seatings:
            if each.seat == seat and each.round <= round:
                if each.round < round or each.move == 1:
                    holders.clear()
                holders.add(each.holder)
        return person(holders.pop()) if len(holders) == 1 else None

    def begin(self, game: str) -> engine.Match:
        """The engine's match before its first move."""
        players, version, dealer = len(self.holders), self.rules_version, self.first_dealer
        return engine.Match.start(
            game, players, self.rules, self.seed, version=version, dealer=dealer
        )


@dataclass(slots=True)
class Match:
    id: str
    room_id: int
    game: str
    status: Status
    practice: bool
    started_at: datetime
    ended_at: datetime | None
    real_cards: bool = False
    parts: list[Part] = field(default_factory=list)

    @property
    def rounds(self) -> list[Round]:
        return [each for part in self.parts for each in part.rounds]

    @property
    def people(self) -> set[str]:
        """Everyone who has sat in it, or for whom it counts."""
        seatings = (each for part in self.parts for each in part.seatings)
        return {who for s in seatings for who in (s.holder, s.counts_for) if person(who)}

    @property
    def with_bots(self) -> bool:
        """A bot had a seat of its own, and was not only playing on for someone."""
        return any(not (s.round or person(s.holder)) for part in self.parts for s in part.seatings)

    def first_round(self, part: Part) -> int:
        return 1 + sum(len(each.rounds) for each in self.parts if each.first_seq < part.first_seq)

    def status_of(self, part: Part) -> Status:
        if part.last_seq is None:
            return "playing"
        return "abandoned" if self.status == "abandoned" and part is self.parts[-1] else "finished"

    def lines(self) -> list[Line]:
        """Most points first. Once it is finished, everyone who played a round has a result."""
        lines = lines_of(self.parts)
        played = [line for line in lines if line.rounds and self.status == "finished"]
        for line in played:
            beaten: Result = "replaced" if line.is_replaced else "lost"
            line.result = "won" if line.points == played[0].points else beaten
        return lines

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        """`heir` gives the id that a player has now."""
        for part in self.parts:
            part.seatings = [each._replace(holder=heir(each.holder)) for each in part.seatings]
        self.recredit(heir)

    def recredit(self, heir: Callable[[str], str]) -> None:
        """What counted for each participant counts for their heir."""
        for part in self.parts:
            part.seatings = [s._replace(counts_for=heir(s.counts_for)) for s in part.seatings]
            for each in part.rounds:
                each.scores[:] = [s._replace(participant=heir(s.participant)) for s in each.scores]


def lines_of(parts: Sequence[Part]) -> list[Line]:
    """Most points first, and last those who have no round. They have no results."""
    count, number = sum(len(part.rounds) for part in parts), 0
    found: dict[str, Line] = {}

    def line_of(participant: str, seat: int) -> Line:
        if participant not in found:
            found[participant] = Line(participant, seat, [None] * count, [0] * count)
        found[participant].seat = seat
        return found[participant]

    for part in parts:
        for each in part.rounds:
            for seat, (participant, points, penalty) in enumerate(each.scores):
                line = line_of(participant, seat)
                line.scores[number] = (line.scores[number] or 0) + points
                line.penalties[number] += penalty
                line.doubles += each.is_double and points > 0
            number += 1
        for seating in part.seatings:
            if person(seating.holder):
                line = line_of(seating.counts_for, seating.seat)
                line.is_replaced = True
                if seating.holder not in line.played_by:
                    line.played_by.append(seating.holder)
        held = part.held
        for seat, participant in enumerate(part.credited):
            line_of(participant, held.get(participant, seat)).is_replaced = False
    return sorted(found.values(), key=lambda line: (not line.rounds, -line.points, line.seat))


def own_lines(lines: Sequence[Line]) -> dict[str, Line]:
    """By who sat. Someone who came back after their place was passed on has sat for two."""
    own = {line.participant: line for line in lines if line.participant in line.played_by}
    return {each: line for line in lines for each in line.played_by} | own
