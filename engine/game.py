"""What a game must provide. A game plays one round; `Match` strings the rounds together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

from engine.cards import Card
from engine.coach import Verdict
from engine.lesson import Exercise
from engine.phrases import Phrase
from engine.puzzles import Puzzles
from engine.real_cards import Scoring
from engine.recap import recap_without_cards
from engine.shuffle import Chance
from engine.types import Json

Level: TypeAlias = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Options(BaseModel):
    """A group of house rules. Unknown names and values of the wrong type raise ValueError."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class HouseRules(Options):
    rounds: int


class Event(NamedTuple):
    """Something that happened: what all may know, and what single seats learn on top of it."""

    public: Json
    private: Mapping[int, Json] | None = None

    def seen_by(self, seat: int | None) -> Json:
        if self.private is None or seat is None or seat not in self.private:
            return self.public
        return self.public | self.private[seat]


class Played(NamedTuple):
    """A move in its complete form, which replays with no default and no search, and its events."""

    move: Json
    events: list[Event]


@dataclass(frozen=True, slots=True)
class Result:
    """How a round ended."""

    scores: list[int]
    penalties: list[int]
    double: bool
    # For the result screen. All may see it.
    details: Json


class State(Protocol):
    """One round. It starts in the game's `opening_phase`, and has ended once it has a result."""

    @property
    def players(self) -> int: ...
    @property
    def dealer(self) -> int: ...
    @property
    def phase(self) -> str: ...
    @property
    def waiting_on(self) -> Sequence[int]: ...
    @property
    def shuffles(self) -> int:
        """How often the round was dealt afresh: the `deal` number of its seed."""

    @property
    def result(self) -> Result | None: ...
    def stop(self) -> None:
        """The match is over, perhaps in the middle of a turn: nothing is on offer any more."""


R = TypeVar("R", bound=HouseRules)
S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Sight(Generic[R]):
    """All that a bot or a hint is given: what one seat sees, and has seen this round."""

    rules: R
    seat: int
    view: Json
    # Oldest first. A bot that sat down late has only the end of them, and a hint has none.
    events: Sequence[Json] = ()


@dataclass(frozen=True, slots=True)
class Question(Generic[R]):
    answer: Callable[[Sight[R], Json], Json]
    is_hint: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Generic[R, S]):
    id: str
    # Stored with each match. Raise it when a stored match would replay differently.
    version: int
    # The game as it was in each earlier version, for the matches that began under it.
    earlier_versions: Sequence["Game[Any, Any]"] = ()
    rules: type[R]
    # How many may play under these house rules.
    players: Callable[[R], range]
    # The first is offered first.
    presets: Mapping[str, Json]
    # All that the game says, for the message catalogue: Refusal, HintReason, LessonLine and so on.
    phrases: Sequence[type[Phrase]]

    # (rules, players, dealer, chance)
    begin: Callable[[R, int, int, Chance], S]
    from_position: Callable[[R, Json, Chance], S]
    # The phase in which a deal is sealed and not yet dealt. Its move, and that move's event, say
    # `at` which card the pack is cut. The move is never coached, and can't be taken back.
    opening_phase: str
    # By phase, then by type. Called for a seat that is waited on. A refusal changes nothing.
    moves: Mapping[str, Mapping[str, Callable[[S, int, Json], Played]]]
    # Both build fresh objects from what may be seen. A spectator's private fields are null.
    public_view: Callable[[S], Json]
    private_view: Callable[[S, int | None], Json]

    # What a round with real cards can end in, under these rules and with so many players.
    scoring: Callable[[R, int], Scoring]

    # Phases with a clock of their own, in seconds. All others run on the room's turn clock.
    short_clocks: Mapping[str, float]
    # The phase whose short clock is the room's `challenge_seconds`, which the host sets.
    host_timed_phase: str | None = None
    # The move that saying nothing makes, by phase. In other phases a stand-in plays.
    silence: Mapping[str, Json]

    # The three levels, and a fixed `baseline` to measure them against.
    bots: Mapping[str, Callable[[Sight[R], Random], Json]]
    # Judges a move in its complete form, from no more than its player had to go on.
    coach: Callable[[Sight[R], Json, Random], Verdict] = field(default=lambda *decision: None)
    # What the coach finds that each level loses in a round, by `python -m benchmarks.coach`.
    bots_lose: Mapping[Level, float] = field(default_factory=dict)
    puzzles: Puzzles[S] | None = None
    # For the arena alone: a bot that is also shown every seat's hand.
    yardstick: Callable[[Sight[R], Sequence[Sequence[Card]], Random], Json] | None = None
    questions: Mapping[str, Question[R]]
    # What a table must know before it suggests a move, such as whether the turn can be won. It is
    # sent with the state, and so is asked only for a seat that is waited on and has someone there.
    prospects: Callable[[Sight[R]], Json | None] = field(default=lambda sight: None)
    # The lesson for a newcomer leads into the first preset. Other presets may have their own, which
    # teach what they change. No two exercises of a game have the same id.
    lesson: Sequence[Exercise]
    preset_lessons: Mapping[str, Sequence[Exercise]] = field(default_factory=dict)
    # Given a seat's latest events, oldest first, what it may be told again of each: the event, a
    # form of it with fewer cards, or None. The rules may count on players to remember.
    recap: Callable[[Sequence[Json]], Sequence[Json | None]] = field(default=recap_without_cards)
    allows_hints: Callable[[R], bool] = field(default=lambda rules: True)
    # The house rules under which players must watch each other's moves, to challenge a wrong one.
    challenges_when: Json | None = None
    # Whether the home page makes its rooms open tables, as suits rounds that stand alone.
    open_table: bool = False
    # What the lobby should point out about these rules with so many players.
    lobby_notes: Callable[[R, int], list[Json]] = field(default=lambda rules, players: [])

    @property
    def lessons(self) -> dict[str, Sequence[Exercise]]:
        """Every lesson by the preset that it leads into, the newcomer's first."""
        return {next(iter(self.presets)): self.lesson, **self.preset_lessons}

    @property
    def exercises(self) -> list[Exercise]:
        return [exercise for lesson in self.lessons.values() for exercise in lesson]

    def lesson_for(self, rules: Json) -> list[Exercise]:
        """For a newcomer to a room: the basics, and what its own house rules add."""
        return [exercise for exercise in self.exercises if exercise.holds(rules)]

    @property
    def full_presets(self) -> dict[str, Json]:
        return {name: self.full_rules(rules) for name, rules in self.presets.items()}

    def has_challenges(self, rules: R) -> bool:
        when = self.challenges_when
        return when is not None and all(getattr(rules, name) == when[name] for name in when)

    def full_rules(self, stored: Json) -> Json:
        """Stored house rules, with the default of each one that has been added since."""
        return _with_defaults(stored, _defaults(self.rules))


@cache
def _defaults(rules: type[HouseRules]) -> Json:
    return rules.model_validate({}).model_dump()


def _with_defaults(stored: Json, defaults: Json) -> Json:
    groups = {
        name: _with_defaults(stored.get(name, {}), group)
        for name, group in defaults.items()
        if isinstance(group, dict)
    }
    return defaults | stored | groups
