"""Renames, bans, merges and deletes players. Live rooms learn of it by `changed_at`."""

from datetime import datetime

from sqlalchemy import delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.coach.tables import reviews
from app.identity.tables import passes, players, tokens
from app.ledger.members import pass_memberships_on
from app.ledger.summaries import tell_friends_of_name
from app.platform.database import Database
from app.platform.errors import Refusal
from app.platform.lookalikes import look_alike
from app.platform.user_text import search_key
from app.puzzles.results import pass_results_on
from app.puzzles.tables import puzzle_results
from app.reminders.subscriptions import pass_choices_on
from app.reminders.tables import reminder_choices
from app.rooms.tables import chat_lines

_NAMELESS = {"name": None, "name_key": None, "face": None}


async def lock_living(connection: AsyncConnection, *ids: str) -> dict[str, str]:
    """Locks these players, and gives the names of those who are neither merged nor deleted."""
    wanted = select(players.c.id, players.c.name).where(players.c.id.in_(ids))
    rows = await connection.execute(wanted.order_by(players.c.id).with_for_update(key_share=True))
    return {player_id: name for player_id, name in rows if name is not None}


async def lock_caller(connection: AsyncConnection, player_id: str) -> str:
    """Gives their name, unless another device has merged or deleted them meanwhile."""
    living = await lock_living(connection, player_id)
    if not living:
        raise Refusal.NOT_SIGNED_IN()
    return living[player_id]


async def rename(database: Database, player_id: str, name: str) -> None:
    async with database.write() as connection:
        former = await lock_caller(connection, player_id)
        # Mending a capital letter does not send them to the back of those who share the name.
        taken = {} if look_alike(former, name) else {"named_at": database.now()}
        await _change(
            connection, player_id, database.now(), name=name, name_key=search_key(name), **taken
        )
        await tell_friends_of_name(connection, player_id)


async def choose_face(database: Database, player_id: str, face: int | None) -> None:
    async with database.write() as connection:
        await lock_caller(connection, player_id)
        await _change(connection, player_id, database.now(), face=face)


async def delete_player(database: Database, player_id: str) -> None:
    """The row stays, with no name, so that friends' matches stay whole."""
    async with database.write() as connection:
        await lock_caller(connection, player_id)
        await _change(connection, player_id, database.now(), **_NAMELESS)
        await tell_friends_of_name(connection, player_id)
        for table in (tokens, passes, reminder_choices, chat_lines, puzzle_results):
            await connection.execute(delete(table).filter_by(player_id=player_id))


async def set_banned(database: Database, player_id: str, is_banned: bool) -> None:
    """Their tokens stay, so that their devices are told why and work again afterwards."""
    async with database.write() as connection:
        await lock_caller(connection, player_id)
        await _change(
            connection, player_id, database.now(), banned_at=database.now() if is_banned else None
        )
        if is_banned:
            await connection.execute(delete(chat_lines).filter_by(player_id=player_id))


async def sign_out_others(database: Database, player_id: str, kept_device: str) -> None:
    async with database.write() as connection:
        await lock_caller(connection, player_id)
        others = delete(tokens).where(tokens.c.hash != kept_device)
        await connection.execute(others.filter_by(player_id=player_id))
        await connection.execute(delete(passes).filter_by(player_id=player_id, kind="transfer"))
        await _change(connection, player_id, database.now())


async def merge(connection: AsyncConnection, former: str, heir: str, at: datetime) -> None:
    """`former` becomes `heir`, on all its devices. Both must be locked.

    The ledger is read through `merged_into`, and `Summaries` follows it afterwards.
    """
    await pass_memberships_on(connection, former, heir)
    await pass_choices_on(connection, former, heir)
    await pass_results_on(connection, former, heir)
    await connection.execute(delete(passes).filter_by(player_id=former, kind="transfer"))
    for table in (tokens, passes, chat_lines, reviews):
        await connection.execute(update(table).filter_by(player_id=former).values(player_id=heir))
    await connection.execute(
        update(players)
        .where(or_(players.c.id == former, players.c.merged_into == former))
        .values(merged_into=heir, **_changed(at), **_NAMELESS)
    )


async def _change(
    connection: AsyncConnection, player_id: str, at: datetime, **values: object
) -> None:
    """Has every node read the player again."""
    await connection.execute(update(players).filter_by(id=player_id).values(_changed(at) | values))


def _changed(at: datetime) -> dict[str, object]:
    return {"changed_at": at, "revision": players.c.revision + 1}
