"""Starting a match, and ending it early."""

from app.platform.errors import Refusal
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Start(Message):
    without_offline: bool = False
    with_waiting: bool = False


@command("start", host_only=True, stores=True)
def start(room: RoomState, host: str, message: Start) -> None:
    room.require_between_matches()
    lobby, waiting = room.lobby, room.queue.waiting
    present = {host, *filter(room.presence.is_attentive, lobby.expected)}
    offline = set(lobby.expected) - present if message.without_offline else set()
    staying = [seat for seat in room.seats.taken if seat.player_id not in offline]
    joining = [each for each in waiting if each not in offline]
    least = lobby.table_sizes[0]
    if len(staying) + len(joining) < least:
        raise Refusal.TOO_FEW_PLAYERS(least=least)
    is_agreed = all(seat.ready or seat.player_id in (None, host) for seat in staying)
    if not is_agreed and lobby.next_match is None:
        raise Refusal.NOT_ALL_READY()
    for player_id in lobby.people:
        if player_id in offline:
            room.queue.unseat(player_id)
    room.queue.seat_all(joining, bots_give_way=message.with_waiting)
    room.play.start_match()


@command("end_match")
def end_match(room: RoomState, player_id: str, message: Message) -> None:
    if player_id != room.lobby.host and not room.is_deserted:
        raise Refusal.NOT_HOST()
    if room.lobby.next_match is None:
        room.play.end_early()
    else:
        room.play.call_off_next_match()
