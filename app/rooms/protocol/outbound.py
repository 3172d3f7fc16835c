"""The `room` message, less the `you` that each socket's copy adds."""

from app.rooms.state.lobby import Seat
from app.rooms.state.room_state import Table
from app.store.rooms import Holder
from engine.games import GAMES
from engine.types import Json


def room_message(code: str, table: Table) -> Json:
    lobby, play, attendance = table.lobby, table.play, table.attendance
    labels, people = table.labels(), lobby.people

    def who(number: int, holder: Holder) -> Json:
        name = labels[holder.player_id or number]
        return {"id": holder.player_id, "name": name, "bot": holder.bot}

    def sitting(number: int, seat: Seat) -> Json:
        return who(number, seat.holder) | {
            "ready": seat.ready or seat.player_id is None,
            "connected": seat.player_id is None or seat.player_id in attendance.present,
            "away": seat.player_id is not None and attendance.is_away(seat.player_id),
            "replaceable": table.is_replaceable(seat),
        }

    return {
        "type": "room",
        "code": code,
        "game": lobby.game,
        "rules": lobby.rules,
        "rules_revision": lobby.rules_revision,
        "turn_seconds": lobby.turn_seconds,
        "hints": lobby.gives_hints,
        "notes": GAMES[lobby.game].lobby_notes(lobby.house_rules, max(1, len(lobby.taken))),
        "locked": lobby.admitted is not None,
        "paused_by": lobby.paused_by,
        "host": lobby.host,
        "seats": [seat and sitting(number, seat) for number, seat in enumerate(lobby.seats)],
        "spectators": [
            {"id": player_id, "name": labels[player_id]}
            for player_id in attendance.present
            if player_id not in people
        ],
        "match_id": play and play.id,
        "match": play
        and {
            "game": play.game.id,
            "rules": play.match.rules,
            "status": play.status,
            "players": [who(number, holder) for number, holder in enumerate(play.holders)],
        },
    }
