"""What a live room writes. A `Change` is stored whole or not at all."""

import itertools
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any

import orjson
from sqlalchemy import BigInteger, Executable, ScalarSelect, bindparam, func, insert, select, update

from app import schema
from app.identity.tables import players
from app.ledger import crediting
from app.ledger.aggregates import ADD_PLAYER, OF_MATCH, SET_POINTS, SET_RESULT
from app.ledger.members import ADD_MEMBER, MOVE_MEMBER
from app.ledger.tables import match_players, match_seats, matches
from app.platform.clock import now
from app.rooms.store import chat
from app.rooms.store.rooms import Holder, Status, StoredMatch, lobby_columns
from app.rooms.tables import rooms
from engine.game import Result
from engine.types import Json

# As many as the journal's `waiting` has bits for.
_MOST_SEATS = 15


def _current_id(parameter: str) -> ScalarSelect[str]:
    """A player's id after any merge, which the room may not have heard of yet."""
    known = players.alias()
    current = func.coalesce(known.c.merged_into, known.c.id)
    return select(current).where(known.c.id == bindparam(parameter)).scalar_subquery()


class Statement:
    """SQL that a `Change` can hold. A commit runs statements in the order of their definition."""

    __slots__ = ("position", "sql")
    _positions = itertools.count()

    def __init__(self, sql: Executable) -> None:
        self.sql = sql
        self.position = next(self._positions)


# Keep a row's statement above those of the rows that refer to it. Each runs once for all the rooms
# in a commit, so each must always be given the same columns.

# Changes nothing, but a merge of this player either is over by then or waits for the commit.
_LOCK_PLAYER = Statement(
    update(players)
    .where(players.c.id == _current_id("player"))
    .values(created_at=players.c.created_at)
)
_ADD_MEMBER = Statement(ADD_MEMBER)
_LOCK_PLAYERS_OF_MATCH = Statement(
    update(players)
    .where(
        players.c.id.in_(select(match_players.c.player_id).filter_by(match_id=bindparam("match")))
    )
    .values(created_at=players.c.created_at)
)
_MOVE_MEMBER = Statement(MOVE_MEMBER)
_ADD_MATCH = Statement(insert(matches))
_ADD_SEAT = Statement(insert(match_seats).values(player_id=_current_id("player")))
_ADD_PLAYER = Statement(ADD_PLAYER)
_COUNT_MEETINGS = [Statement(sql) for sql in OF_MATCH.meetings]
_LAST_MOVE = (
    select(func.max(schema.journal.c.seq))
    .where(schema.journal.c.room_id == bindparam("room"))
    .scalar_subquery()
)
_ADD_HANDOVER = Statement(
    insert(schema.handovers).values(
        from_player_id=_current_id("former"),
        to_player_id=_current_id("player"),
        after_seq=func.coalesce(bindparam("moved", type_=BigInteger), _LAST_MOVE, 0),
    )
)
_SET_SEAT = Statement(
    update(match_seats)
    .where(match_seats.c.match_id == bindparam("match"), match_seats.c.seat == bindparam("place"))
    .values(player_id=_current_id("player"))
)
# A merge keeps one of two identities' seats. A room that has not heard may give them the other.
_SEAT_PLAYED = (
    select(func.min(match_seats.c.seat))
    .filter_by(match_id=match_players.c.match_id, player_id=match_players.c.player_id)
    .scalar_subquery()
)
_FOLLOW_SEATS = Statement(
    update(match_players)
    .where(match_players.c.match_id == bindparam("match"), match_players.c.seat != _SEAT_PLAYED)
    .values(seat=_SEAT_PLAYED)
)
ADD_MOVE = Statement(insert(schema.journal))
_ADD_SCORES = {seats: Statement(crediting.add_scores(seats)) for seats in range(1, _MOST_SEATS + 1)}
_SUM_ROUND = Statement(crediting.SUM_ROUND)
_END_MATCH = Statement(update(matches).where(matches.c.id == bindparam("match")))
_MARK_PRACTICE = Statement(update(matches).where(matches.c.id == bindparam("match")))
_SET_RESULT = Statement(SET_RESULT)
_COUNT_RESULTS = [Statement(sql) for sql in (SET_POINTS, *OF_MATCH.results)]
_ADD_ENTRY = Statement(crediting.ADD_ENTRY)
_PASS_LINE = [Statement(sql) for sql in crediting.PASS_LINE]
_ADD_CHAT_LINE = Statement(chat.ADD_LINE)
_DROP_OLD_CHAT = Statement(chat.DROP_OLD_LINES)
_FORGET_CHAT = Statement(chat.FORGET_SPEAKER)
_SET_LOBBY = Statement(update(rooms).where(rooms.c.id == bindparam("room")))
_TOUCH_ROOM = Statement(update(rooms).where(rooms.c.id == bindparam("room")))


