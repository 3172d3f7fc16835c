"""Builds the messages that the server sends. docs/programmers/socket.md describes each."""

from collections.abc import Collection
from typing import TypeAlias

import orjson

from app.ledger.participants import Roster
from app.platform.server.transport import GameFrame
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Seat
from app.rooms.state.room_state import RoomState
from app.rooms.state.settings import LONGEST_LIVE_TURN
from app.rooms.state.unit_of_work import Updates
from engine.games import GAMES
from engine.types import Json

MessageId: TypeAlias = int | float | str | None
# The milliseconds left on the turn clock and in all, or None twice while none runs.
Countdown: TypeAlias = tuple[int, int] | tuple[None, None]


def ack(message_id: MessageId, answer: Json | None = None) -> bytes:
    if answer is None:
        return orjson.dumps({"type": "ack", "id": message_id})
    return GameFrame(orjson.dumps({"type": "ack", "id": message_id, "answer": answer}))


def error(message_id: MessageId, said: Json) -> bytes:
    return orjson.dumps({"type": "error", "id": message_id, **said})


def state_frames(
    match: LiveMatch, seats: Collection[int | None], updates: Updates, countdown: Countdown
) -> dict[int | None, GameFrame]:
    """The `state` message for each of these seats. None is the spectators'."""
    outcome, (ms_left, ms_total) = updates.outcome, countdown
    frames = {}
    for seat, view in zip(seats, match.engine.views(seats), strict=True):
        state = {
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
        frames[seat] = GameFrame(orjson.dumps(state))
    return frames


def room_message(code: str, room: RoomState) -> Json:
    """The `room` message, less the `you` that each socket's copy adds."""
    lobby, match, presence, seats = room.lobby, room.match, room.presence, room.seats
    roster, people, settings = room.names.roster, seats.people, room.settings

    def visitor(player_id: str) -> Json:
        return {"id": player_id} | roster.persona(player_id)._asdict()

    def sitting(number: int, seat: Seat) -> Json:
        return roster.shown(seat.holder) | {
            "ready": seat.ready or seat.player_id is None,
            "connected": seat.player_id is None or seat.player_id in presence.connected,
            "away": seat.player_id is not None and presence.is_away(seat.player_id),
            "absent": seat.player_id is not None and room.absence.is_missed(seat.player_id),
            "replaceable": room.is_replaceable(seat),
            "lapsed": seat.player_id is not None and room.absence.has_lapsed(seat.player_id),
            "leaving": seat.player_id in lobby.seating.leaving,
            "kept_for": seats.kept_for(number),
            "can_nudge": room.can_nudge(number),
            "nudged": seat.player_id in room.nudges,
        }

    return {
        "type": "room",
        "code": code,
        "name": settings.name,
        "game": settings.game,
        "rules": settings.rules,
        "rules_revision": settings.rules_revision,
        "turn_seconds": settings.turn_seconds,
        "slow": settings.is_slow,
        "longest_live_turn": LONGEST_LIVE_TURN,
        "challenge_seconds": settings.challenge_seconds,
        "bot_speed": settings.bot_speed,
        "hints": settings.gives_hints,
        "notes": GAMES[settings.game].lobby_notes(settings.house_rules, max(1, len(seats.taken))),
        "locked": room.access.is_locked,
        "newcomers_knock": lobby.door.newcomers_knock,
        "paused_by": lobby.clock.paused_by,
        "host": lobby.roles.host,
        "owner": lobby.roles.owner,
        "hosts": room.hosts.empowered,
        "unready": room.unready,
        "min_players": settings.table_sizes[0],
        "lacks_players": len(seats.taken) < settings.table_sizes[0] or not people,
        "open_table": settings.open_table,
        "lowest_gives_way": settings.lowest_gives_way,
        "queue": [
            visitor(player_id)
            | {
                "connected": player_id in presence.connected,
                "absent": room.absence.is_missed(player_id),
            }
            for player_id in lobby.seating.queue
        ],
        "next_match": lobby.interval and {"rounds": lobby.interval.rounds},
        "previous": settings.previous,
        "deserted": room.is_deserted,
        "seats": [seat and sitting(number, seat) for number, seat in enumerate(seats.all)],
        "spectators": [
            visitor(player_id) for player_id in presence.connected if player_id not in people
        ],
        "match_id": match and match.id,
        "match": match
        and {
            "game": match.game.id,
            "rules": match.engine.rules,
            "status": match.status,
            "first_round": match.record.first_round(match.part),
            "handovers": len(match.part.handovers),
            "players": [roster.shown(holder) for holder in match.part.holders],
        },
    }


def sheet_message(match: LiveMatch, roster: Roster) -> Json:
    """The score sheet of the whole match, by participant."""
    lines, part = match.record.lines(), match.part
    numbers = {line.participant: number for number, line in enumerate(lines)}
    credited = [
        *([score.participant for score in each.scores] for each in part.rounds),
        part.credited,
    ]
    figures = ("points", "scores", "result")
    return {
        "type": "sheet",
        "match_id": part.id,
        "status": match.record.status,
        "practice": match.record.practice,
        "lines": [
            roster.shown(line.participant) | {name: getattr(line, name) for name in figures}
            for line in lines
        ],
        "seats": [[numbers[each] for each in seats] for seats in credited],
    }
