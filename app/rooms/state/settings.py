"""What the host chooses: the game, its rules and clocks, and the kind of table."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self, TypeAlias

from pydantic import Field, ValidationError

from app.platform.errors import Refusal, faulty_field
from app.rooms.frames import BotSpeed
from engine.game import HouseRules
from engine.games import GAMES, AnyGame
from engine.types import Json

# With a longer turn clock than this, it is a slow game.
LONGEST_LIVE_TURN = 600
_THREE_DAYS = 3 * 24 * 3600
TurnSeconds: TypeAlias = Annotated[int, Field(ge=5, le=_THREE_DAYS)] | None
ChallengeSeconds: TypeAlias = Annotated[int, Field(ge=2, le=60)]
CHALLENGE_SECONDS = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    game: str
    rules: Json
    rules_revision: int = 1
    turn_seconds: int | None = None
    challenge_seconds: int = CHALLENGE_SECONDS
    hints: bool = True
    bot_speed: BotSpeed = "normal"
    name: str | None = None
    call_url: str | None = None
    open_table: bool = False
    lowest_gives_way: bool = False
    # Those of the last match, once the host has changed them.
    previous: Json | None = None

    @classmethod
    def chosen(cls, game: str, rules: Json | None = None, **others: Any) -> Self:
        return cls(game=game, rules=rules or {}, **others).checked()

    def checked(self) -> Self:
        """Refuses what can't be played, and fills in the rules' defaults."""
        game = game_named(self.game)
        try:
            rules: HouseRules = game.rules.model_validate(self.rules)
        except ValidationError as error:
            raise Refusal.BAD_RULES(field=faulty_field(error.errors()[0]["loc"])) from None
        if self.is_slow and game.has_challenges(rules):
            raise Refusal.TOO_SLOW_TO_REFEREE()
        return replace(self, rules=rules.model_dump())

    def require_shareable(self) -> None:
        """A claim is judged by everyone at once, which those who take turns with a phone can't."""
        if GAMES[self.game].has_challenges(self.house_rules):
            raise Refusal.PHONE_CANT_REFEREE()

    @property
    def house_rules(self) -> HouseRules:
        rules: HouseRules = GAMES[self.game].rules.model_validate(self.rules)
        return rules

    def rules_for(self, game_id: str) -> Json:
        """The room's own, or for another game its first preset."""
        presets = GAMES[game_id].full_presets
        return self.rules if game_id == self.game else next(iter(presets.values()))

    @property
    def table_sizes(self) -> range:
        return GAMES[self.game].players(self.house_rules)

    @property
    def gives_hints(self) -> bool:
        return self.hints and GAMES[self.game].allows_hints(self.house_rules)

    @property
    def is_slow(self) -> bool:
        """Its players are not expected to be online together."""
        return self.turn_seconds is not None and self.turn_seconds > LONGEST_LIVE_TURN


def game_named(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Refusal.UNKNOWN_GAME()
    return GAMES[game_id]
