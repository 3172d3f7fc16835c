"""Taking a seat, giving it up, and passing it on."""

from typing import Self

from pydantic import model_validator

from app.platform import limits
from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.commands.registry import Message, command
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
        room.seats.set_leaving(player_id, is_leaving=False)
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


@command("leave")
def leave(room: RoomState, player_id: str, message: Leave) -> None:
    """Gives up your seat, now or after the round in play. In a match a bot takes it."""
    match = room.match
    if player_id not in room.seats.people:
        return
    if room.is_playing and message.after_round and match and not match.follows_a_round:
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
    room.mark_active(player_id)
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
    if heir not in room.presence.connected:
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
