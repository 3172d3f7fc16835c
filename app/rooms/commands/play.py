"""What players send during a match."""

from typing import Any

from pydantic import ConfigDict, Field

from app.platform.errors import Refusal
from app.rooms.commands.registry import Message, command
from app.rooms.state.live_match import LiveMatch
from app.rooms.state.room_state import RoomState
from engine.types import Json


class Move(Message):
    seq: int
    # The engine judges its shape.
    move: Any


@command("move", stores=True)
def accept_move(room: RoomState, player_id: str, message: Move) -> None:
    """Makes a move, in answer to the state numbered `seq`."""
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


class Rounds(Message):
    after: int = Field(0, ge=0)


@command("rounds")
def rounds(room: RoomState, player_id: str, message: Rounds) -> Json:
    """Answers `{match_id, rounds}`, with each finished round's `last_round`. `after` leaves out
    that many.
    """
    # How each round ended. It is asked for, because it is too heavy to send with every state.
    if room.match is None:
        raise Refusal.NO_MATCH()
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
    room.mark_active(player_id)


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
    room.seats.require_seated(player_id)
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
