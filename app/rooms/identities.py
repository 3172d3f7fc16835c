"""Brings a room up to date with players who were renamed, merged or deleted over HTTP."""

from collections.abc import Mapping

from app.rooms.commands import seating
from app.rooms.state.room_state import Table
from app.store.identity.players import Identity


def people_named(table: Table) -> set[str]:
    """Everyone whom the room has to know about."""
    lobby = table.lobby
    return {
        *lobby.people,
        *lobby.removed,
        *(lobby.admitted or ()),
        *(table.play.held if table.play else ()),
        *table.attendance.present,
    }


def settle(table: Table, identities: Mapping[str, Identity]) -> None:
    """A merged player's seat passes to whom they became. A deleted player's is given up."""
    table.names = {each.id: each.name for each in identities.values() if not each.merged_into}
    heirs = {each.id: each.merged_into for each in identities.values() if each.merged_into}
    if heirs:
        _pass_on(table, heirs)
    seated = set()
    for number, seat in enumerate(list(table.lobby.seats)):
        if seat is not None and seat.player_id is not None:
            # Nobody holds two seats, not even by merging two identities that had one each.
            if table.names.get(seat.player_id) is None or seat.player_id in seated:
                seating.vacate(table, number)
            seated.add(seat.player_id)


def _pass_on(table: Table, heirs: Mapping[str, str]) -> None:
    def heir(player_id: str) -> str:
        return heirs.get(player_id, player_id)

    lobby, play = table.lobby, table.play
    lobby.host = lobby.host and heir(lobby.host)
    lobby.paused_by = lobby.paused_by and heir(lobby.paused_by)
    lobby.removed = list(map(heir, lobby.removed))
    lobby.admitted = lobby.admitted and list(map(heir, lobby.admitted))
    for seat in lobby.taken:
        seat.player_id = seat.player_id and heir(seat.player_id)
    table.save_lobby()
    if play is not None:
        play.held = {heir(player_id): seat for player_id, seat in play.held.items()}
        for number, holder in reversed(list(enumerate(play.holders))):
            if holder.player_id is not None:
                play.holders[number] = holder._replace(player_id=heir(holder.player_id))
                play.held[heir(holder.player_id)] = number
