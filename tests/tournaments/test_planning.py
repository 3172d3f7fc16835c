from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.tournaments.planning import plan
from tests.harness.effort import effort


def people(count):
    return [f"p{n}" for n in range(count)]


def meetings(stages):
    tables = (table for stage in stages for table in stage.tables)
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize(
    ("count", "size", "stages"),
    [(8, 2, 7), (16, 4, 5), (24, 4, 4), (9, 3, 4), (25, 5, 6), (7, 2, 7), (23, 4, 4), (200, 4, 12)],
)
def test_nobody_meets_twice_and_the_first_deal_is_shared(count, size, stages):
    planned = plan(people(count), range(2, size + 1), stages)
    assert len(planned) == stages
    assert set(meetings(planned).values()) == {1}
    deals = Counter(table[0] for stage in planned for table in stage.tables)
    assert max(deals.values()) - min(deals[each] for each in people(count)) <= 1


@pytest.mark.parametrize(("count", "size", "stages"), [(4, 2, 6), (16, 4, 10), (12, 4, 4)])
def test_repeats_that_cannot_be_avoided_are_spread(count, size, stages):
    assert max(meetings(plan(people(count), range(2, size + 1), stages)).values()) == 2


def test_a_new_plan_avoids_the_meetings_of_the_stages_played():
    played = plan(people(24), range(2, 5), 4)[:2]
    rest = plan([*people(24)[2:], "late"], range(2, 5), 2, played)
    assert set(meetings(played + rest).values()) == {1}


@settings(max_examples=effort(12, slow=300), derandomize=True)
@given(st.integers(3, 30), st.integers(2, 3), st.integers(0, 3), st.integers(1, 6), st.booleans())
def test_everyone_has_one_place_and_sits_out_in_turn(count, least, more, stages, plans_again):
    sizes, everyone = range(least, least + more + 1), people(count)
    planned = plan(everyone, sizes, stages)
    if plans_again:
        planned += plan(everyone[::-1], sizes, stages, planned)
    can_seat_all = any(n * sizes[0] <= count <= n * sizes[-1] for n in range(count))
    rested = Counter()
    for tables, sitting_out in planned:
        assert Counter(sitting_out) + sum(map(Counter, tables), Counter()) == Counter(everyone)
        lengths = {len(table) for table in tables}
        assert lengths <= {*sizes}
        assert max(lengths) - min(lengths) <= 1
        assert bool(sitting_out) != can_seat_all
        rested.update(sitting_out)
        assert max(rested.values(), default=0) - min(rested[each] for each in everyone) <= 1
