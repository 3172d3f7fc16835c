"""Taking a seat, giving it up, and passing it on."""

from typing import Self

from pydantic import model_validator

from app.platform import limits
from app.platform.codes import PLAYER_ID_LENGTH, code_from
from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.platform.user_text import clean_name
from app.rooms.commands.registry import Message, command
from app.rooms.commands.tally import Entry
from app.rooms.state.lobby import Seat
from app.rooms.state.room_state import RoomState


class Sit(Message):
    seat: int | None = None


@command("sit")
def sit(room: RoomState, player_id: str, message: Sit) -> None:
    """Takes a free or lapsed seat between matches. During a match, takes your seat back from its
    bot, or cancels a `leave` that has `after_round`.
    """
    seats = room.seats
    own = seats.number_of(player_id)
    if own is not None and message.seat in (None, own):
        for each in room.phones.players_on(player_id):
            room.seats.set_leaving(each, is_leaving=False)
    elif room.is_playing:
        _take_back_from_bot(room, player_id)
    elif own is None:
        room.queue.seat(player_id, _require_open(room, message.seat))
    else:
        seats.put(seats.require_free(message.seat), seats.at(own))
        seats.put(own, None)
    room.mark_active(player_id)
    if player_id == room.lobby.roles.owner:
        room.hosts.recall_owner()


class SeatName(Entry):
    name: str = ""
    player_id: str | None = None


@command("seat_name", rate=limits.TALLY_ENTRIES, stores=True)
def seat_name(room: RoomState, owner: str, message: SeatName) -> None:
    """Seats a member with no device [on your phone](#shared-phones), by `player_id` or by a `name`,
    which may be new. During a match they join the queue, or take their seat back from its bot.
    """
    room.seats.require_seated(owner)
    room.settings.require_shareable()
    new_id = code_from(PLAYER_ID_LENGTH, "phone", room.id, owner, message.key)
    guest = message.player_id or _free_name(room, owner, clean_name(message.name)) or new_id
    is_new = guest == new_id and guest not in room.names.members
    if not is_new and not _is_name(room, guest):
        raise Refusal.NO_SUCH_MEMBER()
    if room.lobby.phones.get(guest, owner) != owner:
        raise Refusal.ON_ANOTHER_PHONE()
    if guest in room.lobby.seating.expected:
        return
    if room.is_playing and guest in room.lobby.phones:
        _take_back_from_bot(room, guest)
        return
    number = None if room.is_playing else _require_open(room, None)
    if number is None:
        room.queue.require_space()
    if is_new:
        room.names.add(guest, clean_name(message.name), room.services.clock.now())
    room.phones.add(guest, owner)
    if number is None:
        room.queue.join(guest)
    else:
        room.queue.seat(guest, number)
    room.announce(Notice.SHARES_PHONE, name=room.names.label(guest), other=room.names.label(owner))
    room.mark_active(guest)


def _is_name(room: RoomState, player_id: str) -> bool:
    names = room.names
    is_welcome = names.exists(player_id) and not room.lobby.is_removed(player_id)
    return is_welcome and not names.has_device(player_id)


def _free_name(room: RoomState, owner: str, name: str) -> str | None:
    """Whoever has had this name here before, so that their points stay together."""
    lobby = room.lobby
    for each in room.names.without_device(name):
        is_free = each not in lobby.seating.expected and lobby.phones.get(each, owner) == owner
        if is_free and _is_name(room, each):
            return each
    return None


class Queue(Message):
    waiting: bool = True


@command("queue")
def queue(room: RoomState, player_id: str, message: Queue) -> None:
    """Asks for a seat when the line-up next changes."""
    if message.waiting:
        room.queue.join(player_id)
        room.mark_active(player_id)
    else:
        room.queue.withdraw(player_id)


class Leave(Message):
    after_round: bool = False
    player_id: str | None = None


@command("leave")
def leave(room: RoomState, player_id: str, message: Leave) -> None:
    """Gives up your seat, now or after the round in play. In a match a bot takes it. Everyone on
    a shared phone goes, unless `player_id` names one.
    """
    leavers = room.phones.players_on(player_id)
    if message.player_id not in (None, *leavers):
        raise Refusal.NOT_ON_THIS_PHONE()
    for each in [message.player_id] if message.player_id else leavers:
        if each in room.seats.people:
            _leave(room, each, after_round=message.after_round)
        elif each != player_id:
            room.queue.withdraw(each)


