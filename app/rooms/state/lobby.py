"""What is stored of a room apart from its ledger, in sections that each have one writer.

It is stored as JSON, so a new field needs a default, and any other change a migration. These are
dataclasses because every move reads them, and a pydantic model is slower to read.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

from pydantic import TypeAdapter

from app.ledger.participants import bot_id, level_of
from app.rooms.state.settings import Settings
from engine.game import Level
from engine.games import GAMES
from engine.types import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    player_id: str | None = None
    bot: Level | None = None
    # Which bot it is. That stays when the seats change.
    character: int = 0
    ready: bool = False

    @classmethod
    def of(cls, holder: str) -> Self:
        level = level_of(holder)
        return cls(bot=level, character=int(holder[-1])) if level else cls(player_id=holder)

    @property
    def holder(self) -> str:
        """The participant's id."""
        return bot_id(self.bot, self.character) if self.bot else self.player_id or ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Seating:
    # While a part is played there are no free seats, and these are the part's.
    seats: tuple[Seat | None, ...]
    queue: tuple[str, ...] = ()
    # Those who give up their seats when the round ends.
    leaving: tuple[str, ...] = ()
    # The people seated, from the one who has sat longest.
    arrivals: tuple[str, ...] = ()

    @property
    def people(self) -> list[str]:
        """The ids of those who are seated."""
        return [seat.player_id for seat in self.seats if seat and seat.player_id]

    @property
    def expected(self) -> list[str]:
        """The ids of those who are seated or in the queue."""
        return [*self.people, *self.queue]

    def with_seats(self, seats: tuple[Seat | None, ...]) -> "Seating":
        """Keeps the lists that follow from who is seated in step."""
        people = [seat.player_id for seat in seats if seat and seat.player_id]
        in_order = dict.fromkeys([*self.arrivals, *self.people, *people])
        return Seating(
            seats=seats,
            arrivals=tuple(each for each in in_order if each in people),
            leaving=tuple(each for each in self.leaving if each in people),
            queue=tuple(each for each in self.queue if each not in people),
        )

    def with_room_for(self, most: int) -> Self:
        seats = self.seats if len(self.seats) <= most else tuple(filter(None, self.seats))
        return replace(self, seats=seats + (None,) * (most - len(seats)))


@dataclass(frozen=True, slots=True, kw_only=True)
class Roles:
    host: str | None
    owner: str | None
    # The owner chose another host, and has kept their seat since.
    owner_stood_down: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Door:
    # Who may come in while the room is locked, or None while it is not.
    admitted: tuple[str, ...] | None = None
    removed: tuple[str, ...] = ()
    newcomers_knock: bool = False
    # Those who were declined, and whom the host has let in after all.
    welcome: tuple[str, ...] = ()
    # For those who have swapped places with another member, and with them the times of joining.
    first_came: dict[str, datetime] = field(default_factory=dict)

    @property
    def is_private(self) -> bool:
        return self.admitted is not None or self.newcomers_knock

    def keeps_out_more_than(self, before: "Door") -> bool:
        return self.is_private > before.is_private or not {*self.removed} <= {*before.removed}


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
class TableClock:
    paused_by: str | None = None
    # Only a slow game has these: its turn, and when it next needs to be in memory.
    turn: SlowTurn | None = None
    wake_at: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Interval:
    """What is left of an open table's match while its line-up changes."""

    rounds: int
    # The deal goes to the first player at or after this seat.
    dealer: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Pad:
    """The latest match with real cards."""

    match_id: str
    # The next round begins another.
    is_ended: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Fixture:
    """Makes a room a tournament's table: one match, with no host, in another room's ledger."""

    room_id: int
    room_code: str
    # It starts then without whoever has not come.
    starts_by: datetime
    # It has followed the places that the other room's host passed on up to then.
    passes_until: datetime
    # Further rounds are played until one player leads.
    settles_ties: bool
    real_cards: bool
    # By the organiser.
    is_ended: bool = False

    def is_decided(self, rounds_left: int, totals: Iterable[int]) -> bool:
        leaders = sorted(totals)[-2:]
        return rounds_left <= 0 and not (self.settles_ties and len({*leaders}) == 1)


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby:
    settings: Settings
    seating: Seating
    roles: Roles
    door: Door = Door()
    clock: TableClock = TableClock()
    interval: Interval | None = None
    pad: Pad | None = None
    # For each name with no device that plays here, the player on whose phone it does.
    phones: dict[str, str] = field(default_factory=dict)
    fixture: Fixture | None = None

    @classmethod
    def new(cls, host: str, settings: Settings) -> Self:
        seating = Seating(seats=(Seat(player_id=host),)).with_room_for(settings.table_sizes[-1])
        return cls(settings=settings, seating=seating, roles=Roles(host=host, owner=host))

    @staticmethod
    def from_stored(stored: Json) -> "Lobby":
        """A house rule that is newer than the lobby gets its default."""
        settings = stored["settings"]
        rules = GAMES[settings["game"]].full_rules(settings["rules"])
        return _STORED.validate_python(stored | {"settings": settings | {"rules": rules}})

    def to_stored(self) -> Json:
        stored: Json = _STORED.dump_python(self, mode="json")
        return stored

    def phone_of(self, player_id: str) -> str:
        """The player whose sockets act for them, who is usually themselves."""
        return self.phones.get(player_id, player_id)

    def is_ready(self, seat: Seat) -> bool:
        """A bot always is, and a phone's owner answers for the names on it."""
        return seat.ready or seat.player_id is None or seat.player_id in self.phones

    @property
    def placed(self) -> tuple[str, ...]:
        """Those who are seated, and the owner."""
        return (*self.seating.people, *filter(None, [self.roles.owner]))

    def is_removed(self, *ids: str) -> bool:
        """Several ids are those of one person, who has merged them."""
        return any(each in self.door.removed for each in ids) and {*ids}.isdisjoint(self.placed)


_STORED = TypeAdapter(Lobby)
