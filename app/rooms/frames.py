"""The shape of each frame that the server sends. The client's types are generated from these."""

from collections.abc import Callable, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict, cast

import orjson

from app.ledger.match import Result, Status
from app.ledger.participants import Shown
from engine.phrases import Param, Phrase
from engine.types import Json

MessageId: TypeAlias = int | float | str | None
BotSpeed: TypeAlias = Literal["slow", "normal", "fast"]


class Saying(TypedDict):
    code: str
    message: str
    params: dict[str, Param]


class Visitor(TypedDict):
    id: str
    name: str | None
    colour: int
    face: int | None


class Phone(TypedDict):
    """Its owner."""

    id: str
    name: str | None


class Sharing(TypedDict):
    phone: NotRequired[Phone]


class Queued(Visitor, Sharing):
    connected: bool
    absent: bool


class Sitter(Shown, Sharing):
    ready: bool
    connected: bool
    away: bool
    absent: bool
    replaceable: bool
    lapsed: bool
    leaving: bool
    kept_for: Sequence[str]
    can_nudge: bool
    nudged: bool
    new: bool


class Terms(TypedDict):
    game: str
    rules: Json
    turn_seconds: int | None
    slow: bool
    challenge_seconds: int
    hints: bool


class NextMatch(TypedDict):
    rounds: int


class RoomMatch(TypedDict):
    game: str
    rules: Json
    status: Status
    first_round: int
    handovers: int
    players: list[Shown]


class RoomFrame(Terms):
    type: Literal["room"]
    you: str
    code: str
    name: str | None
    call_url: str | None
    rules_revision: int
    longest_live_turn: int
    bot_speed: BotSpeed
    notes: list[Saying]
    locked: bool
    newcomers_knock: bool
    paused_by: str | None
    host: str | None
    owner: str | None
    hosts: list[str]
    unready: list[str]
    min_players: int
    max_players: int
    lacks_players: bool
    open_table: bool
    lowest_gives_way: bool
    queue: list[Queued]
    next_match: NextMatch | None
    previous: Terms | None
    deserted: bool
    seats: list[Sitter | None]
    spectators: list[Visitor]
    match_id: str | None
    match: RoomMatch | None


class StateFrame(TypedDict):
    type: Literal["state"]
    seq: int
    seat: int | None
    view: Json
    events: Sequence[Json]
    ms_left: int | None
    ms_total: int | None
    stand_in: NotRequired[bool]
    prospects: NotRequired[Json]


class SheetLine(Shown):
    points: int
    scores: list[int | None]
    result: Result | None


class SheetFrame(TypedDict):
    type: Literal["sheet"]
    match_id: str
    status: Status
    practice: bool
    lines: list[SheetLine]
    seats: list[list[int]]


class RecapMove(TypedDict):
    seq: int
    seat: int
    stand_in: bool
    turn: bool
    events: list[Json]


class RecapFrame(TypedDict):
    type: Literal["recap"]
    moves: list[RecapMove]


class Spoken(TypedDict):
    player_id: str
    name: str
    text: str
    code: NotRequired[str]


class ChatFrame(Spoken):
    type: Literal["chat"]


class ChatLogFrame(TypedDict):
    type: Literal["chat_log"]
    lines: list[Spoken]


class ChatRemovedFrame(TypedDict):
    type: Literal["chat_removed"]
    player_id: str


class NoticeFrame(Saying):
    type: Literal["notice"]
    key: NotRequired[str]


class Knock(TypedDict):
    id: str
    name: str


class KnocksFrame(TypedDict):
    type: Literal["knocks"]
    items: list[Knock]
    kept_out: NotRequired[list[Knock]]


class SignInRequest(TypedDict):
    id: str
    numbers: list[int]


class SignInRequestsFrame(TypedDict):
    type: Literal["sign_in_requests"]
    items: list[SignInRequest]


class BulletinFrame(TypedDict):
    type: Literal["bulletin"]
    tournament: str | None
    table: str | None
    board_mark: int
    night_mark: int


class BareFrame(TypedDict):
    type: Literal["knocking", "tally"]


class AckFrame(TypedDict):
    type: Literal["ack"]
    id: MessageId
    answer: NotRequired[Json]


class ErrorFrame(Saying):
    type: Literal["error"]
    id: MessageId


Frame: TypeAlias = (
    RoomFrame
    | StateFrame
    | SheetFrame
    | RecapFrame
    | ChatFrame
    | ChatLogFrame
    | ChatRemovedFrame
    | NoticeFrame
    | KnocksFrame
    | SignInRequestsFrame
    | BulletinFrame
    | BareFrame
    | AckFrame
    | ErrorFrame
)
# The same function, with a type that holds its callers to the shapes above.
encode: Callable[[Frame], bytes] = orjson.dumps


def notice(phrase: Phrase, **params: Param) -> NoticeFrame:
    return cast(NoticeFrame, {"type": "notice", **phrase.say(**params)})
