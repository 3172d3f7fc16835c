"""Starts the match of a tournament's table, which has no host to do it."""

from app.rooms.state.room_state import RoomState


def review_fixture(room: RoomState) -> float | None:
    """Gives the seconds for which it will still wait for its players, if it is waiting."""
    fixture, people = room.lobby.fixture, room.seats.people
    if fixture is None or fixture.is_ended or fixture.real_cards or room.record is not None:
        return None
    missing = [each for each in people if each not in room.presence.connected]
    wait = (fixture.starts_by - room.services.clock.now()).total_seconds()
    if missing and wait > 0:
        return wait
    if len(people) >= room.settings.table_sizes[0]:
        room.start()
        # Their stand-ins play until they connect. A slow game's players have its clock.
        for player_id in () if room.settings.is_slow else missing:
            room.presence.mark_away(player_id)
    return None
