"""Keeps a slow game's deadline, and the alarm that wakes any room which runs unattended."""

from datetime import datetime, timedelta

from app.rooms.state.room_state import RoomState
from app.rooms.timing.turn_clock import is_played_for, seconds_allowed

# The player is reminded with this much of the clock left.
_NEARLY_UP = 1 / 6


def review_slow_game(room: RoomState) -> list[float]:
    """Runs before each commit of a slow game. Returns the seconds until it should run again."""
    _follow_turn(room)
    now = room.services.clock.now()
    if _is_at_work(room):
        return [_keep_alarm_ahead(room, now)]
    wake_at = _remind(room, now)
    room.deadline.set_alarm(wake_at)
    return [] if wake_at is None else [(wake_at - now).total_seconds()]


def _follow_turn(room: RoomState) -> None:
    match, deadline = room.match, room.deadline
    if not (match and room.is_playing and room.settings.is_slow):
        deadline.stop()
        return
    engine = match.engine
    seat = engine.waiting_on[0]
    player_id, seconds = room.seats.line_up[seat].player_id, seconds_allowed(room, match)
    if player_id is None or seconds is None or match.on_short_clock:
        deadline.stop()
        return
    deadline.follow(f"{match.id} {engine.round} {player_id}", seconds)


def _is_at_work(room: RoomState) -> bool:
    """It will go on within moments, whether or not anyone comes."""
    lobby, match, left = room.lobby, room.match, room.deadline.seconds_left
    if not room.runs_unattended or lobby.clock.paused_by is not None or match is None:
        return False
    if not room.is_playing:
        return lobby.interval is not None and len(room.seats.taken) >= lobby.settings.table_sizes[0]
    return left is None or left <= 0 or is_played_for(room, match, match.engine.waiting_on[0])


def _keep_alarm_ahead(room: RoomState, now: datetime) -> float:
    """It rings only if this node stops. Most of a bot's moves need not move it."""
    ahead, alarm = timedelta(seconds=room.services.timings.alarm_ahead), room.lobby.clock.wake_at
    if alarm is None or not now + ahead / 2 < alarm <= now + ahead:
        alarm = now + ahead
        room.deadline.set_alarm(alarm)
    return (alarm - ahead / 2 - now).total_seconds()


def _remind(room: RoomState, now: datetime) -> datetime | None:
    """Says so if the time is nearly up. Returns when the turn next needs the room."""
    turn, match = room.deadline.turn, room.match
    if turn is None or match is None or turn.paused_at is not None:
        return None
    player_id = room.seats.line_up[match.engine.waiting_on[0]].player_id
    if turn.is_warned or room.presence.is_away(player_id or ""):
        return turn.due_at
    warn_at = turn.due_at - timedelta(seconds=(seconds_allowed(room, match) or 0) * _NEARLY_UP)
    if now < warn_at:
        return warn_at
    room.deadline.warn()
    return turn.due_at
