"""Whatever is written out as SQL reaches Postgres as the same value, and as nothing else."""

import json
from random import Random

import pytest

from app.platform.database.postgres_script import quoted
from tests.harness.sql import query

AWKWARD = ["'", "\\", "\\'", "$$", "$1", "--", ";", "%s", "\n", "E'", "ʼ", "Ọ", "🃏", "\\x27", "a"]


@pytest.mark.parametrize("conforming", ["on", "off"])
def test_text_stays_text(postgres_url, conforming):
    rng = Random(0)
    texts = ["".join(rng.choices(AWKWARD, k=rng.randrange(6))) for _ in range(1000)]
    url = f"{postgres_url}?standard_conforming_strings={conforming}"

    [row] = query(url, "SELECT " + ", ".join(f"{quoted(text)}::text" for text in texts))
    [(document,)] = query(url, f"SELECT {quoted({'texts': texts})}::json")

    assert list(row) == json.loads(document)["texts"] == texts


def test_other_values_keep_theirs(postgres_url):
    seed = bytes(range(256))
    sql = f"SELECT 1-{quoted(-2)}, {quoted(seed)}::bytea, {quoted(False)}::bool, {quoted(None)}"
    assert query(postgres_url, sql) == [(3, seed, False, None)]


@pytest.mark.parametrize(("value", "error"), [("a\0b", ValueError), (object(), TypeError)])
def test_what_cannot_be_written_is_refused(value, error):
    with pytest.raises(error):
        quoted(value)
