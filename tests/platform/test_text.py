import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.platform.errors import RequestRefused
from app.platform.user_text import clean_name, search_key


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Ọláolúwa", "Ọláolúwa"),
        (unicodedata.normalize("NFD", "Ọláolúwa"), "Ọláolúwa"),
        ("አበበ", "አበበ"),
        ("👩🏾‍🌾", "👩🏾‍🌾"),
        ("  Ada \n\t Lovelace ", "Ada Lovelace"),
        ("A\x07d\u202ea\u2066\x9b", "Ada"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
    ],
)
def test_a_name_is_cleaned(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("typed", ["", " ", "\u200b\u200d", "\u3164", "\u0301", "\u202e"])
def test_a_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(RequestRefused, check=lambda refused: refused.code == "empty_text"):
        clean_name(typed)


@given(st.text(st.characters(exclude_categories=()), max_size=20))
def test_a_clean_name_can_be_stored_and_stays_as_it_is(typed):
    try:
        name = clean_name(typed)
    except RequestRefused:
        return
    assert b"\0" not in name.encode()
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Ɗanjuma", "danjuma"), ("Søren", "soren"), ("Jean-Paul", "jean paul"), ("Sa’id", "said")],
)
def test_a_name_is_found_as_it_is_typed_on_a_plain_keyboard(name, typed):
    assert search_key(name) == search_key(typed) == typed


@pytest.mark.parametrize(
    "rows",
    [
        ("ሀሁሂሃሄህሆ", "ሐሑሒሓሔሕሖ", "ኀኁኂኃኄኅኆ"),
        ("ሰሱሲሳሴስሶሷ", "ሠሡሢሣሤሥሦሧ"),
        ("አኡኢኣኤእኦ", "ዐዑዒዓዔዕዖ"),
        ("ጸጹጺጻጼጽጾ", "ፀፁፂፃፄፅፆ"),
    ],
)
def test_amharic_letters_that_sound_alike_are_one_in_each_order(rows):
    [key] = {search_key(row) for row in rows}
    # Only the first and the fourth order may fall together.
    assert len(set(key[1:])) == len(key) - 1
