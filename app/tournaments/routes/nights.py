"""Setting a room's next night, answering it, and putting it in a calendar."""

import hashlib
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, NaiveDatetime, StrictBool
from starlette.concurrency import run_in_threadpool

from app.ledger.members import rosters_of
from app.ledger.participants import Participant
from app.platform import limits
from app.platform.assets import assets_of, language_of
from app.platform.errors import Refusal
from app.platform.rates.rate_limits import address_of
from app.rooms.state.lobby import Lobby
from app.rooms.store.rooms import RoomRow
from app.tournaments import nights
from app.tournaments.nights import Schedule
from app.tournaments.routes.roles import require_host, require_member
from app.web.auth import SignedIn, Visitor
from app.web.code_lookup import find_room
from app.web.context import Node, ThisNode, invite_url
from app.web.errors import DOCUMENTED

router = APIRouter(prefix="/api/rooms/{code}", tags=["tournaments"], responses=DOCUMENTED)

_FURTHEST = timedelta(days=366)
# How far ahead a calendar is told of the zone's changes of clock.
_ZONE_AHEAD = timedelta(days=5 * 366)


class NightWanted(BaseModel):
    local_time: NaiveDatetime = Field(description="With no offset, as in 2027-03-02T19:30.")
    time_zone: str = Field(max_length=64, description="As in Africa/Lagos.")
    weekly: StrictBool = False


class Night(BaseModel):
    at: datetime
    time_zone: str
    weekly: bool
    coming: list[Participant]


@router.get("/night")
async def read_night(request: Request, node: ThisNode, player: Visitor, code: str) -> Night | None:
    """The room's next night and who is coming, or null."""
    room = await find_room(request, code, player)
    async with node.database.read() as connection:
        schedule = (await nights.schedules_of(connection, [room.code])).get(room.code)
        if schedule is None or (at := schedule.next_night(node.database.now())) is None:
            return None
        ids = {*await nights.who_is_coming(connection, room.id, at)}
        roster = (await rosters_of(connection, [room.id]))[room.id]
    lobby = Lobby.from_stored(room.lobby)
    coming = [
        Participant(**roster.shown(each))
        for each, persona in roster.people.items()
        if each in ids and persona.name is not None and not lobby.is_removed(each)
    ]
    return Night(at=at, time_zone=schedule.time_zone, weekly=schedule.weekly, coming=coming)


@router.put("/night", status_code=204)
async def set_night(
    request: Request, node: ThisNode, player: SignedIn, code: str, body: NightWanted
) -> None:
    """The host sets it, up to a year ahead. A weekly one keeps its hour in `time_zone`."""
    room = await find_room(request, code, player)
    await require_host(node, room, player)
    try:
        ZoneInfo(body.time_zone)
    except (KeyError, ValueError, OSError):
        raise Refusal.BAD_REQUEST(field="time_zone") from None
    schedule = Schedule(body.local_time.isoformat(timespec="minutes"), body.time_zone, body.weekly)
    now = node.database.now()
    if abs(schedule.first - now) > _FURTHEST or schedule.after(now) is None:
        raise Refusal.NIGHT_OUT_OF_RANGE()
    await _set(node, room, player.id, schedule)


@router.delete("/night", status_code=204)
async def call_night_off(request: Request, node: ThisNode, player: SignedIn, code: str) -> None:
    """The host calls it off."""
    room = await find_room(request, code, player)
    await require_host(node, room, player)
    await _set(node, room, player.id, None)


@router.put("/night/coming", status_code=204)
async def say_coming(request: Request, node: ThisNode, player: SignedIn, code: str) -> None:
    """A member says that they are coming to the next night."""
    room = await find_room(request, code, player)
    await _answer(node, room, player.id, (await _require_night(node, room))[1])


@router.delete("/night/coming", status_code=204)
async def say_not_coming(request: Request, node: ThisNode, player: SignedIn, code: str) -> None:
    """A member takes that back."""
    await _answer(node, await find_room(request, code, player), player.id, None)


@router.get(
    "/night.ics", response_class=Response, responses={200: {"content": {"text/calendar": {}}}}
)
async def export_night(request: Request, node: ThisNode, player: Visitor, code: str) -> Response:
    """The night as an event for a calendar."""
    room = await find_room(request, code, player)
    asker = player.id if player else address_of(request)
    node.rates.spend(limits.EXPORTS_PER_PLAYER, "export", asker)
    schedule, _ = await _require_night(node, room)
    settings = Lobby.from_stored(room.lobby).settings
    catalogue = assets_of(request).catalogue
    title = settings.name or catalogue.say(language_of(request), f"game.{settings.game}")
    link, now = invite_url(request, room.code), node.database.now()
    revision = await nights.revision_of(node.database, room.id)
    file = await run_in_threadpool(_calendar, schedule, revision, title, link, now)
    headers = {"Content-Disposition": 'attachment; filename="kaadi-night.ics"'}
    return Response(file, media_type="text/calendar", headers=headers)


def _calendar(schedule: Schedule, revision: int, title: str, link: str, now: datetime) -> bytes:
    # It is slow to load, and most nodes never need it.
    import icalendar

    event, calendar = icalendar.Event(), icalendar.Calendar()
    # The same for each of a room's nights, so that a new file takes the place of the old one.
    uid = hashlib.sha256(link.encode()).hexdigest()[:32]
    fields = {"uid": uid, "dtstamp": now, "summary": title, "url": link, "description": link}
    # A calendar keeps the event that it has, unless the new one's sequence is higher.
    fields |= {"dtstart": schedule.first, "duration": nights.LENGTH, "sequence": revision}
    for name, value in (
        fields | ({"rrule": {"freq": "weekly"}} if schedule.weekly else {})
    ).items():
        event.add(name, value)
    calendar.add("prodid", "-//Kaadi//Night//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    first = (schedule.first - timedelta(days=1)).date()
    calendar.add_missing_timezones(first_date=first, last_date=(now + _ZONE_AHEAD).date())
    return bytes(calendar.to_ical())


async def _require_night(node: Node, room: RoomRow) -> tuple[Schedule, datetime]:
    async with node.database.read() as connection:
        schedule = (await nights.schedules_of(connection, [room.code])).get(room.code)
    if schedule is None or (at := schedule.next_night(node.database.now())) is None:
        raise Refusal.NO_NIGHT()
    return schedule, at


async def _set(node: Node, room: RoomRow, host: str, schedule: Schedule | None) -> None:
    node.rates.spend(limits.NIGHT_CHANGES_PER_PLAYER, "night", host)
    await nights.set_schedule(node.database, room.id, schedule)
    node.night_reminders.wake()
    node.herald.wake()


async def _answer(node: Node, room: RoomRow, player_id: str, at: datetime | None) -> None:
    node.rates.spend(limits.NIGHT_CHANGES_PER_PLAYER, "night", player_id)
    await require_member(node, room, player_id)
    await nights.answer(node.database, room.id, player_id, at)
