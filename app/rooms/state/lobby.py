"""What is stored of a room apart from its matches: its settings, seats, host and door.

It is stored as JSON, so a field is never renamed or retyped, and a new one needs a default.
"""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator

from app.common.errors import Refusal, faulty_field
from app.store.rooms import Holder
from engine.game import HouseRules, Level
from engine.games import GAMES, AnyGame
from engine.types import Json

TurnSeconds: TypeAlias = Annotated[int, Field(ge=5, le=600)] | None
ChallengeSeconds: TypeAlias = Annotated[int, Field(ge=2, le=60)]
BotSpeed: TypeAlias = Literal["slow", "normal", "fast"]
CHALLENGE_SECONDS = 4


class Seat(BaseModel):
    model_config = ConfigDict(frozen=True)

    player_id: str | None = None
    bot: Level | None = None
    ready: bool = False

    @property
    def holder(self) -> Holder:
        return Holder(self.player_id, self.bot)


class Lobby(BaseModel):
    """Immutable: a live room changes its lobby through `UnitOfWork.update_lobby`."""

    model_config = ConfigDict(frozen=True)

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
    paused_by: str | None = None
    challenge_seconds: int = CHALLENGE_SECONDS
    bot_speed: BotSpeed = "normal"

    @classmethod
    def new(
        cls, host: str, game_id: str, rules: Json | None, turn_seconds: int | None, hints: bool
    ) -> Self:
        return cls(
            game=game_id,
            rules=checked_rules(game_named(game_id), rules or {}),
            turn_seconds=turn_seconds,
            hints=hints,
            host=host,
            seats=(Seat(player_id=host),),
        ).between_matches()

    @field_validator("rules")
    @classmethod
    def _with_defaults(cls, rules: Json, info: ValidationInfo) -> Json:
        """A lobby that was stored before a house rule existed does not name it."""
        return GAMES[info.data["game"]].full_rules(rules)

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
    def people(self) -> list[str]:
        """The ids of those who are seated."""
        return [seat.player_id for seat in self.seats if seat and seat.player_id]

    def between_matches(self) -> Self:
        """With as many seats as its rules allow, and no pause."""
        most = self.table_sizes[-1]
        seats = self.seats if len(self.seats) <= most else tuple(filter(None, self.seats))
        free = (None,) * (most - len(seats))
        return self.model_copy(update={"seats": seats + free, "paused_by": None})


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
