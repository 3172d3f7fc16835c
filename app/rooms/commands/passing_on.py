"""The host's way to let someone who lost their identity carry on as themselves in this room."""

from pydantic import Field

from app.platform import limits
from app.platform.errors import Refusal
from app.rooms.commands.registry import Message, command
from app.rooms.state.lobby import Seat
from app.rooms.state.notices import Notice
from app.rooms.state.room_state import RoomState
from app.rooms.store.rooms import Holder


class PassOn(Message):
    key: str = Field("", max_length=limits.MESSAGE_ID_LENGTH)
    former_id: str
    player_id: str


@command("pass_on", host_only=True, rate=limits.TALLY_ENTRIES, stores=True)
def pass_on(room: RoomState, host: str, message: PassOn) -> None:
    former, heir, names = message.former_id, message.player_id, room.names
    request = (message.key, former, heir)
    if request == room.lobby.last_pass:
        return
    if former not in names.members or not names.exists(former):
        raise Refusal.NO_SUCH_MEMBER()
    if heir not in room.presence.connected:
        raise Refusal.NOT_HERE()
    if former in room.presence.connected or not room.absence.is_replaceable(former):
        raise Refusal.PLAYER_PRESENT()
    if room.is_playing:
        _pass_seat_in_match(room, former, heir)
    elif (number := room.seats.number_of(former)) is not None:
        is_seated = heir in room.seats.people
        room.seats.put(number, None if is_seated else Seat(player_id=heir))
    room.queue.withdraw(former)
    room.announce(Notice.PASSED_ON, name=names.label(heir), former=names.label(former))
    names.pass_on(former, heir)
    room.edit_tally().pass_line(former, heir, host)
    room.set_table(last_pass=request)


def _pass_seat_in_match(room: RoomState, former: str, heir: str) -> None:
    number = room.seats.held.get(former)
    if number is None:
        return
    if room.seats.held.get(heir, number) != number:
        raise Refusal.HELD_ANOTHER_SEAT()
    # A bot may be keeping it warm. Another person's it stays.
    if room.seats.line_up[number].player_id in (former, None):
        room.play.hand_over(number, Holder(heir))
