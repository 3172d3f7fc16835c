"""Scoring a match that is played with real cards.

The room keeps none of it in memory: a round may arrive, or be corrected, days after it was played.
"""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from app.ledger import writing
from app.ledger.entries import entry_with_key, known_now, next_place
from app.ledger.match import Match, Part, Round, Score
from app.ledger.summaries import summary
from app.platform import limits
from app.platform.codes import MATCH_ID_LENGTH, code_from
from app.platform.errors import Refusal
from app.rooms.commands.registry import Message, command
from app.rooms.commands.tally import (
    Entry,
    Key,
    Points,
    has_its_result,
    match_with_id,
    require_entry,
    to_correct,
)
from app.rooms.state.lobby import Lobby, Pad
from app.rooms.state.room_state import RoomState
from app.rooms.state.settings import game_named
from engine.games import AnyGame
from engine.real_cards import ScoreRefusal
from engine.types import Json


class ScoreRound(Entry):
    scores: dict[str, Points]
    penalties: dict[str, Points] | None = None
    game: str | None = None
    double: bool | None = None
    # Null says that it is the first, so here leaving it out is not the same as null.
    after: Key | None = None
    follows: Key | None = None
    corrects: Key | None = None
    seconds_ago: Annotated[int, Field(ge=0, le=limits.PAD_DELAY_SECONDS)] = 0


@command("score_round", host_only=True, rate=limits.PAD_ENTRIES, stores=True)
async def score_round(room: RoomState, host: str, message: ScoreRound) -> Json:
    """Records [a round with real cards](history.md#real-cards), and answers `{id}`."""
    entry_id, now = (
        code_from(MATCH_ID_LENGTH, "round", room.id, message.key),
        room.services.clock.now(),
    )
    played_at, pad, wrong = now - timedelta(seconds=message.seconds_ago), room.lobby.pad, None
    async with room.services.database.read() as connection:
        if await entry_with_key(connection, room.ledger_id, entry_id):
            return {"id": entry_id}
        room.hosts.require(host)
        latest = await match_with_id(connection, pad.match_id if pad else None)
        if message.corrects is not None:
            known = wrong = await to_correct(connection, room, message.corrects, "round")
            played_at = wrong.played_at
        elif message.after is not None:
            known = await require_entry(connection, room, message.after, "round")
            played_at = max(played_at, known.played_at)
        else:
            known = None
        match = latest
        if known and (latest is None or known.match_id != latest.id):
            match = await match_with_id(connection, known.match_id)
        game = game_named(message.game or (match.game if known and match else room.settings.game))
        if known and match and match.game != game.id:
            raise Refusal.BAD_MESSAGE(field="game")
        if not (
            known or (match and match.game == game.id and is_open(room.lobby, match, played_at))
        ):
            match = None
        match_id = match.id if match else entry_id
        place = await next_place(connection, room.ledger_id, match_id, played_at)
        players = await known_now(connection, room.ledger_id, message.scores)

    if room.lobby.fixture is not None:
        if has_its_result(room.lobby, latest) and not (wrong and host == room.lobby.roles.owner):
            raise Refusal.NOT_ORGANISER() if wrong else Refusal.TABLE_FINISHED()
        if game.id != room.settings.game or {*players} != {*room.seats.people}:
            raise Refusal.TOURNAMENT_TABLE()
    rules = room.settings.rules_for(game.id)
    if match and game.id != room.settings.game:
        rules = game.full_rules(match.parts[0].rules)
    scored = _checked(room, game, rules, players, message, (wrong or place).last_seq)
    if not wrong and "after" in message.model_fields_set:
        # Someone else may have scored the whole match, and ended it, while the sender was offline.
        rival = match or (latest if latest and latest.id != message.follows else None)
        if rival and (known or (rival.game == game.id and _is_near(rival, played_at))):
            seen = known.last_seq if known else 0
            if any(each.last_seq > seen for each in rival.rounds):
                raise Refusal.ALREADY_SCORED()
    people = {*players, *(match.parts[0].credited if match else ())}
    if place.round > limits.PAD_ROUNDS or len(people) > limits.PAD_PLAYERS:
        raise Refusal.PAD_FULL()

    change = room.edit_tally()
    if match is None:
        match = writing.begin_match(
            change, room.ledger_id, entry_id, game.id, played_at, real_cards=True
        )
        part = Part(entry_id, rules, game.version, b"", None, room.id, 0, 0, played_at, played_at)
        writing.begin_part(change, match, part, waiting=())
        # An evening that arrives late does not push tonight's off the pad, unless its scorer has
        # seen that one ended: they may be playing still.
        is_seen_out = pad and pad.is_ended and pad.match_id == message.follows
        if latest is None or latest.started_at <= played_at or is_seen_out:
            room.pad.set(Pad(match_id=match.id))
    if wrong is not None:
        writing.strike(change, wrong, match, host)
        place = place._replace(season=wrong.season)
    writing.enter_round(change, match, scored, place, entry_id, host, now)
    change.rows += summary(match)
    return {"id": entry_id}


class EndPad(Message):
    after: Key | None = None


@command("end_pad", host_only=True, rate=limits.PAD_ENTRIES)
async def end_pad(room: RoomState, host: str, message: EndPad) -> None:
    """Ends the match with real cards, so that the next round begins another. With `after`, it does
    so only if that round is one of the match's.
    """
    room.hosts.require(host)
    if (pad := room.lobby.pad) is None or pad.is_ended:
        return
    if message.after is not None:
        async with room.services.database.read() as connection:
            entry = await require_entry(connection, room, message.after, "round")
        if entry.match_id != pad.match_id:
            return
    room.pad.set(Pad(match_id=pad.match_id, is_ended=True))
    room.edit_tally()


def is_open(lobby: Lobby, match: Match, at: datetime) -> bool:
    """Whether a round that is played then belongs to the pad's match. A sitting's end ends it."""
    if lobby.fixture is not None:
        return not has_its_result(lobby, match)
    return lobby.pad is not None and not lobby.pad.is_ended and _is_near(match, at)


def _is_near(match: Match, at: datetime) -> bool:
    first, last = match.started_at, match.ended_at or match.started_at
    return first - writing.SITTING_GAP < at < last + writing.SITTING_GAP


def _checked(
    room: RoomState, game: AnyGame, rules: Json, players: list[str], sent: ScoreRound, order: int
) -> Round:
    house_rules = game.rules.model_validate(rules)
    sizes, fines = game.players(house_rules), sent.penalties or {}
    if len(players) < sizes[0]:
        raise Refusal.TOO_FEW_PLAYERS(least=sizes[0])
    if len(players) > sizes[-1]:
        raise Refusal.TOO_MANY_PLAYERS(most=sizes[-1])
    if not room.names.members >= {*players}:
        raise Refusal.NO_SUCH_MEMBER()
    if not fines.keys() <= sent.scores.keys():
        raise Refusal.BAD_MESSAGE(field="penalties")
    points, penalties = [*sent.scores.values()], [fines.get(each, 0) for each in sent.scores]
    scoring = game.scoring(house_rules, len(players))
    is_double = scoring.check(points, None if sent.penalties is None else penalties)
    if sent.double not in (None, is_double):
        raise ScoreRefusal.NOT_A_DOUBLE()
    return Round(order, is_double, list(map(Score, players, points, penalties)))
