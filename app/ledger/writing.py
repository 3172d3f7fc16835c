"""What a live room adds to the ledger. Each changes the match in memory, and notes its rows."""

import secrets
from bisect import insort
from collections.abc import Collection
from dataclasses import asdict
from datetime import datetime, timedelta

from sqlalchemy import BigInteger, Integer, bindparam, delete, insert, text, update

from app.ledger.entries import Entered, Place
from app.ledger.match import Match, Part, Round, Score, Seating
from app.ledger.tables import matches, parts, rounds, scores, seatings, tally_entries
from app.platform.database.columns import Moment
from app.platform.journal.changes import Change, Statement, as_bits
from engine.game import Result

# This long without a finished round ends a sitting.
SITTING_GAP = timedelta(hours=6)

_ROOM, _AT = bindparam("room", type_=BigInteger), bindparam("at", type_=Moment)
_SEASON = "(SELECT coalesce(max(season), 1) FROM tally_entries WHERE room_id = :room)"
_FORMER = "(SELECT id FROM players WHERE id = :former OR merged_into = :former)"
_MATCHES = "(SELECT id FROM matches WHERE room_id = :room)"
_SEATED = f"counts_for IN {_FORMER} AND part_id IN (SELECT id FROM parts WHERE match_id"

_ADD_MATCH = Statement(insert(matches))
_SET_MATCH = Statement(update(matches).filter_by(id=bindparam("match")))
_ADD_PART = Statement(insert(parts))
_ADD_SEATING = Statement(insert(seatings))
_ADD_ROUND = Statement(
    text(f"""
    INSERT INTO rounds (match_id, round, part_id, last_seq, is_double, room_id, ended_at, season,
        sitting)
    VALUES (:match, :round, :part, :last_seq, :is_double, :room, :at, {_SEASON}, coalesce((
        SELECT sitting + CASE WHEN ended_at <= :long_ago THEN 1 ELSE 0 END FROM rounds
        WHERE room_id = :room ORDER BY sitting DESC, ended_at DESC LIMIT 1), 1))
    """).bindparams(_ROOM, _AT, bindparam("long_ago", type_=Moment))
)
_ADD_SCORE = Statement(insert(scores))
_END_PART = Statement(update(parts).filter_by(id=bindparam("part")))
_DROP_SEATINGS = Statement(delete(seatings).filter_by(part_id=bindparam("part")))
_DROP_PART = Statement(delete(parts).filter_by(id=bindparam("part")))
_DROP_MATCH = Statement(delete(matches).filter_by(id=bindparam("match")))
_DROP_MOVES = Statement(text("DELETE FROM journal WHERE room_id = :room AND seq > :seq"))
_ADD_ENTRY = Statement(
    text(f"""
    INSERT INTO tally_entries (room_id, key, kind, season, entered_at, entered_by,
        player_id, former_id, game, points, note, match_id, round)
    VALUES (:room, :key, :kind, coalesce(:season, {_SEASON} + :seasons_on), :at, :by, :player,
        :former, :game, :points, :note, :match, :round)
    ON CONFLICT DO NOTHING""").bindparams(_ROOM, _AT, bindparam("season", type_=Integer))
)
_STRIKE_ENTRY = Statement(
    update(tally_entries).filter_by(room_id=bindparam("room"), key=bindparam("entry"))
)
_STRIKE_ROUND = Statement(
    update(rounds).filter_by(match_id=bindparam("match"), round=bindparam("number"))
)
# It may arrive days late, and then falls in the first sitting that was not over when it was played.
_ADD_REAL_ROUND = Statement(
    text("""
    INSERT INTO rounds (match_id, round, part_id, last_seq, is_double, room_id, ended_at, season,
        sitting)
    VALUES (:match, :round, :match, :last_seq, :is_double, :room, :at, :season, coalesce(
        (SELECT min(sitting) FROM rounds WHERE room_id = :room AND ended_at > :long_ago),
        (SELECT max(sitting) + 1 FROM rounds WHERE room_id = :room), 1))
    """).bindparams(_ROOM, _AT, bindparam("long_ago", type_=Moment))
)
_ADD_REAL_SCORE = Statement(insert(scores))
# A name with no device has no history of its own to keep.
_PASS_NAME = Statement(
    text(f"""UPDATE seatings SET holder = :heir WHERE holder = :former
        AND part_id IN (SELECT id FROM parts WHERE match_id IN {_MATCHES})""")
)
# Before the rest, so that no table of the room's can credit the former player behind them.
_RELOAD_TABLES = Statement(
    text(f"""UPDATE rooms SET epoch = epoch + 1, epoch_at = :at WHERE parent_id = :room
        AND NOT EXISTS (SELECT 1 FROM matches WHERE id = rooms.match_id AND status <> 'playing')
        AND (EXISTS (SELECT 1 FROM room_members WHERE room_id = rooms.id AND player_id IN {_FORMER})
            OR EXISTS (SELECT 1 FROM seatings WHERE {_SEATED} = rooms.match_id)))
    """).bindparams(_AT)
)
_PASS_PLACE = [
    Statement(text(sql))
    for sql in (
        f"""UPDATE matches SET stale = true WHERE room_id = :room
            AND EXISTS (SELECT 1 FROM seatings WHERE {_SEATED} = matches.id))""",
        f"UPDATE seatings SET counts_for = :heir WHERE {_SEATED} IN {_MATCHES})",
        f"""UPDATE scores SET participant = :heir
            WHERE participant IN {_FORMER} AND match_id IN {_MATCHES}""",
        f"""UPDATE tally_entries SET player_id = :heir
            WHERE room_id = :room AND kind = 'adjustment' AND player_id IN {_FORMER}""",
    )
]
# The tally reads whatever follows the last sum from the ledger, so sums go only from the end.
_FORGET_ALL_SUMS = Statement(text("DELETE FROM sitting_sums WHERE room_id = :room"))
_FORGET_SUMS = Statement(
    text("""DELETE FROM sitting_sums WHERE room_id = :room
        AND sitting >= (SELECT min(sitting) FROM rounds WHERE match_id = :match)""")
)
SUM_SITTINGS = Statement(
    text("""
    INSERT INTO sitting_sums (room_id, sitting, season, game, participant, points, rounds)
    SELECT rounds.room_id, sitting, season, game, participant, sum(points), count(*)
    FROM rounds JOIN scores USING (match_id, round) JOIN matches ON matches.id = match_id
    WHERE rounds.room_id = :room AND NOT practice AND NOT struck
        AND sitting > (SELECT coalesce(max(sitting), 0) FROM sitting_sums WHERE room_id = :room)
        AND sitting < (SELECT max(sitting) FROM rounds WHERE room_id = :room)
    GROUP BY 1, 2, 3, 4, 5""")
)


