from collections import Counter
from datetime import UTC, datetime
from fractions import Fraction

from app.tournaments.tournament import Stage, Table, Tournament


def table(done=True, rounds=1, **points):
    scored = {"points": Counter(points), "rounds": rounds, "done": done}
    return Table(number=1, room_id=1, code="", players=[*points], **scored)


def tournament(format, entrants, *stages, stage_count=None):
    made = {"id": "", "room_id": 1, "organiser": "", "created_at": datetime.now(UTC)}
    shape = {"format": format, "table_size": 4, "stage_count": stage_count}
    return Tournament(**made, **shape, entrants=[*entrants], stages=[*stages])


def places(ranked):
    return [(each.id, each.place) for each in ranked.ranking()]


def test_a_league_ranks_by_share_and_then_by_points():
    stage = Stage([table(a=9, b=5, c=5, d=1), table(e=30, f=22)], ["g"])
    league = tournament("league", "abcdefgh", stage, stage_count=1)
    assert places(league) == [*zip("eabcgfdh", (1, 2, 3, 3, 5, 6, 7, 8), strict=True)]
    assert [each.share for each in league.ranking()[:5]] == [1, 1, *[Fraction(1, 2)] * 3]
    assert (league.status, league.champions) == ("finished", ["e"])


def test_a_table_counts_only_once_it_is_done_and_has_a_round():
    stage = Stage([table(done=False, a=9, b=5), table(rounds=0, c=0, d=0)], [])
    league = tournament("league", "abcd", stage, stage_count=1)
    assert {each.share for each in league.ranking()} == {0}
    assert (league.status, league.champions) == ("playing", [])


def test_a_knockout_sends_on_the_best_who_has_not_withdrawn():
    first = Stage([table(a=9, b=5, c=1), table(d=3, e=7)], ["f"])
    assert tournament("knockout", "abcdef", first).contenders == ["a", "e", "f"]
    assert tournament("knockout", "bcdef", first).contenders == ["b", "e", "f"]
    alone = tournament("knockout", "f", first)
    assert (alone.status, alone.champions) == ("finished", ["f"])


def test_a_knockout_ranks_by_how_far_each_got():
    first = Stage([table(a=90, b=50, c=1), table(d=3, e=7)], [])
    cup = tournament("knockout", "abcde", first, Stage([table(a=1, e=2)], []))
    assert [each.id for each in cup.ranking()] == [*"eabdc"]
    assert (cup.status, cup.champions) == ("finished", ["e"])
