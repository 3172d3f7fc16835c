"""Elewenjewe's house rules and presets."""

from typing import Annotated, Literal

from pydantic import Field

from engine.elewenjewe.phrases import LobbyNote
from engine.game import HouseRules, Options
from engine.types import Json

Penalty = Annotated[int, Field(ge=0, le=20)]


class Penalties(Options):
    """Points lost, or with `penalty_cards` cards paid. 0 is a warning."""

    wrong_capture: Penalty = 1
    false_challenge: Penalty = 1
    peek: Penalty = 1
    esun: Penalty = 1


class Rules(HouseRules):
    """Elewenjewe's house rules."""

    rounds: int = Field(default=3, ge=1, le=10, examples=[3, 4])
    jokers: bool = False
    joker_takes: Literal["all", "one"] = "all"
    leftovers: Literal["aside", "table"] = "aside"
    short_last_deal: bool = False
    last_card_sweeps: bool = False
    yoruba: bool = False
    yoruba_matching: Literal["faces", "none", "single"] = "faces"
    esun: bool = False
    esun_deadline: Literal["round", "deal"] = "round"
    isiwo: bool = False
    referee: Literal["server", "players"] = "server"
    penalties: Penalties = Penalties()
    penalty_cards: bool = False
    six_players: bool = False
    # Seats are numbered in order of play, so only the drawing of the table depends on it.
    anticlockwise: bool = False


PRESETS: dict[str, Json] = {
    "casual": {
        "rounds": 4,
        "short_last_deal": True,
        "jokers": True,
        "isiwo": True,
        "leftovers": "table",
    },
    "professional": {
        "rounds": 3,
        "short_last_deal": True,
        "last_card_sweeps": True,
        "esun": True,
        "esun_deadline": "deal",
        "referee": "players",
    },
    "yoruba": {"rounds": 3, "short_last_deal": True, "yoruba": True, "esun": True},
}


def table_sizes(rules: Rules) -> range:
    return range(2, 7 if rules.six_players else 6)


def lobby_notes(rules: Rules, players: int) -> list[Json]:
    if rules.last_card_sweeps and players > 1 and rules.rounds % players:
        return [LobbyNote.UNEVEN_SWEEPS.say(rounds=rules.rounds, players=players)]
    return []