def begin_match(
    change: Change, room_id: int, match_id: str, game: str, at: datetime, real_cards: bool = False
) -> Match:
    """`room_id` is the room in whose ledger it goes."""
    match = Match(match_id, room_id, game, "playing", False, at, None, real_cards)
    change.add(
        _ADD_MATCH, **{name: each for name, each in asdict(match).items() if name != "parts"}
    )
    # A room's sums have one writer. Its tables could race each other, or a place being passed.
    if room_id == change.room_id:
        change.add(SUM_SITTINGS, room=room_id)
    return match


def begin_part(change: Change, match: Match, part: Part, waiting: Collection[int]) -> None:
    """It takes the place of a part in which no round was played."""
    if match.parts and not match.parts[-1].rounds:
        _drop_part(change, match.parts.pop())
    match.parts.append(part)
    row = {name: each for name, each in asdict(part).items() if name in parts.c}
    change.add(_ADD_PART, **row, match_id=match.id, waiting=as_bits(waiting))
    for number, seating in enumerate(part.seatings):
        change.add(_ADD_SEATING, part_id=part.id, number=number, **seating._asdict())


def drop_match(change: Change, match: Match) -> None:
    """For the room's latest, if it has no round. The next is to begin in the same change."""
    _drop_part(change, match.parts[0])
    change.add(_DROP_MOVES, room=change.room_id, seq=match.parts[0].first_seq)
    change.add(_DROP_MATCH, match=match.id)


def take_seat(change: Change, part: Part, seating: Seating) -> None:
    change.add(_ADD_SEATING, part_id=part.id, number=len(part.seatings), **seating._asdict())
    part.seatings.append(seating)


def score_round(change: Change, match: Match, seq: int, result: Result, at: datetime) -> None:
    part = match.parts[-1]
    credited = list(map(Score, part.credited, result.scores, result.penalties))
    part.rounds.append(Round(seq, result.double, credited))
    number, when = len(match.rounds), {"at": at, "long_ago": at - SITTING_GAP}
    place = {"room": match.room_id, "match": match.id, "round": number, "part": part.id}
    change.add(_ADD_ROUND, **place, **when, last_seq=seq, is_double=result.double)
    for seat, score in enumerate(credited):
        change.add(_ADD_SCORE, match_id=match.id, round=number, seat=seat, **score._asdict())


