"""What is stored of a room apart from its matches: its settings, seats, host and door.

It is stored as JSON, so a field is never renamed or retyped, and a new one needs a default.
These are dataclasses because every move reads them, and a pydantic model is slower to read.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, TypeAdapter, ValidationError

from app.platform.errors import Refusal, faulty_field
from app.rooms.store.rooms import Holder
from engine.game import HouseRules, Level
from engine.games import GAMES, AnyGame
from engine.types import Json

# With a longer turn clock than this, it is a slow game.
_LONGEST_LIVE_TURN = 600
_THREE_DAYS = 3 * 24 * 3600

TurnSeconds: TypeAlias = Annotated[int, Field(ge=5, le=_THREE_DAYS)] | None
ChallengeSeconds: TypeAlias = Annotated[int, Field(ge=2, le=60)]
BotSpeed: TypeAlias = Literal["slow", "normal", "fast"]
CHALLENGE_SECONDS = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    player_id: str | None = None
    bot: Level | None = None
    ready: bool = False

    @property
    def holder(self) -> Holder:
        return Holder(self.player_id, self.bot)


@dataclass(frozen=True, slots=True, kw_only=True)
class NextMatch:
    """What is left of an open table's game while its line-up changes."""

    rounds: int
    # The deal goes to the first player at or after this seat.
    dealer: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SlowTurn:
    """A person's turn in a slow game."""

    # Tells this turn from the one before.
    wait: str
    due_at: datetime
    paused_at: datetime | None = None
    # The player has been told that the time is nearly up, and the turn has been counted as missed.
    is_warned: bool = False
    is_missed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby:
    """Immutable: a live room changes its lobby through `UnitOfWork.update_lobby`."""

    game: str
    rules: Json
    rules_revision: int = 1
    turn_seconds: int | None
    hints: bool
    host: str | None
    # During a match there are no free seats, and these are the match's.
    seats: tuple[Seat | None, ...]
    # Who may come in while the room is locked, or None while it is not.
    admitted: tuple[str, ...] | None = None
    removed: tuple[str, ...] = ()
    newcomers_knock: bool = False
    paused_by: str | None = None
    challenge_seconds: int = CHALLENGE_SECONDS
    bot_speed: BotSpeed = "normal"
    name: str | None = None
    owner: str | None = None
    # The owner chose another host, and has kept their seat since.
    owner_stood_down: bool = False
    open_table: bool = False
    lowest_gives_way: bool = False
    queue: tuple[str, ...] = ()
    # Those who give up their seats when the round ends.
    leaving: tuple[str, ...] = ()
    # The people seated, from the one who has sat longest.
    arrivals: tuple[str, ...] = ()
    # When those who have lapsed went offline.
    gone_since: dict[str, datetime] = field(default_factory=dict)
    # The number of a seat for each time that a person has taken it over in the latest match.
    takings: tuple[int, ...] = ()
    # The key, former player and heir of the latest `pass_on`, by which a resend is known.
    last_pass: tuple[str, str, str] | None = None
    next_match: NextMatch | None = None
    # The number of the latest match's first round, counting those that it carries on from.
    first_round: int = 1
    # The settings of the last match, once the host has changed them.
    previous: Json | None = None
    # Only a slow game has these: its clock, when it next needs to be in memory, and how many turns
    # in a row each person has missed.
    slow_turn: SlowTurn | None = None
    wake_at: datetime | None = None
    missed_turns: dict[str, int] = field(default_factory=dict)

    @classmethod
    def new(
        cls, host: str, game_id: str, rules: Json | None, turn_seconds: int | None, hints: bool
    ) -> Self:
        lobby = cls(
            game=game_id,
            rules=checked_rules(game_named(game_id), rules or {}),
            turn_seconds=turn_seconds,
            hints=hints,
            host=host,
            owner=host,
            seats=(Seat(player_id=host),),
        )
        lobby.require_playable()
        return lobby.between_matches()

    @staticmethod
    def from_stored(stored: Json) -> "Lobby":
        """An older lobby may name no owner, and lack a house rule that is newer than it."""
        rules = GAMES[stored["game"]].full_rules(stored["rules"])
        return _STORED.validate_python({"owner": stored["host"], **stored, "rules": rules})

    def to_stored(self) -> Json:
        stored: Json = _STORED.dump_python(self, mode="json")
        return stored

    @property
    def house_rules(self) -> HouseRules:
        rules: HouseRules = GAMES[self.game].rules.model_validate(self.rules)
        return rules

    @property
    def table_sizes(self) -> range:
        return GAMES[self.game].players(self.house_rules)

    @property
    def gives_hints(self) -> bool:
        return self.hints and GAMES[self.game].allows_hints(self.house_rules)

    @property
    def is_slow(self) -> bool:
        """Its players are not expected to be online together."""
        return self.turn_seconds is not None and self.turn_seconds > _LONGEST_LIVE_TURN

    @property
    def people(self) -> list[str]:
        """The ids of those who are seated."""
        return [seat.player_id for seat in self.seats if seat and seat.player_id]

    @property
    def expected(self) -> list[str]:
        """The ids of those who are seated or in the queue."""
        return [*self.people, *self.queue]

    def require_playable(self) -> None:
        if self.is_slow and GAMES[self.game].has_challenges(self.house_rules):
            raise Refusal.TOO_SLOW_TO_REFEREE()

    def with_seats(self, seats: tuple[Seat | None, ...]) -> Self:
        """Keeps the lists that follow from who is seated in step."""
        people = [seat.player_id for seat in seats if seat and seat.player_id]
        in_order = dict.fromkeys([*self.arrivals, *self.people, *people])
        return replace(
            self,
            seats=seats,
            arrivals=tuple(each for each in in_order if each in people),
            leaving=tuple(each for each in self.leaving if each in people),
            queue=tuple(each for each in self.queue if each not in people),
        )

    def between_matches(self) -> Self:
        """With as many seats as its rules allow, and no pause."""
        most = self.table_sizes[-1]
        seats = self.seats if len(self.seats) <= most else tuple(filter(None, self.seats))
        free = (None,) * (most - len(seats))
        return replace(self, seats=seats + free, paused_by=None)


_STORED = TypeAdapter(Lobby)


def game_named(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Refusal.UNKNOWN_GAME()
    return GAMES[game_id]


def checked_rules(game: AnyGame, chosen: Json) -> Json:
    """Rules that a client chose, with the defaults filled in."""
    try:
        rules: HouseRules = game.rules.model_validate(chosen)
    except ValidationError as error:
        raise Refusal.BAD_RULES(field=faulty_field(error.errors()[0]["loc"])) from None
    return rules.model_dump()
