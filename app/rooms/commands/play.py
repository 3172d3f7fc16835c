"""Carries out a client's message. A message that is turned down changes nothing."""

import time
from collections.abc import Callable
from typing import Any

from app.common.errors import Refusal
from app.common.user_text import clean_chat
from app.rooms.commands import hosting, seating
from app.rooms.protocol import inbound
from app.rooms.protocol.connection import Connection
from app.rooms.state.live_match import Play
from app.rooms.state.room_state import Table
from engine.types import Json


def carry_out(table: Table, connection: Connection, message: inbound.Message) -> Json | None:
    """Returns the answer, if the message was a question."""
    player_id, effort = connection.player.id, connection.effort
    if message.needs_host and player_id != table.lobby.host:
        raise Refusal.NOT_HOST()
    if effort is not None and not effort.covers(0):
        raise Refusal.TOO_FAST()
    began = time.monotonic()
    try:
        return _COMMANDS[type(message)](table, player_id, message)
    finally:
        if effort is not None:
            effort.spend(time.monotonic() - began)


def _move(table: Table, player_id: str, message: inbound.Move) -> None:
    play, seat = _seat_in_match(table, player_id)
    if play.is_stale(seat, message.seq):
        raise Refusal.STALE()
    if table.lobby.paused_by is not None:
        raise Refusal.PAUSED()
    table.move(play, seat, message.move)
    if table.attendance.come_back(player_id):
        table.show_room()


def _ask(table: Table, player_id: str, message: inbound.Ask) -> Json:
    play, seat = _seat_in_match(table, player_id)
    question = play.game.questions.get(message.what)
    if question is not None and question.is_hint and not table.lobby.gives_hints:
        raise Refusal.HINTS_OFF()
    return play.match.ask(seat, {**(message.model_extra or {}), "what": message.what})


def _read(table: Table, player_id: str, _message: inbound.Read) -> None:
    table.attendance.have_read.add(player_id)


def _pause(table: Table, player_id: str, message: inbound.Pause) -> None:
    lobby = table.lobby
    table.own_seat(player_id)
    table.playing()
    if (message.type == "pause") != (lobby.paused_by is not None):
        lobby.paused_by = player_id if message.type == "pause" else None
        table.save_lobby()


def _back(table: Table, player_id: str, _message: inbound.Back) -> None:
    table.attendance.come_back(player_id)
    table.show_room()


def _chat(table: Table, player_id: str, message: inbound.Chat) -> None:
    text, name = clean_chat(message.text), table.label(player_id)
    table.remark({"type": "chat", "player_id": player_id, "name": name, "text": text})


def _seat_in_match(table: Table, player_id: str) -> tuple[Play, int]:
    # Also once the match is over: a resend of its last move must be found stale.
    if table.play is None:
        raise Refusal.NO_MATCH()
    seat = table.play.seat_of(player_id)
    if seat is None:
        raise Refusal.NOT_SEATED()
    return table.play, seat


_COMMANDS: dict[type[inbound.Message], Callable[[Table, str, Any], Json | None]] = {
    inbound.Move: _move,
    inbound.Ask: _ask,
    inbound.Read: _read,
    inbound.Pause: _pause,
    inbound.Back: _back,
    inbound.Chat: _chat,
    inbound.Sit: seating.sit,
    inbound.Leave: seating.leave,
    inbound.Ready: seating.ready,
    inbound.Configure: hosting.configure,
    inbound.AddBot: hosting.add_bot,
    inbound.RemoveBot: hosting.remove_bot,
    inbound.Remove: hosting.remove,
    inbound.Lock: hosting.lock,
    inbound.ShuffleSeats: hosting.shuffle_seats,
    inbound.Start: hosting.start,
    inbound.HandOver: hosting.hand_over,
    inbound.EndMatch: hosting.end_match,
}
