"""What players send from a match's start to its end."""

from typing import Any

from pydantic import ConfigDict, Field

from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.commands.registry import Message, command
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.room_state import RoomState
from engine.types import Json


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
    if set(room.unready) - offline - {host}:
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


class Move(Message):
    seq: int
    # The engine judges its shape.
    move: Any
    seat: int | None = None


@command("move", stores=True)
def accept_move(room: RoomState, player_id: str, message: Move) -> None:
    """Makes a move, in answer to the state numbered `seq`. A shared phone may name its `seat`."""
    # Adds the checks that only a person's move needs: whose seat, how fresh, and not paused.
    match, seat = _seat_in_match(room, player_id)
    if match.is_stale(seat, message.seq):
        raise Refusal.STALE()
    if room.lobby.clock.paused_by is not None:
        raise Refusal.PAUSED()
    room.play.apply_move(match, seat, message.move)
    room.mark_active(player_id)
    if not match.between_rounds:
        room.presence.finish_reading(player_id)


class Ask(Message):
    model_config = ConfigDict(extra="allow")

    what: str


@command("ask")
def ask(room: RoomState, player_id: str, message: Ask) -> Json:
    """Asks one of the game's questions, with its fields beside `what`, for an `answer`."""
    match, seat = _seat_in_match(room, player_id)
    question = match.game.questions.get(message.what)
    if question is not None and question.is_hint and not room.settings.gives_hints:
        raise Refusal.HINTS_OFF()
    return match.engine.ask(seat, {**(message.model_extra or {}), "what": message.what})


class Lift(Message):
    seat: int | None = None


@command("lift")
def lift(room: RoomState, player_id: str, message: Lift) -> None:
    """Lifts [a shared phone's](#shared-phones) curtain for one of its seats, or with none lowers
    it.
    """
    # It is about one socket, so the `Curtains` have done it already.
    if message.seat is not None:
        room.mark_active(player_id)


class Rounds(Message):
    after: int = Field(0, ge=0)


@command("rounds")
async def rounds(room: RoomState, player_id: str, message: Rounds) -> Json:
    """Answers `{match_id, rounds}`, with each finished round's `last_round`. `after` leaves out
    that many.
    """
    # How each round ended. It is asked for, because it is too heavy to send with every state.
    if room.match is None:
        raise Refusal.NO_MATCH()
    await room.match.recall_rounds(room.services)
    return {"match_id": room.match.id, "rounds": room.match.log.rounds(message.after)}


@command("read")
def read(room: RoomState, player_id: str, message: Message) -> None:
    """Says that you have read the round's result. A bot waits up to half a minute for this before
    it cuts.
    """
    room.presence.finish_reading(player_id)


@command("back")
def back(room: RoomState, player_id: str, message: Message) -> None:
    """Takes your away seat back from its stand-in, as moving or connecting does."""
    room.mark_phone_active(player_id)


@command("pause")
def pause(room: RoomState, player_id: str, message: Message) -> None:
    """Stops the clocks, bots and moves. Anyone seated may send it."""
    _require_player(room, player_id)
    if room.lobby.clock.paused_by is None:
        room.pause(player_id)


@command("resume")
def resume(room: RoomState, player_id: str, message: Message) -> None:
    """Ends a pause. Anyone seated may send it."""
    _require_player(room, player_id)
    if room.lobby.clock.paused_by is not None:
        room.pause(None)


def _require_player(room: RoomState, player_id: str) -> None:
    if player_id not in map(room.lobby.phone_of, room.seats.people):
        raise Refusal.NOT_SEATED()
    room.require_match()


def _seat_in_match(room: RoomState, player_id: str) -> tuple[LiveMatch, int]:
    # Also once the match is over: a resend of its last move must be found stale.
    match = room.match
    if match is None:
        raise Refusal.NO_MATCH()
    seat = room.seats.number_in_match(player_id)
    if seat is None:
        raise Refusal.NOT_SEATED()
    return match, seat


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
