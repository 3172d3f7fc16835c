"""How long the game waits for what it is waiting for."""

from app.rooms.state.live_match import LiveMatch
from app.rooms.state.room_state import RoomState


def seconds_allowed(room: RoomState, match: LiveMatch) -> float | None:
    """None if the wait is not timed."""
    lobby, timings, phase = room.lobby, room.services.timings, match.engine.phase
    seconds = match.game.short_clocks.get(phase)
    if lobby.turn_seconds is None and (seconds is None or not _holds_someone_up(room, match)):
        return None
    if match.between_rounds:
        return timings.reading
    if phase == "challenge":
        seconds = lobby.challenge_seconds
    seconds = seconds or lobby.turn_seconds
    return seconds and seconds * timings.clock_scale


def _holds_someone_up(room: RoomState, match: LiveMatch) -> bool:
    """Whether a person is kept waiting by another, who is not still reading the last result."""
    line_up, presence = room.seats.line_up, room.presence
    asked = {line_up[seat].player_id or "" for seat in match.engine.waiting_on} - {""}
    if match.engine.round > 1 and any(map(presence.is_reading, asked)):
        return False
    return any(asked - {person} for person in room.seats.people if presence.is_attentive(person))
