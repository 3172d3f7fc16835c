"""The engine's front door: a match of any game, from the first cut to its winners."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from engine.game import Event, HouseRules, Result, Sight, State
from engine.games import AnyGame, find_game
from engine.refusals import MoveRefusal
from engine.shuffle import Chance, first_dealer, seed_hash
from engine.types import Json


class Outcome(NamedTuple):
    """What a move did. `move` is its complete form, the one to store and replay."""

    move: Json
    events: list[Event]
    # Set when the move ended a round.
    result: Result | None

    def events_for(self, seat: int | None) -> list[Json]:
        """What happened, as far as a seat (or with None, a spectator) may know."""
        return [event.seen_by(seat) for event in self.events]


class Match:
    """A match in progress.

    >>> match = Match.start("elewenjewe", players=2, seed=b"not much of a secret")
    >>> [cutter] = match.waiting_on
    >>> outcome = match.play(cutter, {"type": "cut", "at": 17})
    >>> match.view(None)["hand_counts"]
    [4, 4]
    """

    def __init__(self, game: AnyGame, rules: HouseRules, seed: bytes, state: State) -> None:
        _check_size(game, rules, state.players)
        self._game = game
        self._rules = rules
        self._seed = seed
        self._state = state
        self._round = 1
        self._over = False
        self._abandoned = False
        self._scores: list[list[int]] = []
        self._totals = [0] * state.players
        self._last_round: Json | None = None
        self._last_details: Json = {}

    @classmethod
    def start(
        cls,
        game: str,
        players: int,
        rules: Json | None = None,
        seed: bytes | None = None,
        *,
        version: int | None = None,
        dealer: int | None = None,
    ) -> Self:
        """A new match, under the current version of the game's rules unless another is named.

        The seed picks the first dealer, unless `dealer` names the seat. The same arguments and
        moves always give the same match.
        """
        found, house_rules, seed = _prepare(game, version, rules, seed)
        _check_size(found, house_rules, players)
        if dealer is None:
            dealer = first_dealer(seed, players)
        elif type(dealer) is not int or not 0 <= dealer < players:
            raise ValueError(f"This match has no seat {dealer!r} to deal first.")
        state = found.begin(house_rules, players, dealer, Chance(seed, 1))
        return cls(found, house_rules, seed, state)

    @classmethod
    def from_position(
        cls,
        game: str,
        rules: Json | None = None,
        position: Json | None = None,
        seed: bytes | None = None,
        *,
        version: int | None = None,
    ) -> Self:
        """A match in the middle of its first round. Cards that are not listed are out of play."""
        found, house_rules, seed = _prepare(game, version, rules, seed)
        if not isinstance(position, dict):
            raise ValueError("A position is a JSON object.")
        state = found.from_position(house_rules, position, Chance(seed, 1))
        return cls(found, house_rules, seed, state)

    @property
    def game(self) -> str:
        return self._game.id

    @property
    def version(self) -> int:
        """The version of the game's rules that this match is played by."""
        return self._game.version

    @property
    def rules(self) -> Json:
        """Every house rule, defaults included."""
        return self._rules.model_dump()

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def round(self) -> int:
        return self._round

    @property
    def dealer(self) -> int:
        return self._state.dealer

    @property
    def phase(self) -> str:
        return "over" if self._over else str(self._state.phase)

    @property
    def is_opening(self) -> bool:
        """Whether a deal is sealed, and waits for the move that opens it."""
        return self.phase == self._game.opening_phase

    @property
    def waiting_on(self) -> list[int]:
        return [] if self._over else list(self._state.waiting_on)

    @property
    def totals(self) -> list[int]:
        return list(self._totals)

    @property
    def winners(self) -> list[int]:
        if not (self._over and self._scores) or self._abandoned:
            return []
        best = max(self._totals)
        return [seat for seat, total in enumerate(self._totals) if total == best]

    def play(self, seat: int, move: Any) -> Outcome:
        """Makes a move, or raises IllegalMove and changes nothing."""
        kind = move.get("type") if isinstance(move, dict) else None
        state, moves = self._state, self._game.moves
        if not isinstance(kind, str):
            raise MoveRefusal.BAD_MOVE(field="type")
        make = None if self._over else moves[state.phase].get(kind)
        if make is None and not any(kind in by_type for by_type in moves.values()):
            raise MoveRefusal.BAD_MOVE(field="type")
        if self._over:
            raise MoveRefusal.MATCH_OVER()
        if type(seat) is not int or seat not in state.waiting_on:
            raise MoveRefusal.NOT_YOUR_TURN()
        if make is None:
            raise MoveRefusal.WRONG_PHASE()
        complete, events = make(state, seat, move)
        if state.result is not None:
            events += self._finish_round(state.result)
        return Outcome(complete, events, state.result)

    def skip_round(self, scores: Sequence[int]) -> None:
        """Counts a round whose scores are known, and goes on to the next without playing it."""
        self._score(scores)
        self._next_round()

    def restart_round(self) -> None:
        """Goes back to before the current round's first move."""
        self._begin_round(self.dealer)

    def end(self) -> None:
        """Ends the match early. Its finished rounds decide it; with none it has no winner."""
        self._over = True
        self._state.stop()

    def abandon(self) -> None:
        """Ends the match with no winner, whatever its scores."""
        self._abandoned = True
        self.end()

    def view(self, seat: int | None) -> Json:
        """All that a seat may see, ready for JSON. Seat None is a spectator."""
        return self.views([seat])[0]

    def views(self, seats: Iterable[int | None]) -> list[Json]:
        """Several views for the price of little more than one. They share their public parts."""
        state, private_view = self._state, self._game.private_view
        public = self._public_view()
        return [public | private_view(state, self._checked(seat)) for seat in seats]

    def sight(self, seat: int, events: Sequence[Json] = ()) -> Sight[Any]:
        """What a bot or a hint at this seat has to go on."""
        return Sight(self._rules, seat, self.view(seat), events)

    def ask(self, seat: int, question: Any) -> Json:
        """Answers `{"what": ...}` from the seat's view alone, and changes nothing."""
        what = question.get("what") if isinstance(question, dict) else None
        if not isinstance(what, str) or what not in self._game.questions:
            raise MoveRefusal.UNKNOWN_QUESTION()
        if self._over:
            raise MoveRefusal.MATCH_OVER()
        return self._game.questions[what].answer(self.sight(seat), question)

    def prospects(self, seat: int | None, view: Json | None = None) -> Json | None:
        """What a seat should know before it moves, or None. Pass its `view` if you have it."""
        if seat is None or seat not in self.waiting_on:
            return None
        return self._game.prospects(Sight(self._rules, seat, view or self.view(seat)))

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and not 0 <= seat < len(self._totals):
            raise ValueError(f"This match has no seat {seat}.")
        return seat

    def _public_view(self) -> Json:
        last_round = self._last_round
        if last_round is not None:
            last_round = dict(last_round)
            # The details are large, and only the result screen between two rounds needs them.
            if self.is_opening or self._over:
                last_round["details"] = self._last_details
        return {
            "phase": self.phase,
            "round": self._round,
            "dealer": self._state.dealer,
            "waiting_on": self.waiting_on,
            "scores": [list(scores) for scores in self._scores],
            "totals": self.totals,
            "winners": self.winners,
            "last_round": last_round,
            "seed_hash": seed_hash(self._deal_seed()) if self.is_opening else None,
            **self._game.public_view(self._state),
        }

    def _deal_seed(self) -> bytes:
        return Chance(self._seed, self._round).seed(self._state.shuffles)

    def _finish_round(self, result: Result) -> list[Event]:
        state = self._state
        self._score(result.scores)
        self._last_round = {"round": self._round, "double": result.double}
        self._last_details = result.details | {
            "dealer": state.dealer,
            "scores": list(result.scores),
            "penalties": list(result.penalties),
            "seed": self._deal_seed().hex(),
        }
        events = [Event({"type": "round_over", "round": self._round, "scores": [*result.scores]})]
        self._next_round()
        if self._over:
            events.append(Event({"type": "match_over", "winners": self.winners}))
        return events

    def _score(self, scores: Sequence[int]) -> None:
        self._totals = [sum(pair) for pair in zip(self._totals, scores, strict=True)]
        self._scores.append(list(scores))

    def _next_round(self) -> None:
        if self._round == self._rules.rounds:
            self.end()
        else:
            self._round += 1
            self._begin_round((self.dealer + 1) % self.players)

    def _begin_round(self, dealer: int) -> None:
        chance = Chance(self._seed, self._round)
        self._state = self._game.begin(self._rules, self.players, dealer, chance)


def _prepare(
    game: str, version: int | None, rules: Json | None, seed: bytes | None
) -> tuple[AnyGame, HouseRules, bytes]:
    found = find_game(game, version)
    house_rules = found.rules.model_validate({} if rules is None else rules)
    return found, house_rules, secrets.token_bytes(32) if seed is None else seed


def _check_size(game: AnyGame, rules: HouseRules, players: int) -> None:
    sizes = game.players(rules)
    if type(players) is not int or players not in sizes:
        counts = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise ValueError(f"{game.id} seats {counts} players.")
