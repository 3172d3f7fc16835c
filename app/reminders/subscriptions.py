"""Push subscriptions, the reminders that each player wants, and the site's keys."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import bindparam, delete, or_, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.identity.tables import players, tokens
from app.platform.database import Database
from app.platform.database.columns import Moment
from app.reminders.tables import push_keys, push_subscriptions, reminder_choices


class Keys(NamedTuple):
    private_key: str
    public_key: str


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


class Choices(NamedTuple):
    friends: bool = True
    turn: bool = True
    time: bool = True


_SUBSCRIPTIONS_PER_PLAYER = 10
_ADD_KEYS = text("""
    INSERT INTO push_keys (id, private_key, public_key) VALUES (1, :private_key, :public_key)
    ON CONFLICT DO NOTHING""")
# It adds nothing for a device that has just been signed out.
_SUBSCRIBE = text("""
    INSERT INTO push_subscriptions (device, endpoint, p256dh, auth, language, site, created_at)
    SELECT hash, :endpoint, :p256dh, :auth, :language, :site, :at FROM tokens WHERE hash = :device
    ON CONFLICT DO NOTHING""").bindparams(bindparam("at", type_=Moment))
_CHOOSE = text("""
    INSERT INTO reminder_choices (player_id, room_id, friends, turn, "time")
    VALUES (:player, :room, :friends, :turn, :time)
    ON CONFLICT (player_id, room_id) DO UPDATE
    SET friends = excluded.friends, turn = excluded.turn, "time" = excluded."time"
""")
_OF_PLAYERS = (
    select(tokens.c.player_id, *push_subscriptions.c[Subscription._fields])
    .join_from(push_subscriptions, tokens)
    .join(players, players.c.id == tokens.c.player_id)
    .where(tokens.c.player_id.in_(bindparam("ids", expanding=True)), players.c.banned_at.is_(None))
)


async def stored_keys(database: Database) -> Keys | None:
    async with database.read() as connection:
        row = (await connection.execute(select(*push_keys.c[Keys._fields]))).first()
    return None if row is None else Keys._make(row)


async def store_first_keys(database: Database, keys: Keys) -> Keys:
    """Gives the site's keys, which are another node's if it was quicker."""
    async with database.write() as connection:
        await connection.execute(_ADD_KEYS, keys._asdict())
        return Keys._make((await connection.execute(select(*push_keys.c[Keys._fields]))).one())


async def subscribe(database: Database, player_id: str, subscription: Subscription) -> None:
    """A device has one subscription, and an endpoint one device. The oldest of many gives way."""
    stored = push_subscriptions.c
    same = or_(stored.device == subscription.device, stored.endpoint == subscription.endpoint)
    theirs = select(stored.device).join(tokens).where(tokens.c.player_id == player_id)
    oldest = theirs.order_by(stored.created_at.desc()).offset(_SUBSCRIPTIONS_PER_PLAYER)
    async with database.write() as connection:
        await connection.execute(delete(push_subscriptions).where(same))
        await connection.execute(_SUBSCRIBE, subscription._asdict() | {"at": database.now()})
        surplus = list(await connection.scalars(oldest))
        await connection.execute(delete(push_subscriptions).where(stored.device.in_(surplus)))


async def unsubscribe(database: Database, device: str) -> None:
    async with database.write() as connection:
        await connection.execute(delete(push_subscriptions).filter_by(device=device))


async def drop_endpoint(database: Database, endpoint: str) -> None:
    async with database.write() as connection:
        await connection.execute(delete(push_subscriptions).filter_by(endpoint=endpoint))


async def move_subscription(database: Database, former_device: str, device: str) -> None:
    """For a browser that has been given a new token."""
    async with database.write() as connection:
        moved = update(push_subscriptions).filter_by(device=former_device)
        await connection.execute(moved.values(device=device))


async def subscriptions_of(database: Database, player_id: str) -> list[Subscription]:
    return await database.in_a_batch(_subscriptions_of_each, player_id)


async def choices_of(database: Database, player_id: str, room_id: int) -> Choices:
    query = select(*reminder_choices.c[Choices._fields])
    async with database.read() as connection:
        rows = await connection.execute(query.filter_by(player_id=player_id, room_id=room_id))
    return Choices(*rows.first() or ())


async def choose(database: Database, player_id: str, room_id: int, choices: Choices) -> None:
    row = {"player": player_id, "room": room_id, **choices._asdict()}
    async with database.write() as connection:
        await connection.execute(_CHOOSE, row)


async def pass_choices_on(connection: AsyncConnection, former: str, heir: str) -> None:
    """In a room where both have chosen, the heir's choices stand."""
    settled = select(reminder_choices.c.room_id).filter_by(player_id=heir).correlate(None)
    theirs = update(reminder_choices).filter_by(player_id=former)
    unsettled = theirs.where(reminder_choices.c.room_id.not_in(settled))
    await connection.execute(unsettled.values(player_id=heir))
    await connection.execute(delete(reminder_choices).filter_by(player_id=former))


async def _subscriptions_of_each(database: Database, ids: list[str]) -> list[list[Subscription]]:
    found = defaultdict(list)
    async with database.read() as connection:
        for player_id, *fields in await connection.execute(_OF_PLAYERS, {"ids": ids}):
            found[player_id].append(Subscription(*fields))
    return [found[each] for each in ids]
