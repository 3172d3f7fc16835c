"""Passes: the secrets that sign a device in as a player who exists already."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import delete, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity import accounts
from app.identity.players import Player, hash_secret, issue_token
from app.identity.tables import passes, players
from app.platform.codes import new_code
from app.platform.database import Database
from app.platform.errors import Refusal

PASS_LENGTH = 20
TRANSFER_LIFE = timedelta(minutes=10)

Kind: TypeAlias = Literal["transfer", "recovery"]


class Pass(NamedTuple):
    kind: Kind
    owner: Player


async def issue_pass(
    database: Database, player_id: str, kind: Kind, expires_at: datetime | None
) -> str:
    """A new code, which replaces the player's others of its kind."""
    code, row = new_code(PASS_LENGTH), {"player_id": player_id, "kind": kind}
    async with database.write() as connection:
        await accounts.lock_caller(connection, player_id)
        await connection.execute(delete(passes).filter_by(**row))
        await connection.execute(
            insert(passes), row | {"hash": hash_secret(code), "expires_at": expires_at}
        )
    return code


async def add_transfer(
    connection: AsyncConnection, player_id: str, code_hash: str, at: datetime
) -> None:
    """Makes a pass of a code that someone holds already. The player must be locked."""
    row = {"hash": code_hash, "player_id": player_id, "expires_at": at + TRANSFER_LIFE}
    await connection.execute(insert(passes).values(**row, kind="transfer"))


async def has_recovery_code(database: Database, player_id: str) -> bool:
    codes = select(passes).filter_by(player_id=player_id, kind="recovery")
    async with database.read() as connection:
        return bool(await connection.scalar(select(codes.exists())))


async def find_pass(database: Database, code: str, key: str | None) -> Pass | None:
    async with database.read() as connection:
        return await _find(connection, code, key, database.now())


async def use_pass(
    database: Database, code: str, key: str | None, found: Pass, merging: Player | None
) -> str:
    """A token for the pass's owner, into whom the player `merging` is first merged.

    A transfer is used up, except for whoever repeats its `key` because the answer was lost.
    """
    owner = found.owner.id
    former = owner if merging is None else merging.id
    async with database.write() as connection:
        living = await accounts.lock_living(connection, owner, former)
        # Two devices may use one pass at once, so look it up again under the lock.
        still = await _find(connection, code, key, database.now())
        if still is None or still.owner.id != owner:
            raise Refusal.NO_SUCH_PASS()
        if former not in living:
            raise Refusal.NOT_SIGNED_IN()
        if found.kind == "transfer":
            spend = update(passes).values(used_with=hash_secret(key)) if key else delete(passes)
            await connection.execute(spend.where(passes.c.hash == hash_secret(code)))
        if former != owner:
            await accounts.merge(connection, former, owner, database.now())
        return await issue_token(connection, owner, database.now())


async def _find(
    connection: AsyncConnection, code: str, key: str | None, at: datetime
) -> Pass | None:
    query = (
        select(passes.c.kind, *players.c["id", "name", "banned_at"])
        .join_from(passes, players)
        .where(
            passes.c.hash == hash_secret(code),
            or_(passes.c.expires_at.is_(None), passes.c.expires_at > at),
            or_(passes.c.used_with.is_(None), passes.c.used_with == hash_secret(key or "")),
        )
    )
    row = (await connection.execute(query)).first()
    if row is not None and row.banned_at is not None:
        raise Refusal.BANNED()
    return None if row is None else Pass(row.kind, Player(row.id, row.name))
