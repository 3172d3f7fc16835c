"""The host's way to let someone who lost their identity carry on as themselves in this room."""

from typing import Self

from pydantic import model_validator

from app.platform import limits
from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.commands.registry import Message, command
from app.rooms.state.lobby import Seat
from app.rooms.state.room_state import RoomState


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
    """Gives a connected person the seat, colour and tally points of a member who has gone, in this
    room only.
    """
    former, heir, names = message.former_id, message.player_id, room.names
    if former not in names.members or not names.exists(former):
        raise Refusal.NO_SUCH_MEMBER()
    if heir not in room.presence.connected:
        raise Refusal.NOT_HERE()
    if not room.absence.may_be_lost(former):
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
