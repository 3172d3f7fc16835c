"""How long the game waits for what it is waiting for, and whom it does not wait for."""

from app.rooms.state.live_match import LiveMatch
from app.rooms.state.room_state import RoomState


def seconds_allowed(room: RoomState, match: LiveMatch) -> float | None:
    """None if the wait is not timed."""
    lobby, timings, phase = room.lobby, room.services.timings, match.engine.phase
    seconds = match.game.short_clocks.get(phase)
    if lobby.settings.turn_seconds is None and (
        seconds is None or not _holds_someone_up(room, match)
    ):
        return None
    if match.between_rounds:
        return timings.reading
    if phase == match.game.host_timed_phase:
        seconds = lobby.settings.challenge_seconds
    seconds = seconds or lobby.settings.turn_seconds
    return seconds and seconds * timings.clock_scale


def is_played_for(room: RoomState, match: LiveMatch, seat: int) -> bool:
    """Whether a bot or a stand-in moves for this seat without waiting for the clock."""
    player_id, presence = room.seats.line_up[seat].player_id, room.presence
    if player_id is None or is_asked_in_absence(room, match, player_id):
        return True
    # With everyone away nobody is kept waiting, and a slow match would be over in minutes.
    is_deserted = room.settings.is_slow and all(map(presence.is_away, room.seats.people))
    return presence.is_away(player_id) and not is_deserted


def is_asked_in_absence(room: RoomState, match: LiveMatch, player_id: str | None) -> bool:
    """A slow game does not hold up a cut, a call or a vote for someone who is offline."""
    return (
        room.settings.is_slow and match.on_short_clock and player_id not in room.presence.connected
    )


def _holds_someone_up(room: RoomState, match: LiveMatch) -> bool:
    """Whether a person is kept waiting by another, who is not still reading the last result."""
    line_up, presence = room.seats.line_up, room.presence
    asked = {line_up[seat].player_id or "" for seat in match.engine.waiting_on} - {""}
    if match.engine.round > 1 and any(map(presence.is_reading, asked)):
        return False
    return any(asked - {person} for person in room.seats.people if presence.is_attentive(person))
