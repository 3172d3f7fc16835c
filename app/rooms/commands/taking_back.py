"""Taking a move back, for someone who is alone against bots."""

from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.commands.registry import Message, command
from app.rooms.state.room_state import RoomState


class TakeBack(Message):
    # The state that the player was looking at, so that a resend undoes nothing more.
    seq: int


@command("take_back", stores=True)
def take_back(room: RoomState, player_id: str, message: TakeBack) -> None:
    """Alone against bots, undoes your last move and the replies. A new `recap` follows."""
    seat, match = room.seats.require_seated(player_id), room.require_match()
    if len(match.record.people) > 1:
        raise Refusal.NOT_ALONE()
    if match.is_stale(seat, message.seq):
        raise Refusal.STALE()
    if room.lobby.clock.paused_by is not None:
        raise Refusal.PAUSED()
    if not (moves := match.moves_to_take_back(seat)):
        raise Refusal.NOTHING_TO_TAKE_BACK()
    room.play.take_back(match, seat, moves)
    room.mark_active(player_id)
    room.announce(Notice.TOOK_BACK, name=room.names.label(player_id))
