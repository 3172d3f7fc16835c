"""The host's powers."""

from random import SystemRandom

from app.common.errors import Refusal
from app.rooms.commands import seating
from app.rooms.protocol import inbound
from app.rooms.protocol.notices import Notice
from app.rooms.state.lobby import Seat, full_rules, game_named
from app.rooms.state.room_state import Table
from app.store.rooms import Holder
from engine.games import GAMES

# Keeps the lobby's row small in a room that is used for years.
_REMOVALS_KEPT = 200


def configure(table: Table, _host: str, message: inbound.Configure) -> None:
    table.check_between_matches()
    lobby = table.lobby
    game = game_named(lobby.game if message.game is None else message.game)
    if len(lobby.taken) > game.players[-1]:
        raise Refusal.TOO_MANY_PLAYERS(most=game.players[-1])
    kept = lobby.rules if game.id == lobby.game else next(iter(game.presets.values()))
    sets_clock = "turn_seconds" in message.model_fields_set
    settings = (
        game.id,
        full_rules(game, kept if message.rules is None else message.rules),
        message.turn_seconds if sets_clock else lobby.turn_seconds,
        lobby.hints if message.hints is None else message.hints,
    )
    if settings != (lobby.game, lobby.rules, lobby.turn_seconds, lobby.hints):
        lobby.game, lobby.rules, lobby.turn_seconds, lobby.hints = settings
        lobby.rules_revision += 1
        lobby.clear_ready()
        lobby.reopen()
        table.save_lobby()


def add_bot(table: Table, _host: str, message: inbound.AddBot) -> None:
    if table.is_playing:
        _give_seat_to_bot(table, message)
        return
    lobby, seat = table.lobby, message.seat
    sitting = None if seat is None else lobby.at(seat)
    if seat is None or sitting is None or sitting.bot is None:
        seat = lobby.free_seat(seat)
    lobby.seats[seat] = Seat(bot=message.level)
    table.save_lobby()


def remove_bot(table: Table, _host: str, message: inbound.RemoveBot) -> None:
    table.check_between_matches()
    sitting = table.lobby.at(message.seat)
    if sitting is not None and sitting.bot is None:
        raise Refusal.SEAT_TAKEN()
    table.lobby.seats[message.seat] = None
    table.save_lobby()


def remove(table: Table, host: str, message: inbound.Remove) -> None:
    lobby, player_id = table.lobby, message.player_id
    seat = lobby.seat_of(player_id)
    if player_id == host:
        raise Refusal.CANT_REMOVE_YOURSELF()
    if seat is None and (player_id in lobby.removed or not message.for_good):
        return
    if seat is None and player_id not in table.attendance.present:
        raise Refusal.NOT_HERE()
    if not message.for_good:
        table.check_between_matches()
    table.announce(Notice.REMOVED if message.for_good else Notice.LEFT, name=table.label(player_id))
    if seat is not None:
        seating.vacate(table, seat)
    if message.for_good:
        lobby.removed = [*lobby.removed, player_id][-_REMOVALS_KEPT:]
        table.save_lobby()


def lock(table: Table, _host: str, message: inbound.Lock) -> None:
    lobby = table.lobby
    if message.locked != (lobby.admitted is not None):
        inside = list(dict.fromkeys([*lobby.people, *table.attendance.present]))
        lobby.admitted = inside if message.locked else None
        table.save_lobby()


def shuffle_seats(table: Table, _host: str, _message: inbound.ShuffleSeats) -> None:
    table.check_between_matches()
    lobby = table.lobby
    lobby.seats = list(SystemRandom().sample(lobby.taken, len(lobby.taken)))
    lobby.reopen()
    table.save_lobby()
    table.announce(Notice.SEATS_SHUFFLED)


def start(table: Table, host: str, _message: inbound.Start) -> None:
    table.check_between_matches()
    lobby = table.lobby
    least = GAMES[lobby.game].players[0]
    if len(lobby.taken) < least:
        raise Refusal.TOO_FEW_PLAYERS(least=least)
    if not all(seat.ready or seat.player_id in (None, host) for seat in lobby.taken):
        raise Refusal.NOT_ALL_READY()
    table.start_match()


def hand_over(table: Table, _host: str, message: inbound.HandOver) -> None:
    play, seat, player_id = table.playing(), message.seat, message.player_id
    sitting = table.lobby.at(seat)
    assert sitting is not None
    if sitting.player_id == player_id:
        return
    if play.held.get(player_id, seat) != seat:
        raise Refusal.HELD_ANOTHER_SEAT()
    if player_id not in table.attendance.present:
        raise Refusal.NOT_HERE()
    if not table.is_replaceable(sitting):
        raise Refusal.PLAYER_PRESENT()
    seating.give_seat(table, seat, player_id)


def end_match(table: Table, _host: str, _message: inbound.EndMatch) -> None:
    table.end_early(table.playing())


def _give_seat_to_bot(table: Table, message: inbound.AddBot) -> None:
    if message.seat is None:
        raise Refusal.MATCH_IN_PROGRESS()
    sitting = table.lobby.at(message.seat)
    if sitting is None or sitting.player_id is None:
        return
    if table.attendance.is_attentive(sitting.player_id) or sitting.player_id == table.lobby.host:
        raise Refusal.PLAYER_PRESENT()
    table.announce(Notice.SEAT_TO_BOT, name=table.label(sitting.player_id))
    table.hand_seat(table.playing(), message.seat, Holder(bot=message.level))
