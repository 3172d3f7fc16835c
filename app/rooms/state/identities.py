"""Brings a room up to date with players who were renamed, merged or deleted over HTTP."""

from collections.abc import Mapping

from app.identity.players import Identity
from app.rooms.state.room_state import RoomState


def people_in(room: RoomState) -> set[str]:
    """Everyone whom the room has to know about."""
    return {*_at_the_table(room), *room.access.people, *room.names.members}


def apply_identities(room: RoomState, identities: Mapping[str, Identity]) -> None:
    """A merged player's seat passes to whom they became. A deleted player's is given up."""
    room.names.learn(identities.values())
    heirs = {each.id: each.merged_into for each in identities.values() if each.merged_into}
    for former, heir in heirs.items():
        room.presence.follow_merge(former, heir)
    if heirs:
        room.follow_merges(lambda player_id: heirs.get(player_id, player_id))
    for player_id in _at_the_table(room):
        room.names.join(player_id, room.services.clock.now())
    for player_id in room.lobby.seating.queue:
        if not room.names.exists(player_id) or room.lobby.is_removed(player_id):
            room.queue.withdraw(player_id)
    if room.lobby.roles.owner is not None and not room.names.exists(room.lobby.roles.owner):
        room.hosts.give_room(None)
    seated = set()
    for number, seat in enumerate(room.seats.all):
        if seat is not None and seat.player_id is not None:
            # Nobody holds two seats, not even by merging two identities that had one each.
            if not room.names.exists(seat.player_id) or seat.player_id in seated:
                room.play.vacate(number)
            seated.add(seat.player_id)


def _at_the_table(room: RoomState) -> list[str]:
    owner = filter(None, [room.lobby.roles.owner])
    return [
        *room.lobby.seating.expected,
        *(room.record.people if room.record else ()),
        *room.presence.connected,
        *owner,
    ]