def end_part(change: Change, part: Part, seq: int, at: datetime) -> None:
    part.last_seq, part.ended_at = seq, at
    change.add(_END_PART, part=part.id, last_seq=seq, ended_at=at)


def end_match(change: Change, match: Match, at: datetime) -> None:
    """With no finished round it is abandoned."""
    match.status, match.ended_at = "finished" if match.rounds else "abandoned", at
    _set_match(change, match)


def mark_practice(change: Change, match: Match) -> None:
    match.practice = True
    _set_match(change, match)
    change.add(_FORGET_SUMS, room=match.room_id, match=match.id)


def start_season(change: Change, key: str, by: str, at: datetime) -> None:
    _add_entry(change, "season", key, by, at, seasons_on=1)


def adjust(
    change: Change,
    key: str,
    by: str,
    at: datetime,
    game: str,
    player: str,
    points: int,
    note: str,
    season: int | None = None,
) -> None:
    """A correction names the `season` of what it corrects."""
    fields = {"game": game, "player": player, "points": points, "note": note, "season": season}
    _add_entry(change, "adjustment", key, by, at, **fields)


def enter_round(
    change: Change, match: Match, scored: Round, where: Place, key: str, by: str, at: datetime
) -> None:
    """A round with real cards. Whoever is new to the match gets the next seat."""
    [part] = match.parts
    for score in scored.scores:
        if (who := score.participant) not in part.credited:
            take_seat(change, part, Seating(len(part.seatings), who, who))
    insort(part.rounds, scored, key=lambda each: each.last_seq)
    row = {"room": match.room_id, "match": match.id, "round": where.round, "season": where.season}
    _add_entry(change, "round", key, by, at, game=match.game, **row)
    row |= {"at": where.played_at, "long_ago": where.played_at - SITTING_GAP}
    change.add(_ADD_REAL_ROUND, **row, last_seq=scored.last_seq, is_double=scored.is_double)
    for seat, score in enumerate(scored.scores):
        seated = {"match_id": match.id, "round": where.round, "seat": seat}
        change.add(_ADD_REAL_SCORE, **seated, **score._asdict())
    _decide(change, match, max(where.played_at, match.ended_at or where.played_at))


def strike(change: Change, entry: Entered, match: Match | None, by: str) -> None:
    """`match` is the entry's, if it is a round."""
    change.add(_STRIKE_ENTRY, room=entry.room_id, entry=entry.key, struck_by=by)
    if match is not None:
        [part] = match.parts
        part.rounds = [each for each in part.rounds if each.last_seq != entry.last_seq]
        change.add(_STRIKE_ROUND, match=match.id, number=entry.round, struck=True)
        _decide(change, match, match.ended_at or match.started_at)


def _decide(change: Change, match: Match, at: datetime) -> None:
    """Nobody need remember to end a match with real cards: it has a result after every round."""
    end_match(change, match, at)
    end_part(change, match.parts[0], 0, at)
    change.add(_FORGET_SUMS, room=match.room_id, match=match.id)


def pass_place(
    change: Change, latest: Match | None, former: str, heir: str, by: str, at: datetime
) -> None:
    """All that has counted for `former` in this room counts for `heir`, and its tally says so."""
    if latest is not None:
        latest.recredit(lambda each: heir if each == former else each)
    _add_entry(change, "pass", secrets.token_hex(16), by, at, player=heir, former=former)
    change.add(_RELOAD_TABLES, room=change.room_id, former=former, at=at)
    for statement in _PASS_PLACE:
        change.add(statement, room=change.room_id, former=former, heir=heir)
    change.add(_FORGET_ALL_SUMS, room=change.room_id)


def _drop_part(change: Change, part: Part) -> None:
    change.add(_DROP_SEATINGS, part=part.id)
    change.add(_DROP_PART, part=part.id)


def pass_name(change: Change, latest: Match | None, former: str, heir: str) -> None:
    """Goes with `pass_place`, for a name with no device: its matches become the heir's own."""
    if latest is not None:
        latest.follow_merges(lambda each: heir if each == former else each)
    change.add(_PASS_NAME, room=change.room_id, former=former, heir=heir)


def _set_match(change: Change, match: Match) -> None:
    state = {"status": match.status, "practice": match.practice, "ended_at": match.ended_at}
    change.add(_SET_MATCH, match=match.id, **state)


def _add_entry(change: Change, kind: str, key: str, by: str, at: datetime, **more: object) -> None:
    blank = dict.fromkeys(
        ("player", "former", "game", "points", "note", "match", "round", "season")
    )
    row = blank | {"room": change.room_id, "seasons_on": 0} | more
    change.add(_ADD_ENTRY, kind=kind, key=key, by=by, at=at, **row)
