"""The client's types are the server's."""

from typing import Literal, NotRequired, TypedDict

import pytest
from pydantic import BaseModel, Field, computed_field

from reference.client_types import FILE, Declarations, declarations


def test_the_generated_types_are_fresh():
    assert FILE.read_text("utf-8") == declarations(), "Run scripts/reference."


def test_a_type_says_what_is_sent_and_what_may_be_left_out():
    class Line(BaseModel):
        scores: list[int | None] = []
        bot: int | None = Field(None, exclude_if=lambda value: value is None)

        @computed_field
        def average(self) -> float:
            return 0

    class Sheet(TypedDict):
        type: Literal["sheet"]
        lines: NotRequired[list[Line]]

    found = Declarations()
    assert found.type_of(Sheet | None) == "Sheet | null"
    assert found.lines == [
        "export interface Line { scores: (number | null)[]; bot?: number; average: number }",
        'export interface Sheet { type: "sheet"; lines?: Line[] }',
    ]


def test_two_shapes_cannot_share_a_name():
    first, second = (TypedDict("Line", {"points": int}) for _ in range(2))
    with pytest.raises(TypeError, match="different names"):
        Declarations().type_of(first | second)
