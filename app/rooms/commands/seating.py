"""Taking a seat and giving it up, and who is host."""

from app.common.errors import Refusal
from app.rooms.protocol.inbound import Leave, Ready, Sit
from app.rooms.protocol.notices import Notice
from app.rooms.state.lobby import Seat
from app.rooms.state.room_state import Table
from app.store.rooms import Holder


def sit(table: Table, player_id: str, message: Sit) -> None:
    lobby = table.lobby
    own = lobby.seat_of(player_id)
    if own is not None and message.seat in (None, own):
        return
    if table.is_playing:
        _take_back_from_bot(table, player_id)
        return
    seat = lobby.free_seat(message.seat)
    if own is None:
        lobby.seats[seat] = Seat(player_id=player_id)
    else:
        lobby.seats[seat], lobby.seats[own] = lobby.seats[own], None
    lobby.host = lobby.host or player_id
    table.save_lobby()


def leave(table: Table, player_id: str, _message: Leave) -> None:
    seat = table.lobby.seat_of(player_id)
    if seat is not None:
        table.announce(Notice.LEFT, name=table.label(player_id))
        vacate(table, seat)


def ready(table: Table, player_id: str, message: Ready) -> None:
    lobby = table.lobby
    seat = table.own_seat(player_id)
    table.check_between_matches()
    if message.rules_revision not in (None, lobby.rules_revision):
        raise Refusal.RULES_CHANGED()
    lobby.seats[seat] = Seat(player_id=player_id, ready=message.ready)
    table.save_lobby()


def vacate(table: Table, seat: int) -> None:
    """In a match a bot plays on, unless that would leave nobody but bots."""
    lobby = table.lobby
    if table.is_playing and len(lobby.people) == 1:
        table.end_early(table.playing())
    if table.is_playing:
        table.hand_seat(table.playing(), seat, Holder(bot="normal"))
    else:
        lobby.seats[seat] = None
    keep_a_host(table)
    table.save_lobby()


def keep_a_host(table: Table) -> None:
    lobby = table.lobby
    if lobby.host not in lobby.people:
        heir = attentive_heir(table) or next(iter(lobby.people), None)
        make_host(table, heir)


def attentive_heir(table: Table) -> str | None:
    return next(filter(table.attendance.is_attentive, table.lobby.people), None)


def make_host(table: Table, player_id: str | None) -> None:
    table.lobby.host = player_id
    table.save_lobby()
    if player_id is not None:
        table.announce(Notice.NEW_HOST, name=table.label(player_id))


def give_seat(table: Table, seat: int, player_id: str) -> None:
    play = table.playing()
    former = table.label(play.holders[seat].player_id or seat)
    table.hand_seat(play, seat, Holder(player_id))
    table.attendance.come_back(player_id)
    table.announce(Notice.SEAT_HANDED_OVER, name=table.label(player_id), former=former)
    keep_a_host(table)


def _take_back_from_bot(table: Table, player_id: str) -> None:
    play = table.playing()
    seat = play.held.get(player_id)
    if seat is None or play.holders[seat].bot is None:
        raise Refusal.MATCH_IN_PROGRESS()
    give_seat(table, seat, player_id)
