"""What the server raises when it refuses a request, or can't start."""

from pydantic import BaseModel

from engine.phrases import Param
from engine.refusals import BaseRefusal, Refused


class Said(BaseModel):
    code: str
    message: str
    params: dict[str, Param]


class CannotStart(Exception):
    """One line that tells the person hosting what to mend."""


class RequestRefused(Refused):
    """A request or a socket message that the server refuses. It has changed nothing."""

    def __init__(self, refusal: "Refusal", **params: Param) -> None:
        super().__init__(**refusal.say(**params))
        self.refusal = refusal


def faulty_field(location: tuple[int | str, ...]) -> str:
    """Where pydantic found a fault, made fit to quote: it may be a key that the client chose."""
    return ".".join(map(str, location))[:64].encode(errors="replace").decode()


class Refusal(BaseRefusal):
    """Raised as `raise Refusal.TOO_LONG(most=32)`."""

    def __call__(self, **params: Param) -> RequestRefused:
        return RequestRefused(self, **params)

    UNAVAILABLE = "The server can't save anything just now. Try again in a moment."
    SERVER_FULL = "The server is full. Try again in a few minutes."
    INTERNAL_ERROR = "Something went wrong on the server. Nothing that was saved is lost."
    ROOM_MOVED = "The room has moved. Connect again."

    BAD_JSON = "That is not a JSON object, sent as text."
    BAD_MESSAGE = "That message can't be read: check its “{field}”."
    BAD_REQUEST = "That request can't be read: check its “{field}”."
    BAD_TEXT = "That text holds characters that can't be stored."
    BAD_RULES = "Those house rules can't be used: check “{field}”."
    TOO_SLOW_TO_REFEREE = (
        "The players can referee only while they are all at the table. "
        "Let Kaadi referee, or choose a clock of ten minutes or less."
    )
    PHONE_CANT_REFEREE = (
        "The players can referee only if each has a phone of their own. Let Kaadi referee."
    )
    UNKNOWN_PUSH_SERVICE = "This server does not send reminders to that push service."
    UNKNOWN_GAME = "There is no such game."
    EMPTY_TEXT = "Type something first."
    BAD_CALL_LINK = "Paste one link to the call, which starts with https://."
    TOO_LONG = "Use at most {most} characters."
    TOO_LARGE = "That is too large: the limit is {most} bytes."
    TOO_COMPLEX = "That message is nested too deeply, or has too long a list."
    TOO_FAST = "That was too much at once. Wait a moment."
    TOO_MANY_GUESSES = "Too many wrong tries came from your network. Wait a minute."
    TOO_MANY_ROOMS = "You have made many rooms. Use one of them, or wait an hour."
    TOO_MANY_REVIEWS = "The coach has done a lot for you just now. Ask again in a few minutes."
    TOO_MANY_PUZZLES = "That is a lot of puzzles at once. Try again in a few minutes."
    TOO_MANY_SOCKETS = "You have too many tabs open. Close some of them."
    TOO_MANY_SPECTATORS = "This room has no space for more spectators."

    NOT_FOUND = "There is nothing at this address."
    WRONG_METHOD = "This address does not take that kind of request."
    WRONG_ORIGIN = "That request came from another site."
    NOT_SIGNED_IN = "Give your name first."
    NO_SUCH_ROOM = "There is no such room. Check the link, or make a new room."
    NO_SUCH_MATCH = "There is no such match. Check the link."
    NO_SUCH_PUZZLE = "There is no such puzzle yet. Check the link, and this device's date."
    ROUND_NOT_OVER = "Only a finished round can be replayed."
    REPLAY_RETIRED = "This match was played under rules that this server can't replay."
    NO_REPLAY = "This match was played with real cards, so it has no replay."
    NO_SUCH_PASS = "That link or code is wrong, used up or too old."
    ALREADY_SIGNED_IN = "This device already plays as {name}. Choose whether to merge the two."
    NO_SUCH_MEMBER = "That person has not been in this room."
    SEVERAL_MEMBERS = "Several people here have such a name. Type yours exactly, with its marks."
    NO_SUCH_REQUEST = "That request has been answered already, or is too old."
    ASKED_ENOUGH = "That player can't be asked again for now. Use a recovery code, or ask the host."
    ROOM_LOCKED = "The host has locked this room."
    ROOM_PRIVATE = "This room is private. Only its members can see this."
    YOU_WERE_REMOVED = "The host has removed you from this room."
    STILL_KNOCKING = "Wait for the host to let you in."
    KNOCK_DECLINED = "The host did not let you in."
    ROOM_CLOSED = "Whoever runs this site has closed this room."
    BANNED = "Whoever runs this site has banned you from it."
    PASSPHRASE_NEEDED = "This site asks for a passphrase to make a room."
    WRONG_PASSPHRASE = "That is not the passphrase. Check its spelling and its capitals."

    NOT_HOST = "Only the host can do that."
    NO_SUCH_ENTRY = "This room's tally has no such round or adjustment."
    ALREADY_STRUCK = "Someone has struck that out or corrected it already."
    ALREADY_SCORED = "Someone else has scored a round since the last one that you saw."
    PAD_FULL = "This match has too many rounds or players. End it, and begin another."
    TOO_MANY_NAMES = "A room can have at most {most} names with no device."
    NAME_IN_USE = "{name} has points or a seat here, and so can't be removed."
    NOT_OWNER = "Only the room's owner can do that."
    HOST_NEEDS_SEAT = "Only someone who is seated can be the host."
    CANT_REMOVE_OWNER = "The room's owner can't be removed."
    QUEUE_FULL = "The queue is full."
    CANT_NUDGE = "A player can be nudged once a table with no clock has waited a minute for them."
    NOT_SEATED = "Only seated players can do that."
    NOT_ON_THIS_PHONE = "That player does not play on this phone."
    ON_ANOTHER_PHONE = "That player is on another phone."
    CURTAIN_DOWN = "Lift the curtain first."
    NO_SUCH_SEAT = "There is no such seat."
    NOT_HERE = "That person is not in the room."
    SEAT_TAKEN = "That seat is taken."
    TABLE_FULL = "All seats are taken. You can watch."
    RULES_CHANGED = "The rules have just changed. Read them again."
    TOO_FEW_PLAYERS = "This game needs at least {least} players."
    TOO_MANY_PLAYERS = "That game seats at most {most} players."
    NOT_ALL_READY = "Not everyone is ready."
    MATCH_IN_PROGRESS = "That has to wait until the match is over."
    NO_MATCH = "No match is being played."
    CANT_REMOVE_YOURSELF = "You can't remove yourself. Leave your seat instead."
    PLAYER_PRESENT = "That player is still here, or has not been gone for long enough."
    HELD_ANOTHER_SEAT = "That person has seen another seat's cards in this match."
    CARDS_SEEN = "Another player has seen that seat's cards. Wait for the next round."
    SEAT_CHANGED_TOO_OFTEN = "That seat has changed hands too often. Wait for the next match."
    STALE = "The game has moved on since then."
    PAUSED = "The table is paused."
    NOT_ALONE = "A move can be taken back only by someone who plays alone against bots."
    PRACTICE_MATCH = "Moves were taken back, so nobody can join this match. End it and start anew."
    NOTHING_TO_TAKE_BACK = "You have made no move since the cut."
    HINTS_OFF = "Hints are off in this room."

    NO_SUCH_TOURNAMENT = "There is no such tournament."
    NO_SUCH_TABLE = "That table is not in the stage being played."
    NOT_A_MEMBER = "That is only for people who have been in the room."
    NOT_ORGANISER = "Only the organiser can do that."
    TOURNAMENT_UNDER_WAY = "This room has a tournament already. End it first."
    TOURNAMENT_OVER = "The tournament is over."
    TOURNAMENT_FULL = "A tournament takes at most {most} people."
    TOURNAMENT_TABLE = "That can't be done at a tournament's table."
    KNOCKOUT_BEGUN = "The knock-out has begun. Ask the organiser for a seat."
    STAGE_NOT_OVER = "Every table must finish the stage before this one first."
    TABLE_FINISHED = "This table has finished its match."
    TABLE_HAS_SCORED = "A table can't be changed once it has finished a round."
    NO_NIGHT = "No night has been set."
    NIGHT_OUT_OF_RANGE = "Choose a time within the coming year."
