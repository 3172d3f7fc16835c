"""Works out what was typed into the search box: a friend, a room, a game, a match or a link."""

import re
from dataclasses import replace

from fastapi import Request

from app.identity.players import Player
from app.ledger.lookup import Wanted, has_met, rooms_named
from app.platform.assets import assets_of
from app.platform.codes import MATCH_ID_LENGTH, ROOM_CODE_LENGTH, canonical
from app.platform.errors import Refusal, RequestRefused
from app.platform.user_text import is_storable, search_key
from app.web.code_lookup import find_room, readable_rooms
from app.web.context import node_of
from engine.games import GAMES

_MATCH_LINK = re.compile(rf"/(?:m|api/matches)/(\w{{{MATCH_ID_LENGTH}}})")
_ROOM_LINK = re.compile(rf"(?:/r/|[?&]room=)(\w{{{ROOM_CODE_LENGTH}}})")
# So many letters of a game's name are enough.
_LEAST_LETTERS = 3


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
    database, games = node_of(request).database, _games_by_name(request)
    # A name can read as a code, as Abebe Getahen does. A friend comes first.
    if player is not None and await has_met(database, player.id, typed):
        return replace(wanted, name=typed)
    if bare in games:
        return _of_game(wanted, games[bare])
    if player is not None and (named := await _rooms_named(request, player, typed)):
        if wanted.room_id is None:
            return replace(wanted, room_ids=named)
        return wanted if wanted.room_id in named else None
    game, rest = _take_game(typed, games)
    narrower = _of_game(wanted, game) if game else None
    if narrower and (found := await narrow(request, player, narrower, rest)):
        return found
    if match_id is not None or room_code is None:
        return match_id
    try:
        room = await find_room(request, room_code, player)
    except RequestRefused as refused:
        if refused.refusal is Refusal.NO_SUCH_ROOM:
            return None
        raise
    return replace(wanted, room_id=room.id) if wanted.room_id in (None, room.id) else None


def _games_by_name(request: Request) -> dict[str, str]:
    """Their ids, by the search key of their names in every language."""
    catalogue = assets_of(request).catalogue
    return {
        search_key(catalogue.say(language, f"game.{game}")).replace(" ", ""): game
        for language in catalogue.languages
        for game in GAMES
    }


def _take_game(typed: str, games: dict[str, str]) -> tuple[str | None, str]:
    """The one game whose name some of the words begin, and the other words."""
    words = search_key(typed).split()
    named = {
        word: game
        for word in words
        for name, game in games.items()
        if len(word) >= _LEAST_LETTERS and name.startswith(word)
    }
    found = set(named.values())
    rest = " ".join(word for word in words if word not in named)
    return found.pop() if len(found) == 1 else None, rest


def _of_game(wanted: Wanted, game: str) -> Wanted | None:
    return replace(wanted, game=game) if wanted.game in (None, game) else None


async def _rooms_named(request: Request, player: Player, typed: str) -> tuple[int, ...]:
    codes = await rooms_named(node_of(request).database, player.id, typed)
    return tuple(room.id for room in await readable_rooms(request, codes, player))


def _code_in(text: str, link: re.Pattern[str], length: int) -> str | None:
    found = link.search(text)
    return canonical(found[1] if found else text, length)
