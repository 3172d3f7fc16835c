"""The host's powers."""

from random import SystemRandom

from app.platform.errors import Refusal
from app.rooms.commands.registry import Message, command
from app.rooms.state.lobby import (
    BotSpeed,
    ChallengeSeconds,
    Seat,
    TurnSeconds,
    checked_rules,
    game_named,
)
from app.rooms.state.notices import Notice
from app.rooms.state.room_state import RoomState
from app.rooms.store.rooms import Holder
from engine.game import Level
from engine.types import Json


class Configure(Message):
    game: str | None = None
    rules: Json | None = None
    # Null means no clock, so here leaving it out is not the same as null.
    turn_seconds: TurnSeconds = None
    challenge_seconds: ChallengeSeconds | None = None
    hints: bool | None = None


@command("configure", host_only=True)
def configure(room: RoomState, host: str, message: Configure) -> None:
    room.require_between_matches()
    lobby = room.lobby
    game = game_named(lobby.game if message.game is None else message.game)
    kept = lobby.rules if game.id == lobby.game else next(iter(game.presets.values()))
    sets_clock = "turn_seconds" in message.model_fields_set
    room.configure(
        game=game.id,
        rules=checked_rules(game, kept if message.rules is None else message.rules),
        turn_seconds=message.turn_seconds if sets_clock else lobby.turn_seconds,
        challenge_seconds=message.challenge_seconds or lobby.challenge_seconds,
        hints=lobby.hints if message.hints is None else message.hints,
    )


class SetBotSpeed(Message):
    speed: BotSpeed


@command("bot_speed", host_only=True)
def set_bot_speed(room: RoomState, host: str, message: SetBotSpeed) -> None:
    room.set_table(bot_speed=message.speed)


class AddBot(Message):
    level: Level
    seat: int | None = None


@command("add_bot", host_only=True)
def add_bot(room: RoomState, host: str, message: AddBot) -> None:
    if room.is_playing:
        _give_seat_to_bot(room, message)
        return
    number = message.seat
    seat = None if number is None else room.seats.at(number)
    if number is None or seat is None or seat.bot is None:
        number = room.seats.require_free(number)
    room.seats.put(number, Seat(bot=message.level))


def _give_seat_to_bot(room: RoomState, message: AddBot) -> None:
    if message.seat is None:
        raise Refusal.MATCH_IN_PROGRESS()
    seat = room.seats.at(message.seat)
    if seat is None or seat.player_id is None:
        return
    if not room.absence.is_missed(seat.player_id) or seat.player_id == room.lobby.host:
        raise Refusal.PLAYER_PRESENT()
    room.announce(Notice.SEAT_TO_BOT, name=room.names.label(seat.player_id))
    room.play.hand_over(message.seat, Holder(bot=message.level))


class RemoveBot(Message):
    seat: int


@command("remove_bot", host_only=True)
def remove_bot(room: RoomState, host: str, message: RemoveBot) -> None:
    room.require_between_matches()
    seat = room.seats.at(message.seat)
    if seat is not None and seat.bot is None:
        raise Refusal.SEAT_TAKEN()
    room.seats.put(message.seat, None)


class Remove(Message):
    player_id: str
    for_good: bool = True
    newcomers_knock: bool = False


@command("remove", host_only=True)
def remove(room: RoomState, host: str, message: Remove) -> None:
    player_id, for_good = message.player_id, message.for_good
    number = room.seats.number_of(player_id)
    if player_id == host:
        raise Refusal.CANT_REMOVE_YOURSELF()
    if player_id == room.lobby.owner:
        raise Refusal.CANT_REMOVE_OWNER()
    if number is None and (room.access.is_removed(player_id) or not for_good):
        room.queue.withdraw(player_id)
        return
    # Someone who has written and run can be removed too.
    if player_id not in (*room.lobby.expected, *room.presence.connected, *room.chat.speakers):
        raise Refusal.NOT_HERE()
    if not for_good:
        room.require_between_matches()
    room.announce(Notice.REMOVED if for_good else Notice.LEFT, name=room.names.label(player_id))
    if number is not None:
        room.play.vacate(number)
    if for_good:
        room.queue.withdraw(player_id)
        room.access.remove(player_id)
        if message.newcomers_knock:
            room.access.have_newcomers_knock(True)
        room.chat.forget(player_id)


class Lock(Message):
    locked: bool = True


@command("lock", host_only=True)
def lock(room: RoomState, host: str, message: Lock) -> None:
    if message.locked and not room.access.is_locked:
        kept = [each for n in range(len(room.seats.all)) for each in room.seats.kept_for(n)]
        room.access.lock([*room.lobby.expected, *room.presence.connected, *kept])
    elif room.access.is_locked and not message.locked:
        room.access.unlock()


@command("shuffle_seats", host_only=True)
def shuffle_seats(room: RoomState, host: str, message: Message) -> None:
    room.require_between_matches()
    room.seats.shuffle(SystemRandom())
    room.announce(Notice.SEATS_SHUFFLED)
