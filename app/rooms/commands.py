"""Carries out a client's message. A message that is turned down changes nothing."""

import time
from collections.abc import Callable
from typing import Any

from app.phrases import Problem
from app.rooms import hosting, messages, seating
from app.rooms.connection import Connection
from app.rooms.play import Play
from app.rooms.table import Table
from app.text import clean_chat
from engine.phrases import Json


def carry_out(table: Table, connection: Connection, message: messages.Message) -> Json | None:
    """Returns the answer, if the message was a question."""
    player_id, effort = connection.player.id, connection.effort
    if message.needs_host and player_id != table.lobby.host:
        raise Problem.NOT_HOST()
    if effort is not None and not effort.covers(0):
        raise Problem.TOO_FAST()
    began = time.monotonic()
    try:
        return _COMMANDS[type(message)](table, player_id, message)
    finally:
        if effort is not None:
            effort.spend(time.monotonic() - began)


def _move(table: Table, player_id: str, message: messages.Move) -> None:
    play, seat = _seat_in_match(table, player_id)
    if play.is_stale(seat, message.seq):
        raise Problem.STALE()
    if table.lobby.paused_by is not None:
        raise Problem.PAUSED()
    table.move(play, seat, message.move)
    if table.attendance.come_back(player_id):
        table.show_room()


def _ask(table: Table, player_id: str, message: messages.Ask) -> Json:
    play, seat = _seat_in_match(table, player_id)
    question = play.game.questions.get(message.what)
    if question is not None and question.is_hint and not table.lobby.gives_hints:
        raise Problem.HINTS_OFF()
    return play.match.ask(seat, {**(message.model_extra or {}), "what": message.what})


def _read(table: Table, player_id: str, _message: messages.Read) -> None:
    table.attendance.have_read.add(player_id)


def _pause(table: Table, player_id: str, message: messages.Pause) -> None:
    lobby = table.lobby
    table.own_seat(player_id)
    table.playing()
    if (message.type == "pause") != (lobby.paused_by is not None):
        lobby.paused_by = player_id if message.type == "pause" else None
        table.save_lobby()


def _back(table: Table, player_id: str, _message: messages.Back) -> None:
    table.attendance.come_back(player_id)
    table.show_room()


def _chat(table: Table, player_id: str, message: messages.Chat) -> None:
    text, name = clean_chat(message.text), table.label(player_id)
    table.remark({"type": "chat", "player_id": player_id, "name": name, "text": text})


def _seat_in_match(table: Table, player_id: str) -> tuple[Play, int]:
    # Also once the match is over: a resend of its last move must be found stale.
    if table.play is None:
        raise Problem.NO_MATCH()
    seat = table.play.seat_of(player_id)
    if seat is None:
        raise Problem.NOT_SEATED()
    return table.play, seat


_COMMANDS: dict[type[messages.Message], Callable[[Table, str, Any], Json | None]] = {
    messages.Move: _move,
    messages.Ask: _ask,
    messages.Read: _read,
    messages.Pause: _pause,
    messages.Back: _back,
    messages.Chat: _chat,
    messages.Sit: seating.sit,
    messages.Leave: seating.leave,
    messages.Ready: seating.ready,
    messages.Configure: hosting.configure,
    messages.AddBot: hosting.add_bot,
    messages.RemoveBot: hosting.remove_bot,
    messages.Remove: hosting.remove,
    messages.Lock: hosting.lock,
    messages.ShuffleSeats: hosting.shuffle_seats,
    messages.Start: hosting.start,
    messages.HandOver: hosting.hand_over,
    messages.EndMatch: hosting.end_match,
}
