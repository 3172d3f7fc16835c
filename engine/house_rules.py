"""A house rule is declared once, as a field of a game's `Rules`. The screens are made from that."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from engine.types import Json


class Declared(NamedTuple):
    # The field's name, or within a nested model its path, as in "penalties.peek".
    option: str
    group: str
    # None for a switch.
    values: list[int | str] | None
    when: list[Json]


def house_rule(default: Any, group: str, *when: Json, **limits: Any) -> Any:
    """A field, which the screens show under `group`. Both keep the order of the fields.

    Given `when`, it matters only if the other rules have all the values of one of those.
    `limits` are those of pydantic's `Field`, and a number needs both `ge` and `le`.
    """
    return Field(default, json_schema_extra={"group": group, "when": list(when)}, **limits)


def declared(rules: type[BaseModel]) -> list[Declared]:
    schema = rules.model_json_schema()
    found = list(_within(schema, schema.get("$defs", {}), ""))
    groups = [rule.group for rule in found]
    return sorted(found, key=lambda rule: groups.index(rule.group))


def _within(model: Json, models: Json, path: str) -> Iterator[Declared]:
    for name, field in model["properties"].items():
        if "$ref" in field:
            yield from _within(models[field["$ref"].rpartition("/")[2]], models, f"{path}{name}.")
        else:
            yield Declared(path + name, field["group"], _values(field), field["when"])


def _values(field: Json) -> list[int | str] | None:
    if field["type"] == "boolean":
        return None
    return list(field.get("enum") or range(field["minimum"], field["maximum"] + 1))
