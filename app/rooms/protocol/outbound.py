"""Builds the messages that the server sends. docs/socket.md describes each."""

from collections.abc import Collection
from typing import TypeAlias

import orjson

from app.rooms.state.live_match import LiveMatch
from app.rooms.state.lobby import Seat
from app.rooms.state.room_state import RoomState
from app.rooms.state.unit_of_work import Updates
from engine.games import GAMES
from engine.types import Json

MessageId: TypeAlias = int | float | str | None
# The milliseconds left on the turn clock and in all, or None twice while none runs.
Countdown: TypeAlias = tuple[int, int] | tuple[None, None]


class GameFrame(bytes):
    """A frame that holds only what the engine made, and so may be compressed.

    If text that another player chose shared a compressed stream with a hand, the lengths of the
    frames would give the hand away. So names and chat are always plain `bytes`.
    """

    __slots__ = ()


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
    shown, people = room.names.shown, seats.people

    def who(number: int, seat: Seat) -> Json:
        return {"id": seat.player_id, "bot": seat.bot} | shown(seat.player_id or number)._asdict()

    def sitting(number: int, seat: Seat) -> Json:
        return who(number, seat) | {
            "ready": seat.ready or seat.player_id is None,
            "connected": seat.player_id is None or seat.player_id in presence.connected,
            "away": seat.player_id is not None and presence.is_away(seat.player_id),
            "replaceable": room.is_replaceable(seat),
            "lapsed": seat.player_id is not None and room.absence.has_lapsed(seat.player_id),
            "leaving": seat.player_id in lobby.leaving,
            "kept_for": seats.kept_for(number),
            "can_nudge": room.can_nudge(number),
            "nudged": seat.player_id in room.nudges,
        }

    return {
        "type": "room",
        "code": code,
        "name": lobby.name,
        "game": lobby.game,
        "rules": lobby.rules,
        "rules_revision": lobby.rules_revision,
        "turn_seconds": lobby.turn_seconds,
        "challenge_seconds": lobby.challenge_seconds,
        "bot_speed": lobby.bot_speed,
        "hints": lobby.gives_hints,
        "notes": GAMES[lobby.game].lobby_notes(lobby.house_rules, max(1, len(seats.taken))),
        "locked": room.access.is_locked,
        "newcomers_knock": lobby.newcomers_knock,
        "paused_by": lobby.paused_by,
        "host": lobby.host,
        "owner": lobby.owner,
        "open_table": lobby.open_table,
        "lowest_gives_way": lobby.lowest_gives_way,
        "queue": [
            {"id": player_id, "connected": player_id in presence.connected}
            | shown(player_id)._asdict()
            for player_id in lobby.queue
        ],
        "next_match": lobby.next_match and {"rounds": lobby.next_match.rounds},
        "previous": lobby.previous,
        "deserted": room.is_deserted,
        "seats": [seat and sitting(number, seat) for number, seat in enumerate(seats.all)],
        "spectators": [
            {"id": player_id} | shown(player_id)._asdict()
            for player_id in presence.connected
            if player_id not in people
        ],
        "match_id": match and match.id,
        "match": match
        and {
            "game": match.game.id,
            "rules": match.engine.rules,
            "status": match.status,
            "first_round": lobby.first_round,
            "handovers": seats.handovers,
            "players": [who(number, seat) for number, seat in enumerate(seats.line_up)],
        },
    }