class Change:
    __slots__ = ("epoch", "room_id", "rows")

    def __init__(self, room_id: int, epoch: int) -> None:
        self.room_id = room_id
        self.epoch = epoch
        self.rows: list[tuple[Statement, dict[str, Any]]] = []

    def set_lobby(self, lobby: Json, match_id: str | None) -> None:
        columns = lobby_columns(lobby)
        self._add(_SET_LOBBY, room=self.room_id, match_id=match_id, active_at=now(), **columns)

    def add_member(self, player_id: str, colour: int, at: datetime) -> None:
        self.lock_players([player_id])
        self._add(_ADD_MEMBER, room=self.room_id, player=player_id, colour=colour, at=at)

    def move_member(self, player_id: str, colour: int, at: datetime) -> None:
        self._add(_MOVE_MEMBER, room=self.room_id, player=player_id, colour=colour, joined_at=at)

    def add_chat_line(self, line: chat.ChatLine, oldest_kept: int) -> None:
        # Or the line could slip in just behind its speaker's deletion.
        self.lock_players([line.player_id])
        self._add(_ADD_CHAT_LINE, room=self.room_id, **line._asdict())
        self._add(_DROP_OLD_CHAT, room=self.room_id, oldest_kept=oldest_kept)

    def forget_chat_of(self, player_id: str) -> None:
        self._add(_FORGET_CHAT, room=self.room_id, player=player_id)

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
            with_bots=any(holder.bot for holder in match.holders),
            started_at=match.started_at,
            chain_id=match.chain_id,
            first_dealer=match.first_dealer,
        )
        for seat, (player_id, bot) in enumerate(match.holders):
            self._add(_ADD_SEAT, match_id=match.id, seat=seat, player=player_id, bot=bot)
        self.add_players(match.id, match.held)

    def add_players(self, match_id: str, seats: dict[str, int]) -> None:
        self.lock_players(seats)
        for player_id, seat in seats.items():
            self._add(_ADD_PLAYER, match=match_id, player=player_id, seat=seat)
        for statement in _COUNT_MEETINGS:
            self._add(statement, match=match_id)

    def lock_players(self, ids: Collection[str]) -> None:
        """Needed by whatever writes to their history."""
        for player_id in sorted(ids):
            self._add(_LOCK_PLAYER, player=player_id)

    def hand_over(
        self, match_id: str, number: int, round: int, seat: int, former: Holder, holder: Holder
    ) -> None:
        self._add(_SET_SEAT, match=match_id, place=seat, player=holder.player_id, bot=holder.bot)
        self._add(_FOLLOW_SEATS, match=match_id)
        self._add(
            _ADD_HANDOVER,
            match_id=match_id,
            number=number,
            round=round,
            seat=seat,
            former=former.player_id,
            from_bot=former.bot,
            player=holder.player_id,
            to_bot=holder.bot,
            room=self.room_id,
            # A move in this same change is not in the journal yet.
            moved=max((row["seq"] for sql, row in self.rows if sql is ADD_MOVE), default=None),
        )

    def add_move(
        self,
        seq: int,
        seat: int,
        move: Json,
        stand_in: bool,
        waiting: Collection[int] | None = None,
    ) -> None:
        """`waiting` are the seats that the match now waits for."""
        self._add(
            ADD_MOVE,
            room_id=self.room_id,
            seq=seq,
            seat=seat,
            move=orjson.dumps(move).decode(),
            stand_in=stand_in,
            waiting=None if waiting is None else sum(1 << each for each in waiting),
        )

    def score_round(
        self, match_id: str, round: int, seq: int, result: Result, totals: Sequence[int]
    ) -> None:
        at = now()
        self._add(_LOCK_PLAYERS_OF_MATCH, match=match_id)
        figures = {"score": result.scores, "total": totals, "penalty": result.penalties}
        self._add(
            _ADD_SCORES[len(totals)],
            room=self.room_id,
            at=at,
            long_ago=at - crediting.SITTING_GAP,
            match=match_id,
            round=round,
            is_double=result.double,
            last_seq=seq,
            **{
                f"{name}_{seat}": figure
                for name, by_seat in figures.items()
                for seat, figure in enumerate(by_seat)
            },
        )
        self._add(_SUM_ROUND, match=match_id, round=round)
        self._add(_TOUCH_ROOM, room=self.room_id, active_at=at)

    def end_match(self, match_id: str, status: Status, seq: int, winners: list[int]) -> None:
        self._add(
            _END_MATCH, match=match_id, status=status, last_seq=seq, winners=winners, ended_at=now()
        )

    def mark_practice(self, match_id: str) -> None:
        self._add(_MARK_PRACTICE, match=match_id, practice=True)

    def count_results(self, match_id: str, totals: Sequence[int], winners: list[int]) -> None:
        for seat, total in enumerate(totals):
            self._add(_SET_RESULT, match=match_id, seat=seat, total=total, won=seat in winners)
        for statement in _COUNT_RESULTS:
            self._add(statement, match=match_id)

    def start_season(self, key: str, by: str) -> None:
        """Like an adjustment, it is stored once however often its `key` is used."""
        self._add_entry("season", key, by, seasons_on=1)

    def adjust(self, key: str, by: str, game: str, player_id: str, points: int, note: str) -> None:
        self._add_entry(
            "adjustment", key, by, game=game, player=player_id, points=points, note=note
        )

    def pass_line(self, former: str, heir: str, by: str) -> None:
        """All that counts for `former` in this room counts for `heir`, and its tally says so."""
        self._add_entry("pass", secrets.token_hex(16), by, player=heir, former=former)
        for statement in _PASS_LINE:
            self._add(statement, room=self.room_id, former=former, heir=heir)

    def _add_entry(self, kind: str, key: str, by: str, **details: object) -> None:
        row: Json = dict.fromkeys(("player", "former", "game", "points", "note"))
        row |= {"seasons_on": 0, "room": self.room_id, "at": now(), "by": by, **details}
        self.lock_players({row[name] for name in ("by", "player", "former")} - {None})
        self._add(_ADD_ENTRY, kind=kind, key=key, **row)

    def _add(self, statement: Statement, /, **row: Any) -> None:
        self.rows.append((statement, row))


def rows_by_statement(changes: Iterable[Change]) -> list[tuple[Statement, list[Json]]]:
    """What one commit has to run, in order."""
    rows: defaultdict[Statement, list[Json]] = defaultdict(list)
    for change in changes:
        for statement, row in change.rows:
            rows[statement].append(row)
    return sorted(rows.items(), key=lambda pair: pair[0].position)
