"""Works out what was typed into the search box: a friend, a room, a match's id, or a link."""

import re
from dataclasses import replace

from fastapi import Request

from app.identity.players import Player
from app.ledger.lookup import Wanted, has_met, rooms_named
from app.platform.codes import MATCH_ID_LENGTH, ROOM_CODE_LENGTH, canonical
from app.platform.errors import Refusal, RequestRefused
from app.platform.user_text import is_storable, search_key
from app.rooms.store.rooms import room_with_code
from app.web.code_lookup import find_room, is_hidden
from app.web.context import node_of

_MATCH_LINK = re.compile(rf"/(?:m|api/matches)/(\w{{{MATCH_ID_LENGTH}}})")
_ROOM_LINK = re.compile(rf"(?:/r/|[?&]room=)(\w{{{ROOM_CODE_LENGTH}}})")


async def narrow(
    request: Request, player: Player | None, wanted: Wanted, typed: str
) -> Wanted | str | None:
    """A narrower lookup, the id of the one match to show, or None if nothing can fit."""
    if not is_storable(typed):
        raise Refusal.BAD_TEXT()
    if not search_key(typed):
        return wanted
    bare = search_key(typed).replace(" ", "")
    match_id = _code_in(bare, _MATCH_LINK, MATCH_ID_LENGTH)
    room_code = _code_in(bare, _ROOM_LINK, ROOM_CODE_LENGTH)
    # A name can read as a code, as Abebe Getahen does. A friend comes first.
    if player is not None:
        database = node_of(request).database
        if await has_met(database, player.id, typed):
            return replace(wanted, name=typed)
        if named := await _readable(request, player, await rooms_named(database, player.id, typed)):
            if wanted.room_id is None:
                return replace(wanted, room_ids=named)
            return wanted if wanted.room_id in named else None
    if match_id is not None or room_code is None:
        return match_id
    try:
        room = await find_room(request, room_code, player)
    except RequestRefused as refused:
        if refused.refusal is Refusal.NO_SUCH_ROOM:
            return None
        raise
    return replace(wanted, room_id=room.id) if wanted.room_id in (None, room.id) else None


async def _readable(request: Request, player: Player, codes: tuple[str, ...]) -> tuple[int, ...]:
    """A name must give no more than the room's code would."""
    found = [await room_with_code(node_of(request).database, code) for code in codes]
    return tuple([room.id for room in found if room and not await is_hidden(request, room, player)])


def _code_in(text: str, link: re.Pattern[str], length: int) -> str | None:
    found = link.search(text)
    return canonical(found[1] if found else text, length)
