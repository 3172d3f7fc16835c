import unicodedata
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.ledger import participants
from app.ledger.participants import Roster, bot_id, told_apart
from app.platform.codes import ROOM_CODE_LENGTH, new_code, room_code_in
from app.platform.lookalikes import look_alike, looks_of

CODE = "7H3KQ9ZC4TM0"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(
            ("Ada", f"Ada{blank}")
            for blank in "\u3164\u115f\uffa0\u2800\u200b\u034f\ufe0f\U000e0041"
        ),
        ("Ada", "A\u00add\u3164a"),
        ("Ada Obi", "Ada\u3164Obi"),
        ("Ada", "\u0410d\u0430"),
        ("Ada", "\uff21\uff44\uff41"),
        ("Ada", "\U0001d400da"),
        ("Ife", "lfe"),
        ("Idris", "IDRIS"),
        ("Bola", "Bo1a"),
        ("Ola", "0la"),
        ("Kemi", "Kerni"),
        ("TOBA", "\u03a4\u039f\u0392\u0391"),
        ("Ọlá", "O\u0329lá"),
        ("Ẹ̀bùn", "È\u0329bùn"),
        ("Ṣade", "S\u0331ade"),
        ("Ọlá", unicodedata.normalize("NFD", "Ọlá")),
    ],
)
def test_a_name_that_looks_like_an_earlier_one_is_numbered(first, second):
    assert told_apart([first, second]) == [first, f"{second} (2)"]


def test_names_that_differ_to_a_reader_are_not_numbered():
    names = ["Ola", "Ọla", "Ọlá", "Ọlà", "Olá", "Sade", "Ṣade", "Ẹ̀bùn", "Ebun", "Ian", "Lan"]
    names += ["አበበ", "አበባ", "Ade Ola", "Adeola", "Ɗan", "Dan"]
    assert told_apart(names) == names


@given(st.lists(st.text("aAа\u3164 (2)3", max_size=6), max_size=8))
def test_no_two_labels_look_alike_and_a_latecomer_changes_none(names):
    labels = told_apart(names)
    assert not any(look_alike(one, other) for n, one in enumerate(labels) for other in labels[:n])
    assert labels[:-1] == told_apart(names[:-1])


def test_each_spelling_of_one_name_costs_as_little_as_the_first(monkeypatch):
    names = ["".join(letters) for letters in product(*zip("oluwaseun", "OLUWASEUN", strict=True))]
    looked_at = []
    monkeypatch.setattr(
        participants, "looks_of", lambda name: looked_at.append(name) or looks_of(name)
    )
    assert told_apart(names)[-1] == "OLUWASEUN (512)"
    assert len(looked_at) <= 4 * len(names)


def test_six_bots_have_six_names_and_colours():
    bots = [Roster([]).persona(bot_id("easy", character)) for character in range(6)]
    assert len({bot.name for bot in bots}) == len({bot.colour for bot in bots}) == 6
    assert not any("(" in bot.name for bot in bots)


WRAPPINGS = [
    "/r/{}.",
    "/r/{},",
    "/r/{} at eight",
    "/r/{}See you",
    "/r/{}።",
    "/r/{}%E2%80%8F",
    "https://kaadi.example/r/{} at eight",
    "Come play 2day: (https://kaadi.example/cards/r/{}?utm=1#sit)!",
    "\u200f\u2066https://kaadi.example/r/\u200b{}\u2069",
    "[here](https://kaadi.example/r/{})",
    "_https://kaadi.example/r/{}_",
    "https://reddit.example/r/cards or https://kaadi.example/r/{}/history",
    "https://out.example/l.php?u=https%3A%2F%2Fkaadi.example%2Fr%2F{}&h=AT0",
    "Come play with this code {} when ready",
    "«{}»🃏",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_code_is_found_in_what_a_message_wraps_round_it(wrapping):
    for code in (CODE, "ABCDEFGHJKMN", new_code(ROOM_CODE_LENGTH)):
        assert room_code_in(wrapping.format(code)) == code


@pytest.mark.parametrize(
    "text", ["the code 7h3k q9zc 4tmo from Ada", "Code: 7H3K-Q9ZC-4TM0.", "/r/7h3k-q9zc-4tmo!"]
)
def test_a_retyped_code_is_found_among_words(text):
    assert room_code_in(text) == CODE


@pytest.mark.parametrize("text", ["", "at eight", f"/r/{CODE[:-1]}.", f"/r/{CODE}7", "\0%ff"])
def test_other_text_has_no_code(text):
    assert room_code_in(text) is None
