"""Builds the messages that the server sends. docs/programmers/socket.md describes each."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeAlias, cast

from app.ledger.participants import Roster
from app.platform.server.transport import GameFrame
from app.rooms.frames import (
    MessageId,
    RoomFrame,
    Saying,
    Sharing,
    SheetFrame,
    Sitter,
    StateFrame,
    Terms,
    Visitor,
    encode,
)
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Seat
from app.rooms.state.room_state import RoomState
from app.rooms.state.settings import LONGEST_LIVE_TURN, Settings
from app.rooms.state.unit_of_work import Updates
from engine.games import GAMES
from engine.types import Json

# The milliseconds left on the turn clock and in all, or None twice while none runs.
Countdown: TypeAlias = tuple[int, int] | tuple[None, None]


def ack(message_id: MessageId, answer: Json | None = None) -> bytes:
    if answer is None:
        return encode({"type": "ack", "id": message_id})
    return GameFrame(encode({"type": "ack", "id": message_id, "answer": answer}))


def error(message_id: MessageId, said: Json) -> bytes:
    return encode({"type": "error", "id": message_id, **cast(Saying, said)})


def state_frames(
    match: LiveMatch, seats: Collection[int | None], updates: Updates, countdown: Countdown
) -> dict[int | None, GameFrame]:
    """The `state` message for each of these seats. None is the spectators'."""
    outcome, (ms_left, ms_total) = updates.outcome, countdown
    frames = {}
    for seat, view in zip(seats, match.engine.views(seats), strict=True):
        state: StateFrame = {
            "type": "state",
            "seq": match.seq,
            "seat": seat,
            "view": view,
            "events": () if outcome is None else outcome.events_for(seat),
            "ms_left": ms_left,
            "ms_total": ms_total,
        }
        if updates.stand_in:
            state["stand_in"] = True
        if prospects := match.engine.prospects(seat, view):
            state["prospects"] = prospects
        frames[seat] = GameFrame(encode(state))
    return frames


def room_message(code: str, room: RoomState) -> RoomFrame:
    """Each socket's copy fills in `you`."""
    lobby, match, presence, seats = room.lobby, room.match, room.presence, room.seats
    roster, people, settings = room.names.roster, seats.people, room.settings
    notes = GAMES[settings.game].lobby_notes(settings.house_rules, max(1, len(seats.taken)))

    def visitor(player_id: str) -> Visitor:
        name, colour, face = roster.persona(player_id)
        return {"id": player_id, "name": name, "colour": colour, "face": face}

    def sharing(player_id: str) -> Sharing:
        if not room.phones.is_shared(owner := lobby.phone_of(player_id)):
            return {}
        return {"phone": {"id": owner, "name": roster.persona(owner).name}}

    def sitting(number: int, seat: Seat) -> Sitter:
        return {
            **roster.shown(seat.holder),
            **sharing(seat.holder),
            "ready": lobby.is_ready(seat),
            "connected": seat.player_id is None or seat.player_id in presence.connected,
            "away": seat.player_id is not None and presence.is_away(seat.player_id),
            "absent": seat.player_id is not None and room.absence.is_missed(seat.player_id),
            "replaceable": room.is_replaceable(seat),
            "lapsed": seat.player_id is not None and room.absence.has_lapsed(seat.player_id),
            "leaving": seat.player_id in lobby.seating.leaving,
            "kept_for": seats.kept_for(number),
            "can_nudge": room.can_nudge(number),
            "nudged": seat.player_id in room.nudges,
            "new": presence.is_new(seat.player_id, settings.game),
        }

    return {
        "type": "room",
        "code": code,
        "name": settings.name,
        "call_url": settings.call_url,
        "you": "",
        **_terms(settings),
        "rules_revision": settings.rules_revision,
        "longest_live_turn": LONGEST_LIVE_TURN,
        "bot_speed": settings.bot_speed,
        "notes": cast("list[Saying]", notes),
        "locked": room.access.is_locked,
        "newcomers_knock": lobby.door.newcomers_knock,
        "paused_by": lobby.clock.paused_by,
        "host": lobby.roles.host,
        "owner": lobby.roles.owner,
        "hosts": room.hosts.empowered,
        "unready": room.unready,
        "min_players": settings.table_sizes[0],
        "max_players": settings.table_sizes[-1],
        "lacks_players": len(seats.taken) < settings.table_sizes[0] or not people,
        "open_table": settings.open_table,
        "lowest_gives_way": settings.lowest_gives_way,
        "queue": [
            {
                **visitor(player_id),
                **sharing(player_id),
                "connected": player_id in presence.connected,
                "absent": room.absence.is_missed(player_id),
            }
            for player_id in lobby.seating.queue
        ],
        "next_match": {"rounds": lobby.interval.rounds} if lobby.interval else None,
        "previous": _terms(replace(settings, **settings.previous)) if settings.previous else None,
        "deserted": room.is_deserted,
        "seats": [sitting(n, seat) if seat else None for n, seat in enumerate(seats.all)],
        "spectators": [
            visitor(each)
            for each in presence.connected
            if each not in people and room.is_here(each)
        ],
        "match_id": match.id if match else None,
        "match": None
        if match is None
        else {
            "game": match.game.id,
            "rules": match.engine.rules,
            "status": match.status,
            "first_round": match.record.first_round(match.part),
            "handovers": len(match.part.handovers),
            "players": [roster.shown(holder) for holder in match.part.holders],
        },
    }


def _terms(settings: Settings) -> Terms:
    return {
        "game": settings.game,
        "rules": settings.rules,
        "turn_seconds": settings.turn_seconds,
        "slow": settings.is_slow,
        "challenge_seconds": settings.challenge_seconds,
        "hints": settings.gives_hints,
    }


def sheet_message(match: LiveMatch, roster: Roster) -> SheetFrame:
    """The score sheet of the whole match, by participant."""
    lines, part = match.record.lines(), match.part
    numbers = {line.participant: number for number, line in enumerate(lines)}
    credited = [
        *([score.participant for score in each.scores] for each in part.rounds),
        part.credited,
    ]
    return {
        "type": "sheet",
        "match_id": part.id,
        "status": match.record.status,
        "practice": match.record.practice,
        "lines": [
            {
                **roster.shown(line.participant),
                "points": line.points,
                "scores": line.scores,
                "result": line.result,
            }
            for line in lines
        ],
        "seats": [[numbers[each] for each in seats] for seats in credited],
    }