def _leave(room: RoomState, player_id: str, *, after_round: bool) -> None:
    match = room.match
    if room.is_playing and after_round and match and not match.follows_a_round:
        room.seats.set_leaving(player_id, is_leaving=True)
    else:
        room.play.leave(player_id)


class Ready(Message):
    rules_revision: int | None = None
    ready: bool = True


@command("ready")
def ready(room: RoomState, player_id: str, message: Ready) -> None:
    """Agrees to the rules. An outdated `rules_revision` is refused."""
    number = room.seats.require_seated(player_id)
    room.require_between_matches()
    if message.rules_revision not in (None, room.settings.rules_revision):
        raise Refusal.RULES_CHANGED()
    room.seats.put(number, Seat(player_id=player_id, ready=message.ready))
    room.mark_phone_active(player_id)
    room.nudges.restart()


class HandOver(Message):
    seat: int
    player_id: str


@command("hand_over", host_only=True)
def hand_over(room: RoomState, host: str, message: HandOver) -> None:
    """Gives a `replaceable` seat to a spectator who has held no other seat in this match."""
    match = room.require_match()
    number, player_id = message.seat, message.player_id
    seat = room.seats.at(number)
    assert seat is not None
    if seat.player_id == player_id:
        return
    if match.record.practice and player_id not in room.seats.held:
        raise Refusal.PRACTICE_MATCH()
    if player_id not in room.presence.connected:
        raise Refusal.NOT_HERE()
    if not room.is_replaceable(seat):
        raise Refusal.PLAYER_PRESENT()
    _give_seat(room, number, player_id)


def _require_open(room: RoomState, wanted: int | None) -> int:
    numbers = room.queue.open_seats()
    if numbers and wanted in (None, *numbers):
        return numbers[0] if wanted is None else wanted
    return room.seats.require_free(wanted)


def _take_back_from_bot(room: RoomState, player_id: str) -> None:
    number = room.seats.held.get(player_id)
    if number is None or room.seats.line_up[number].bot is None:
        raise Refusal.MATCH_IN_PROGRESS()
    _give_seat(room, number, player_id)


def _give_seat(room: RoomState, number: int, player_id: str) -> None:
    former = room.names.label(room.seats.line_up[number].holder)
    room.play.hand_over(number, Seat(player_id=player_id))
    room.announce(Notice.SEAT_HANDED_OVER, name=room.names.label(player_id), former=former)


class PassOn(Message):
    former_id: str
    player_id: str

    @model_validator(mode="after")
    def _name_the_pass(self) -> Self:
        """Passing a place twice would pass nothing more, so the two people are part of its key."""
        self.key = f"{self.key} {self.former_id} {self.player_id}"
        return self


@command("pass_on", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
def pass_on(room: RoomState, host: str, message: PassOn) -> None:
    """Gives a connected person the seat, colour and tally points of a member who has gone or has no
    device, in this room only.
    """
    former, heir, names = message.former_id, message.player_id, room.names
    if former not in names.members or not names.exists(former):
        raise Refusal.NO_SUCH_MEMBER()
    if not room.is_here(heir):
        raise Refusal.NOT_HERE()
    if names.has_device(former) and not room.absence.may_be_lost(former):
        raise Refusal.PLAYER_PRESENT()
    if room.is_playing:
        _pass_seat_in_match(room, former, heir)
    elif (number := room.seats.number_of(former)) is not None:
        is_seated = heir in room.seats.people
        room.seats.put(number, None if is_seated else Seat(player_id=heir))
    room.queue.withdraw(former)
    room.announce(Notice.PASSED_ON, name=names.label(heir), former=names.label(former))
    room.pass_place(former, heir, host)


def _pass_seat_in_match(room: RoomState, former: str, heir: str) -> None:
    number = room.seats.held.get(former)
    if number is None:
        return
    if not room.absence.is_replaceable(former):
        raise Refusal.PLAYER_PRESENT()
    if room.seats.held.get(heir, number) != number:
        raise Refusal.HELD_ANOTHER_SEAT()
    # A bot may be keeping it warm. Another person's it stays.
    if room.seats.line_up[number].player_id in (former, None):
        room.play.hand_over(number, Seat(player_id=heir))
