"""The host's powers, and passing them on."""

from random import SystemRandom

from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.platform.user_text import clean_call_link, clean_room_name
from app.rooms.commands.registry import Message, command
from app.rooms.frames import BotSpeed
from app.rooms.state.room_state import RoomState
from app.rooms.state.settings import ChallengeSeconds, TurnSeconds, game_named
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
    """Changes the settings between matches, and clears everyone's Ready. `rules` replaces all the
    rules, and a new game starts from its first preset.
    """
    room.require_between_matches()
    settings = room.settings
    game = game_named(settings.game if message.game is None else message.game)
    kept = settings.rules if game.id == settings.game else next(iter(game.presets.values()))
    sets_clock = "turn_seconds" in message.model_fields_set
    room.configure(
        game=game.id,
        rules=kept if message.rules is None else message.rules,
        turn_seconds=message.turn_seconds if sets_clock else settings.turn_seconds,
        challenge_seconds=message.challenge_seconds or settings.challenge_seconds,
        hints=settings.hints if message.hints is None else message.hints,
    )


class SetBotSpeed(Message):
    speed: BotSpeed


@command("bot_speed", host_only=True)
def set_bot_speed(room: RoomState, host: str, message: SetBotSpeed) -> None:
    """Sets how long bots pause: `slow`, `normal` or `fast`."""
    room.set_table(bot_speed=message.speed)


class AddBot(Message):
    level: Level
    seat: int | None = None


@command("add_bot", host_only=True)
def add_bot(room: RoomState, host: str, message: AddBot) -> None:
    """Seats an `easy`, `normal` or `hard` bot. During a match, name the seat of someone who is
    disconnected or away.
    """
    if room.is_playing:
        _give_seat_to_bot(room, host, message)
        return
    number = message.seat
    seat = None if number is None else room.seats.at(number)
    if number is None or seat is None or seat.bot is None:
        number = room.seats.require_free(number)
    room.seats.put(number, room.seats.bot_for(number, message.level))


def _give_seat_to_bot(room: RoomState, host: str, message: AddBot) -> None:
    if message.seat is None:
        raise Refusal.MATCH_IN_PROGRESS()
    seat = room.seats.at(message.seat)
    if seat is None or seat.player_id is None:
        return
    if not room.absence.is_missed(seat.player_id) or seat.player_id == host:
        raise Refusal.PLAYER_PRESENT()
    room.announce(Notice.SEAT_TO_BOT, name=room.names.label(seat.player_id))
    room.play.vacate(message.seat, room.seats.bot_for(message.seat, message.level))


class RemoveBot(Message):
    seat: int


@command("remove_bot", host_only=True)
def remove_bot(room: RoomState, host: str, message: RemoveBot) -> None:
    """Removes a bot between matches."""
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
    """Shuts someone out of the room, and takes their chat away. Without `for_good`, it only frees
    their seat or their place in the queue.
    """
    player_id, for_good = message.player_id, message.for_good
    number = room.seats.number_of(player_id)
    if player_id == host:
        raise Refusal.CANT_REMOVE_YOURSELF()
    if player_id == room.lobby.roles.owner:
        raise Refusal.CANT_REMOVE_OWNER()
    if number is None and (room.lobby.is_removed(player_id) or not for_good):
        room.queue.withdraw(player_id)
        return
    # Someone who is out can be removed too, since a member reads a private room's history.
    if player_id not in room.names.members:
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
    """Admits only the owner, those now in the room or its queue, and those whom a bot plays for."""
    if message.locked and not room.access.is_locked:
        kept = [each for n in range(len(room.seats.all)) for each in room.seats.kept_for(n)]
        room.access.lock([*room.lobby.seating.expected, *room.presence.connected, *kept])
    elif room.access.is_locked and not message.locked:
        room.access.unlock()


@command("shuffle_seats", host_only=True)
def shuffle_seats(room: RoomState, host: str, message: Message) -> None:
    """Puts the seats in a random order between matches."""
    room.require_between_matches()
    room.seats.shuffle(SystemRandom())
    room.announce(Notice.SEATS_SHUFFLED)


class NewcomersKnock(Message):
    on: bool = True


@command("newcomers_knock", host_only=True)
def newcomers_knock(room: RoomState, host: str, message: NewcomersKnock) -> None:
    """Has those who have never been in the room knock. Turning it off lets in all who wait."""
    room.access.have_newcomers_knock(message.on)


class AnswerKnock(Message):
    player_id: str
    admit: bool


@command("answer_knock", host_only=True)
def answer_knock(room: RoomState, host: str, message: AnswerKnock) -> None:
    """Lets in or declines someone who knocks."""
    room.access.answer_knock(message.player_id, message.admit)


class Readmit(Message):
    player_id: str


@command("readmit", host_only=True)
def readmit(room: RoomState, host: str, message: Readmit) -> None:
    """Undoes a removal or a declined knock, so that they walk in when they next connect."""
    room.access.readmit(message.player_id)


class Successor(Message):
    player_id: str


@command("make_host", host_only=True)
def make_host(room: RoomState, host: str, message: Successor) -> None:
    """Passes the host's powers to a seated person."""
    if message.player_id not in room.seats.people:
        raise Refusal.HOST_NEEDS_SEAT()
    if message.player_id != room.lobby.roles.host:
        room.hosts.appoint(message.player_id)


@command("make_owner")
def make_owner(room: RoomState, player_id: str, message: Successor) -> None:
    """Gives the room to someone who is seated or connected. Only the owner may send it."""
    if player_id != room.lobby.roles.owner:
        raise Refusal.NOT_OWNER()
    people = {*room.seats.people, *room.presence.connected} - room.lobby.phones.keys()
    if message.player_id not in people:
        raise Refusal.NOT_HERE()
    if message.player_id != player_id:
        room.hosts.give_room(message.player_id)


class SetTable(Message):
    name: str | None = None
    call_url: str | None = None
    open_table: bool | None = None
    lowest_gives_way: bool | None = None


@command("set_table", host_only=True)
def set_table(room: RoomState, host: str, message: SetTable) -> None:
    """Names the room, pins an https link to a call, or says what kind of table it is, at any time.
    An empty `name` or `call_url` removes it.
    """
    # None of these changes how a round is played, so they need no lobby and no Ready.
    settings = message.model_dump(exclude_none=True, exclude={"key"})
    if "name" in message.model_fields_set:
        settings["name"] = clean_room_name(message.name)
    if "call_url" in message.model_fields_set:
        link = settings["call_url"] = clean_call_link(message.call_url)
        if link not in (None, room.settings.call_url) and room.is_playing:
            room.announce(Notice.CALL_PINNED, name=room.names.label(host))
    room.set_table(**settings)
