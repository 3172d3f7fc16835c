"""Players, and the tokens that they are known by."""

import asyncio
import hashlib
import secrets
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players, tokens
from app.ledger.tables import friends
from app.platform.codes import PLAYER_ID_LENGTH, new_code
from app.platform.database import Database, Unavailable
from app.platform.database.keyed_queries import Lookup
from app.platform.user_text import search_key


class Player(NamedTuple):
    """Someone who is signed in."""

    id: str
    name: str
    face: int | None = None
    named_at: datetime | None = None
    revision: int = 0
    banned_at: datetime | None = None
    # The hash of the token that they came with.
    device: str = ""
    # The games that they have yet to play. It is looked up only for a room's socket.
    new_to: tuple[str, ...] = ()

    @property
    def identity(self) -> "Identity":
        return Identity(
            self.id, self.name, self.face, self.named_at, self.revision, self.banned_at, None
        )


class Identity(NamedTuple):
    """What has become of a player. One who deleted themselves has no name."""

    id: str
    name: str | None
    face: int | None
    named_at: datetime | None
    revision: int
    banned_at: datetime | None
    merged_into: str | None

    @property
    def is_gone(self) -> bool:
        """Deleted, merged or banned, so that they hold no place in any room."""
        return self.name is None or self.banned_at is not None


_PLAYER = players.c["id", "name", "face", "named_at", "revision", "banned_at"]
_LAST_VISIT = func.coalesce(players.c.visited_at, players.c.created_at)
_VISIT_NOTED_EVERY = timedelta(days=1)
_BY_TOKEN = Lookup(
    select(tokens.c.hash.label("key"), *_PLAYER, tokens.c.hash, _LAST_VISIT)
    .join_from(tokens, players)
    .where(players.c.name.is_not(None))
)
_IDENTITIES = select(*_PLAYER, players.c.merged_into)
_IDENTITIES_BY_ID = Lookup(select(players.c.id.label("key"), *_IDENTITIES.selected_columns))


def hash_secret(secret: str) -> str:
    """The secrets are random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


async def create_player(database: Database, name: str) -> tuple[Player, str]:
    """A new player, and their token."""
    player = Player(new_code(PLAYER_ID_LENGTH), name)
    async with database.write() as connection:
        row = {
            "id": player.id,
            "name": name,
            "name_key": search_key(name),
            "created_at": database.now(),
        }
        await connection.execute(insert(players), row)
        return player, await issue_token(connection, player.id, database.now())


async def issue_token(connection: AsyncConnection, player_id: str, at: datetime) -> str:
    token = secrets.token_urlsafe(32)
    row = {"hash": hash_secret(token), "player_id": player_id, "created_at": at}
    await connection.execute(insert(tokens), row)
    return token


async def player_with_token(database: Database, token: str) -> Player | None:
    """It counts as a visit, which keeps the sweep from taking them for idle."""
    for *row, visited_at in await _BY_TOKEN.rows(database, hash_secret(token)):
        player = Player(*row)
        if database.now() - visited_at >= _VISIT_NOTED_EVERY:
            # A full disk must not stop anyone from reading.
            with suppress(Unavailable):
                await database.in_a_batch(_note_visits, player.id)
        return player
    return None


async def _note_visits(database: Database, ids: list[str]) -> list[None]:
    """A row that is locked is left for the next request."""
    free = select(players.c.id).where(players.c.id.in_(ids))
    free = free.with_for_update(key_share=True, skip_locked=True).correlate(None)
    async with database.write() as connection:
        visit = update(players).values(visited_at=database.now())
        await connection.execute(visit.where(players.c.id.in_(free)))
    return [None] * len(ids)


async def signed_in_devices(database: Database, devices: Collection[str]) -> set[str]:
    """Those of them that have not been signed out."""
    async with database.read() as connection:
        query = select(tokens.c.hash).where(tokens.c.hash.in_(devices))
        return set(await connection.scalars(query))


async def has_met_anyone(database: Database, player_id: str) -> bool:
    met = select(friends).filter_by(player_id=player_id)
    async with database.read() as connection:
        return bool(await connection.scalar(select(met.exists())))


async def identities(database: Database, ids: Collection[str]) -> dict[str, Identity]:
    """These players, and those whom they were merged into."""
    each_of = await asyncio.gather(*(_IDENTITIES_BY_ID.rows(database, each) for each in ids))
    found = {each.id: each for rows in each_of for each in map(Identity._make, rows)}
    heirs = {each.merged_into for each in found.values() if each.merged_into} - found.keys()
    return found | await identities(database, heirs) if heirs else found


async def changed_since(database: Database, since: datetime) -> list[Identity]:
    async with database.read() as connection:
        rows = await connection.execute(_IDENTITIES.where(players.c.changed_at >= since))
    return [Identity._make(row) for row in rows]
