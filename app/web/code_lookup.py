"""Checks room codes, who may read a room, and the site's passphrase. Slows down guessers."""

import asyncio
import hmac
import unicodedata
from collections.abc import Iterable

from starlette.requests import HTTPConnection

from app.identity.players import Player
from app.platform import limits
from app.platform.codes import room_code_in
from app.platform.errors import Refusal
from app.platform.rates.rate_limits import address_of
from app.rooms.state.lobby import Lobby
from app.rooms.store.memberships import ids_of_member
from app.rooms.store.rooms import RoomRow, room_with_code
from app.web.context import node_of


async def find_room(
    client: HTTPConnection, typed: str, player: Player | None, *, for_outsiders: bool = False
) -> RoomRow:
    """Every route that takes a room's code comes through here, so a private room is its members'.

    `for_outsiders` is for what leads to the door, and must then show them nothing of the room.
    """
    code = room_code_in(typed)
    room = None if code is None else await room_with_code(node_of(client).database, code)
    seated = Lobby.from_stored(room.lobby).seating.people if room and is_guessing(client) else []
    if room is not None and (fixture := room.lobby.get("fixture")):
        # A tournament's table has only a socket. For all else, its code stands for its parent's.
        room = await room_with_code(node_of(client).database, fixture["room_code"])
    if room is None:
        count_wrong_guess(client)
        raise Refusal.NO_SUCH_ROOM()
    # Right codes are refused too, or a guesser would learn which they are. But a guesser behind
    # the same carrier address must not keep anyone from their own seat.
    if is_guessing(client) and not (player and player.id in seated):
        raise Refusal.TOO_MANY_GUESSES()
    if room.is_closed:
        raise Refusal.ROOM_CLOSED()
    if not for_outsiders and await is_hidden(client, room, player):
        raise Refusal.ROOM_PRIVATE()
    return room


async def find_room_or_table(
    client: HTTPConnection, typed: str, player: Player | None, *, for_outsiders: bool = False
) -> RoomRow:
    """A tournament's table has no door of its own, so its parent room's is kept for it."""
    parent = await find_room(client, typed, player, for_outsiders=for_outsiders)
    if (code := room_code_in(typed)) == parent.code:
        return parent
    if (table := await room_with_code(node_of(client).database, code or "")) is None:
        raise Refusal.NO_SUCH_ROOM()
    if table.is_closed:
        raise Refusal.ROOM_CLOSED()
    if player and Lobby.from_stored(parent.lobby).is_removed(player.id):
        raise Refusal.YOU_WERE_REMOVED()
    if await is_hidden(client, parent, player):
        raise Refusal.ROOM_LOCKED()
    return table


async def is_hidden(client: HTTPConnection, room: RoomRow, player: Player | None) -> bool:
    """The room is private, and they are no member of it or have been removed."""
    lobby = Lobby.from_stored(room.lobby)
    if not lobby.door.is_private:
        return False
    ids = await ids_of_member(node_of(client).database, room.id, player.id) if player else []
    return not ids or lobby.is_removed(*ids)


async def readable_rooms(
    client: HTTPConnection, codes: Iterable[str], player: Player
) -> list[RoomRow]:
    """For rooms that are found by other means, which must give no more than their codes would."""
    found = await asyncio.gather(*(room_with_code(node_of(client).database, c) for c in codes))
    open_rooms = [room for room in found if room and not room.is_closed]
    return [room for room in open_rooms if not await is_hidden(client, room, player)]


def count_wrong_guess(client: HTTPConnection) -> None:
    rate, key = limits.WRONG_CODES_PER_ADDRESS, address_of(client)
    node_of(client).rates.spend(rate, "guess", key, refusal=Refusal.TOO_MANY_GUESSES)


def is_guessing(client: HTTPConnection) -> bool:
    rate, key = limits.WRONG_CODES_PER_ADDRESS, address_of(client)
    return node_of(client).rates.is_spent(rate, "guess", key)


def require_passphrase(client: HTTPConnection, typed: str | None) -> None:
    wanted = node_of(client).settings.passphrase
    if not wanted:
        return
    if not typed:
        raise Refusal.PASSPHRASE_NEEDED()
    # The right one is refused too, or a guesser would learn which it is.
    if is_guessing(client):
        raise Refusal.TOO_MANY_GUESSES()
    if not hmac.compare_digest(_as_meant(typed), _as_meant(wanted)):
        count_wrong_guess(client)
        raise Refusal.WRONG_PASSPHRASE()


def _as_meant(text: str) -> bytes:
    """Keyboards differ in how they write a marked letter, and add spaces of their own.

    Quotes around it are no part of it, whether the operator wrote them or a player does.
    """
    words = text.strip().strip("\"'\u2018\u2019\u201c\u201d").split()
    return unicodedata.normalize("NFC", " ".join(words)).encode(errors="surrogatepass")
