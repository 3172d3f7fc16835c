"""A browser's request to be signed in as a member of a room, which their own device approves.

The asker holds a secret, which the approval turns into a transfer pass. The approver must pick the
asker's number out of three, so a tap without looking seldom lets a stranger in.
"""

import secrets
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel, Field
from sqlalchemy import delete, insert, select, update

from app.identity import accounts, passes
from app.identity.players import hash_secret
from app.identity.tables import sign_in_requests as requests
from app.ledger.tables import room_members
from app.platform import limits
from app.platform.codes import PLAYER_ID_LENGTH, new_code
from app.platform.database import Database
from app.platform.errors import Refusal
from app.platform.user_text import is_storable, search_key

_LIFE = timedelta(minutes=5)
_COUNTED_FOR = timedelta(hours=1)
_SILENCED_FOR = timedelta(days=1)
_NUMBERS = range(100, 1000)
_CHOICES = 3

Status: TypeAlias = Literal["waiting", "approved", "mismatched", "refused", "expired"]


class Asked(NamedTuple):
    code: str
    number: int
    expires_at: datetime


class Waiting(BaseModel):
    id: str
    numbers: list[int] = Field(description="One of them is on the asker's screen.")


def member_named(labels: Mapping[str, str], typed: str) -> str:
    """The id with that label. Case and marks count only where they tell two people apart."""
    if not is_storable(typed):
        raise Refusal.BAD_TEXT()
    for key in (_as_written, lambda text: _as_written(text).casefold(), search_key):
        wanted = key(typed)
        if found := [each for each, label in labels.items() if wanted and key(label) == wanted]:
            if len(found) > 1:
                raise Refusal.SEVERAL_MEMBERS()
            return found[0]
    raise Refusal.NO_SUCH_MEMBER()


def _as_written(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


async def ask(database: Database, room_id: int, player_id: str) -> Asked:
    """The limits are counted in the database, so they hold however many nodes are asked."""
    at, mine = database.now(), {"room_id": room_id, "player_id": player_id}
    asked = Asked(new_code(passes.PASS_LENGTH), secrets.choice(_NUMBERS), at + _LIFE)
    earlier = select(requests).filter_by(**mine).where(requests.c.status != "approved")
    async with database.write() as connection:
        has_device = await connection.scalar(select(room_members.c.has_device).filter_by(**mine))
        if not (has_device and await accounts.lock_living(connection, player_id)):
            raise Refusal.NO_SUCH_MEMBER()
        await connection.execute(delete(requests).where(requests.c.created_at < at - _SILENCED_FOR))
        rows = (await connection.execute(earlier)).all()
        recent = sum(row.created_at > at - _COUNTED_FOR for row in rows)
        if (
            recent >= limits.SIGN_IN_REQUESTS_PER_HOUR
            or len(rows) >= limits.SIGN_IN_REQUESTS_PER_DAY
            or any(row.status == "refused" for row in rows)
        ):
            raise Refusal.ASKED_ENOUGH()
        row = {"id": new_code(PLAYER_ID_LENGTH), "hash": hash_secret(asked.code), **mine}
        await connection.execute(
            insert(requests).values(**row, number=asked.number, status="waiting", created_at=at)
        )
    return asked


async def status_of(database: Database, code: str) -> Status:
    query = select(requests).filter_by(hash=hash_secret(code))
    async with database.read() as connection:
        row = (await connection.execute(query)).first()
    if row is None or (row.status == "waiting" and row.created_at <= database.now() - _LIFE):
        return "expired"
    status: Status = row.status
    return status


async def waiting_requests(
    database: Database, player_id: str | None = None
) -> dict[str, list[Waiting]]:
    """By player, latest first: everyone's, or only this player's."""
    query = select(requests).filter_by(status="waiting").order_by(requests.c.created_at.desc())
    query = query.where(requests.c.created_at > database.now() - _LIFE)
    if player_id is not None:
        query = query.filter_by(player_id=player_id)
    found = defaultdict(list)
    async with database.read() as connection:
        for row in await connection.execute(query):
            # Seeded, so that each of the player's devices offers the same choice.
            others = [n for n in Random(row.hash).sample(_NUMBERS, _CHOICES) if n != row.number]
            numbers = sorted([row.number, *others[: _CHOICES - 1]])
            found[row.player_id].append(Waiting(id=row.id, numbers=numbers))
    return dict(found)


async def answer(database: Database, player_id: str, request_id: str, number: int | None) -> Status:
    """There is one try. None says that the asker is a stranger. An answer may be repeated."""
    theirs = select(requests).filter_by(id=request_id, player_id=player_id)
    async with database.write() as connection:
        await accounts.lock_caller(connection, player_id)
        row = (await connection.execute(theirs)).first()
        if row is None or row.created_at <= database.now() - _LIFE:
            raise Refusal.NO_SUCH_REQUEST()
        status: Status = "approved" if number == row.number else "mismatched"
        if number is None:
            status = "refused"
        if row.status == "waiting":
            await connection.execute(update(requests).filter_by(id=row.id).values(status=status))
            if status == "approved":
                await passes.add_transfer(connection, player_id, row.hash, database.now())
        elif row.status != status:
            raise Refusal.NO_SUCH_REQUEST()
    return status
