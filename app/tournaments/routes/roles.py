"""Who may do what to a room's tournaments and nights, judged from the room as it is stored."""

from app.identity.players import Player
from app.platform.errors import Refusal
from app.rooms.state.lobby import Lobby
from app.rooms.store.memberships import ids_of_member
from app.rooms.store.rooms import RoomRow
from app.web.context import Node


async def require_member(node: Node, room: RoomRow, player_id: str) -> list[str]:
    """Gives the ids under which the room may know them."""
    ids = await ids_of_member(node.database, room.id, player_id)
    if not ids or Lobby.from_stored(room.lobby).is_removed(*ids):
        raise Refusal.NOT_A_MEMBER()
    return ids


async def require_host(node: Node, room: RoomRow, player: Player) -> None:
    roles = Lobby.from_stored(room.lobby).roles
    if {roles.host, roles.owner}.isdisjoint(await ids_of_member(node.database, room.id, player.id)):
        raise Refusal.NOT_HOST()
