"""Starting a match, and ending it early."""

from app.platform.errors import Refusal
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class Start(Message):
    without_offline: bool = False
    with_waiting: bool = False


@command("start", host_only=True, stores=True)
def start(room: RoomState, host: str, message: Start) -> None:
    """Begins a match once the other people are ready. `without_offline` first frees the seats of
    the absent, and `with_waiting` has bots give way to the queue.
    """
    room.require_between_matches()
    lobby, waiting = room.lobby, room.queue.waiting
    missed = {*filter(room.absence.is_missed, lobby.seating.expected)} - {host}
    offline = missed if message.without_offline else set()
    staying = [seat for seat in room.seats.taken if seat.player_id not in offline]
    joining = [each for each in waiting if each not in offline]
    least = lobby.settings.table_sizes[0]
    if len(staying) + len(joining) < least or not (joining or any(s.player_id for s in staying)):
        raise Refusal.TOO_FEW_PLAYERS(least=least)
    if set(room.unready) - offline:
        raise Refusal.NOT_ALL_READY()
    for player_id in lobby.seating.people:
        if player_id in offline:
            room.queue.unseat(player_id)
    room.queue.seat_all(joining, bots_give_way=message.with_waiting)
    room.start()


@command("end_match")
def end_match(room: RoomState, player_id: str, message: Message) -> None:
    """Ends the match on its finished rounds, or abandons it if there are none. The host may send
    it, and so may anyone while the room is `deserted`.
    """
    if player_id not in room.hosts.empowered and not room.is_deserted:
        raise Refusal.NOT_HOST()
    if room.lobby.interval is None:
        room.play.end_early()
    else:
        room.play.end_interval()
