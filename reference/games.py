"""The tables that each game has: its house rules, and its codes."""

import re
import textwrap

from engine.games import GAMES
from engine.phrases import Phrase
from engine.types import Json
from reference.markdown import literal, phrase_table, table


def house_rules(game_id: str) -> str:
    game = GAMES[game_id]
    schema = game.rules.model_json_schema()
    defaults = game.rules().model_dump()

    def rows(model: Json, values: Json, prefix: str = "") -> list[list[str]]:
        found = []
        for name, field in model["properties"].items():
            if isinstance(values[name], dict):
                group = schema["$defs"][field["$ref"].rpartition("/")[2]]
                found += rows(group, values[name], f"{name}.")
            else:
                found.append([f"`{prefix}{name}`", _values(field, values[name])])
        return found

    def changes(preset: Json) -> str:
        changed = (
            f"`{name}`" if value is True else f"`{name}: {literal(value)}`"
            for name, value in preset.items()
            if value != defaults[name]
        )
        return ", ".join(changed) or "Nothing."

    presets = ([f"`{name}`", changes(preset)] for name, preset in game.presets.items())
    options = table(["house rule", "values, with the default in bold"], rows(schema, defaults))
    return f"{options}\n\n{table(['preset', 'what it changes'], presets)}"


def _values(field: Json, default: object) -> str:
    if field.get("type") == "boolean":
        return "**on**, off" if default else "**off**, on"
    if "enum" in field:
        return ", ".join(f"**{each}**" if each == default else str(each) for each in field["enum"])
    return f"{field['minimum']} to {field['maximum']} (**{default}**)"


def codes(game_id: str) -> str:
    """What a lesson or the coach says is left out, since a program only shows it."""
    by_name = {phrases.__name__: phrases for phrases in GAMES[game_id].phrases}
    reasons = ", ".join(_with_params(reason) for reason in by_name["HintReason"])
    sections = [
        f"## Refusals\n\n{phrase_table(by_name['Refusal'])}",
        f"## Hint reasons\n\n{textwrap.fill(reasons, 100, break_on_hyphens=False)}.",
    ]
    if "LobbyNote" in by_name:
        sections.append(f"## Lobby notes\n\n{phrase_table(by_name['LobbyNote'])}")
    return "\n\n".join(sections)


def _with_params(phrase: Phrase) -> str:
    params = ", ".join(dict.fromkeys(re.findall(r"{(\w+)", phrase.value)))
    return f"`{phrase.code}` ({params})" if params else f"`{phrase.code}`"
