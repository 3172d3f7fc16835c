"""What a live room writes. A `Change` is stored whole or not at all."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import orjson
from sqlalchemy import Executable, bindparam, insert, update

from app.store import tables
from app.store.rooms import Holder, Status, StoredMatch
from app.store.tables import match_seats, matches, now, rooms
from engine.game import Result
from engine.phrases import Json

_ADD_MATCH = insert(matches)
_ADD_SEAT = insert(match_seats)
_ADD_PLAYER = insert(tables.match_players)
_ADD_HANDOVER = insert(tables.handovers)
_SET_SEAT = update(match_seats).where(
    match_seats.c.match_id == bindparam("match"), match_seats.c.seat == bindparam("place")
)
ADD_MOVE = insert(tables.journal)
_ADD_SCORE = insert(tables.round_scores)
_END_MATCH = update(matches).where(matches.c.id == bindparam("match"))
# Each is one statement for all the rooms in a batch, so each keeps to one set of columns.
_SET_LOBBY = update(rooms).where(rooms.c.id == bindparam("room"))
_TOUCH_ROOM = update(rooms).where(rooms.c.id == bindparam("room"))

# The order in which a batch runs them: a row comes before those that refer to it.
STATEMENTS: tuple[Executable, ...] = (
    _ADD_MATCH,
    _ADD_SEAT,
    _ADD_PLAYER,
    _ADD_HANDOVER,
    _SET_SEAT,
    ADD_MOVE,
    _ADD_SCORE,
    _END_MATCH,
    _SET_LOBBY,
    _TOUCH_ROOM,
)


class Change:
    __slots__ = ("epoch", "room_id", "rows")

    def __init__(self, room_id: int, epoch: int) -> None:
        self.room_id = room_id
        self.epoch = epoch
        self.rows: list[tuple[Executable, dict[str, Any]]] = []

    def set_lobby(self, lobby: Json, match_id: str | None) -> None:
        self._add(_SET_LOBBY, room=self.room_id, lobby=lobby, match_id=match_id, active_at=now())

    def start_match(self, match: StoredMatch) -> None:
        self._add(
            _ADD_MATCH,
            id=match.id,
            room_id=self.room_id,
            game=match.game,
            rules=match.rules,
            rules_version=match.rules_version,
            seed=match.seed,
            status=match.status,
            first_seq=match.first_seq,
            winners=[],
            started_at=match.started_at,
        )
        for seat, holder in enumerate(match.holders):
            self._add(_ADD_SEAT, match_id=match.id, seat=seat, **holder._asdict())
            if holder.player_id is not None:
                self.add_player(match.id, match.started_at, seat, holder.player_id)

    def add_player(self, match_id: str, started_at: datetime, seat: int, player_id: str) -> None:
        self._add(
            _ADD_PLAYER, match_id=match_id, player_id=player_id, seat=seat, started_at=started_at
        )

    def hand_over(
        self, match_id: str, number: int, round: int, seat: int, former: Holder, holder: Holder
    ) -> None:
        self._add(_SET_SEAT, match=match_id, place=seat, **holder._asdict())
        self._add(
            _ADD_HANDOVER,
            match_id=match_id,
            number=number,
            round=round,
            seat=seat,
            from_player_id=former.player_id,
            from_bot=former.bot,
            to_player_id=holder.player_id,
            to_bot=holder.bot,
        )

    def add_move(self, seq: int, seat: int, move: Json, stand_in: bool) -> None:
        text = orjson.dumps(move).decode()
        self._add(ADD_MOVE, room_id=self.room_id, seq=seq, seat=seat, move=text, stand_in=stand_in)

    def score_round(
        self, match_id: str, round: int, seq: int, result: Result, totals: Sequence[int]
    ) -> None:
        for seat, total in enumerate(totals):
            self._add(
                _ADD_SCORE,
                match_id=match_id,
                round=round,
                seat=seat,
                score=result.scores[seat],
                total=total,
                penalty=result.penalties[seat],
                is_double=result.double,
                last_seq=seq,
            )
        self._add(_TOUCH_ROOM, room=self.room_id, active_at=now())

    def end_match(self, match_id: str, status: Status, seq: int, winners: list[int]) -> None:
        self._add(
            _END_MATCH, match=match_id, status=status, last_seq=seq, winners=winners, ended_at=now()
        )

    def _add(self, statement: Executable, /, **row: Any) -> None:
        self.rows.append((statement, row))
