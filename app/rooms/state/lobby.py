"""A room's settings and seats. They are stored as JSON, so a field is never renamed or retyped."""

from typing import Self

from pydantic import BaseModel, ValidationError

from app.common.errors import Refusal
from app.store.rooms import Holder
from engine.game import HouseRules, Level
from engine.games import GAMES, AnyGame
from engine.types import Json


class Seat(BaseModel):
    player_id: str | None = None
    bot: Level | None = None
    ready: bool = False

    @property
    def holder(self) -> Holder:
        return Holder(self.player_id, self.bot)


class Lobby(BaseModel):
    game: str
    # Every house rule, defaults included.
    rules: Json
    rules_revision: int = 1
    turn_seconds: int | None
    hints: bool
    host: str | None
    # During a match there are no free seats, and these are the match's.
    seats: list[Seat | None]
    # Who may come in while the room is locked, or None while it is not.
    admitted: list[str] | None = None
    removed: list[str] = []
    paused_by: str | None = None

    @classmethod
    def new(
        cls, host: str, game_id: str, rules: Json | None, turn_seconds: int | None, hints: bool
    ) -> Self:
        lobby = cls(
            game=game_id,
            rules=full_rules(game_named(game_id), rules or {}),
            turn_seconds=turn_seconds,
            hints=hints,
            host=host,
            seats=[Seat(player_id=host)],
        )
        lobby.reopen()
        return lobby

    @property
    def house_rules(self) -> HouseRules:
        rules: HouseRules = GAMES[self.game].rules.model_validate(self.rules)
        return rules

    @property
    def gives_hints(self) -> bool:
        return self.hints and GAMES[self.game].allows_hints(self.house_rules)

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self.seats if seat is not None]

    @property
    def people(self) -> list[str]:
        return [seat.player_id for seat in self.taken if seat.player_id is not None]

    def seat_of(self, player_id: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat is not None and seat.player_id == player_id:
                return number
        return None

    def free_seat(self, wanted: int | None) -> int:
        if wanted is None:
            if None not in self.seats:
                raise Refusal.TABLE_FULL()
            return self.seats.index(None)
        if self.at(wanted) is not None:
            raise Refusal.SEAT_TAKEN()
        return wanted

    def at(self, number: int) -> Seat | None:
        if not 0 <= number < len(self.seats):
            raise Refusal.NO_SUCH_SEAT()
        return self.seats[number]

    def check_admits(self, player_id: str) -> None:
        if player_id in self.people:
            return
        if player_id in self.removed:
            raise Refusal.YOU_WERE_REMOVED()
        if self.admitted is not None and player_id not in self.admitted:
            raise Refusal.ROOM_LOCKED()

    def reopen(self) -> None:
        """Between matches, the table has as many seats as its game allows."""
        most = GAMES[self.game].players[-1]
        if len(self.seats) > most:
            self.seats = list(self.taken)
        self.seats += [None] * (most - len(self.seats))
        self.paused_by = None

    def clear_ready(self) -> None:
        for seat in self.taken:
            seat.ready = False


def game_named(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Refusal.UNKNOWN_GAME()
    return GAMES[game_id]


def full_rules(game: AnyGame, chosen: Json) -> Json:
    try:
        rules: HouseRules = game.rules.model_validate(chosen)
    except ValidationError as error:
        raise Refusal.BAD_RULES(field=faulty_field(error.errors()[0]["loc"])) from None
    return rules.model_dump()


def faulty_field(location: tuple[int | str, ...]) -> str:
    """Where pydantic found a fault, made fit to quote: it may be a key that the client chose."""
    return ".".join(map(str, location))[:64].encode(errors="replace").decode()
