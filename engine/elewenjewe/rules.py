"""Elewenjewe's house rules and presets."""

from typing import Annotated, Literal

from pydantic import Field

from engine.elewenjewe.phrases import LobbyNote
from engine.game import HouseRules, Options
from engine.house_rules import house_rule
from engine.types import Json

Penalty = Annotated[int, Field(ge=0, le=20)]
PLAYERS_REFEREE: Json = {"referee": "players"}
_PEEKS: Json = {"isiwo": False}
_PILES: Json = {"esun": True}


class Penalties(Options):
    """Points lost, or with `penalty_cards` cards paid. 0 is a warning."""

    wrong_capture: Penalty = house_rule(1, "penalties", PLAYERS_REFEREE)
    false_challenge: Penalty = house_rule(1, "penalties", PLAYERS_REFEREE)
    peek: Penalty = house_rule(1, "penalties", _PEEKS)
    esun: Penalty = house_rule(1, "penalties", _PILES)


class Rules(HouseRules):
    """Elewenjewe's house rules."""

    rounds: int = house_rule(3, "table", ge=1, le=10, examples=[3, 4])
    jokers: bool = house_rule(False, "pack")
    joker_takes: Literal["all", "one"] = house_rule("all", "pack", {"jokers": True})
    leftovers: Literal["aside", "table"] = house_rule("aside", "pack")
    short_last_deal: bool = house_rule(False, "pack")
    last_card_sweeps: bool = house_rule(False, "pack")
    yoruba: bool = house_rule(False, "scooping")
    yoruba_matching: Literal["faces", "none", "single"] = house_rule(
        "faces", "scooping", {"yoruba": True}
    )
    esun: bool = house_rule(False, "scooping")
    esun_deadline: Literal["round", "deal"] = house_rule("round", "scooping", _PILES)
    isiwo: bool = house_rule(False, "refereeing")
    referee: Literal["server", "players"] = house_rule("server", "refereeing")
    penalties: Penalties = Penalties()
    penalty_cards: bool = house_rule(False, "penalties", PLAYERS_REFEREE, _PEEKS, _PILES)
    six_players: bool = house_rule(False, "table")
    # Seats are numbered in order of play, so only the drawing of the table depends on it.
    anticlockwise: bool = house_rule(False, "table")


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
