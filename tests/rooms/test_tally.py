"""Whom each round counts for, and the tally that adds them up."""

import pytest

from app.identity import accounts
from app.ledger.standings import room_tables, standings_of
from app.ledger.tally import read_tally
from app.rooms.store.rooms import room_with_code
from tests.harness import ledger
from tests.rooms.evening import Evening


def room_id(evening):
    return evening.server.run(room_with_code(evening.server.database, evening.code)).id


def tally(evening, period="all"):
    return evening.server.run(read_tally(evening.server.database, room_id(evening), period))


def points(evening, period="all"):
    lines = [line for item in tally(evening, period).items for line in item.players]
    return {line.name: (line.points, line.rounds) for line in lines}


def stored(evening):
    return ledger.stored(evening.server, evening.room["match_id"])


def standing(evening, name):
    [found] = evening.server.run(standings_of(evening.server.database, evening.id(name)))
    return found


def merge(evening, former, heir):
    ledger.merge(evening.server, evening.id(former), evening.id(heir))
    evening.go_offline(former)
    evening.server.poll()


def replace(evening, name, newcomer):
    seat = evening[name].seat
    evening[name].do("leave")
    evening.arrive(newcomer)
    evening["Ada"].do("hand_over", seat=seat, player_id=evening.id(newcomer))


def test_a_round_stays_with_whoever_played_it(server):
    evening = Evening(server, "Ada Bisi", rounds=2)
    evening.play_round()
    replace(evening, "Bisi", "Chala")
    first, second = evening.play_round()["scores"]

    ada, bisi, chala = map(evening.id, ("Ada", "Bisi", "Chala"))
    assert stored(evening).counted_for == [[ada, bisi], [ada, chala]]
    expected = {"Ada": (first[0] + second[0], 2), "Bisi": (first[1], 1), "Chala": (second[1], 1)}
    assert points(evening) == expected
    assert {line.name: (line.points, line.rounds) for line in stored(evening).lines} == expected
    [table] = server.run(room_tables(server.database, room_id(evening)))
    for name, (total, _) in expected.items():
        assert standing(evening, name).points == total
        assert [place.points for place in table.players if place.name == name] == [total]


def test_being_replaced_neither_lengthens_a_streak_nor_ends_it(server):
    evening = Evening(server, "Ada Bisi", rounds=2)
    for number in range(3):
        server.query(f"""
            INSERT INTO results (match_id, number, player_id, room_id, game, with_bots, started_at,
                ended_at, result, points, doubles)
            VALUES ('{number}', 0, '{evening.id("Bisi")}', 2, 'elewenjewe', 0, '2020-01-01',
                '2020-01-01', 'won', 1, 0)""")
    evening.play_round()
    replace(evening, "Bisi", "Chala")
    evening.play_round()
    after = standing(evening, "Bisi")
    assert (after.matches, after.wins, after.streak, after.best_streak) == (4, 3, 3, 3)


def test_a_bot_has_a_line_only_for_a_seat_that_no_person_has_held(server):
    evening = Evening(server, "Ada Bisi", start=False)
    evening["Ada"].do("add_bot", level="easy")
    evening["Ada"].do("start")
    evening["Bisi"].do("leave")
    evening.play_round()
    evening.arrive("Chala")
    evening["Ada"].do("hand_over", seat=2, player_id=evening.id("Chala"))
    first, second = evening.play_round()["scores"]

    assert stored(evening).status == "playing"
    assert [row[1:] for row in stored(evening).counted_for] == [
        [evening.id("Bisi"), None],
        [evening.id("Bisi"), evening.id("Chala")],
    ]
    lines = {line.name: (line.bot, line.points) for line in tally(evening).items[0].players}
    assert lines == {
        "Ada": (None, first[0] + second[0]),
        "Bisi": (None, first[1] + second[1]),
        "Ehoro": ("easy", first[2]),
        "Chala": (None, second[2]),
    }


@pytest.mark.parametrize("result", ["won", "lost"])
def test_a_seat_left_to_a_bot_is_won_or_lost_by_the_leaver(server, result):
    evening = Evening(server, "Ada Bisi", rounds=2)
    ada, bisi = evening.play_round()["totals"]
    assert ada != bisi
    leaver, other = ("Ada", "Bisi") if (ada > bisi) == (result == "won") else ("Bisi", "Ada")
    evening[leaver].do("leave")
    evening[other].do("end_match")

    results = {line.name: line.result for line in stored(evening).lines}
    assert (results.keys(), results[leaver]) == ({"Ada", "Bisi"}, result)
    assert standing(evening, leaver).wins == (result == "won")


def test_a_hand_over_records_its_move(server):
    evening = Evening(server, "Ada Bisi Chala")
    evening["Chala"].do("leave")
    evening["Ada"].do("hand_over", seat=2, player_id=evening.id("Chala"))
    evening.play_round()
    for _ in range(5):
        evening.step()
    evening["Bisi"].do("leave")

    moves = [(each.round, each.move) for each in stored(evening).handovers]
    assert moves == [(1, 1), (1, 1), (2, 6)]


def test_six_hours_without_a_round_start_a_new_sitting(server):
    evening = Evening(server, "Ada Bisi")
    evening.play_round()
    server.wait(6 * 3600 - 60)
    evening.play_round()
    assert points(evening, "sitting") == points(evening)

    server.wait(6 * 3600)
    assert points(evening, "sitting") == {}
    first, second, third = (row[0] for row in evening.play_round()["scores"])
    assert points(evening, "sitting")["Ada"] == (third, 1)

    def course(period):
        [item] = tally(evening, period).items
        return next(line.course for line in item.players if line.name == "Ada")

    assert course("sitting") == [0, third]
    assert course("season") == course("all") == [0, first + second, first + second + third]


def test_seasons_and_adjustments_are_entered_once_and_signed(server):
    evening = Evening(server, "Ada Bisi")
    evening.play_round()
    book = {"key": "a", "player_id": evening.id("Bisi"), "points": -40, "note": "From the book"}
    for is_new in (True, False):
        evening["Ada"].do("new_season", key="s")
        evening["Ada"].do("adjust", **book)
        assert bool(evening["Bisi"].of_type("tally")) == is_new
        evening.restart()
    first, second = evening.play_round()["scores"]

    assert points(evening, "sitting")["Bisi"] == (first[1] + second[1], 2)
    assert points(evening, "season")["Bisi"] == (second[1] - 40, 1)
    assert points(evening)["Bisi"] == (first[1] + second[1] - 40, 2)
    entries = [(e.kind, e.season, e.entered_by.name, e.note) for e in tally(evening).entries]
    assert entries == [("adjustment", 2, "Ada", "From the book"), ("season", 2, "Ada", None)]


@pytest.mark.parametrize(
    ("sender", "change", "code"),
    [
        ("Bisi", {}, "not_host"),
        ("Ada", {"points": 0}, "bad_message"),
        ("Ada", {"points": 2**40}, "bad_message"),
        ("Ada", {"key": ""}, "bad_message"),
        ("Ada", {"note": " "}, "empty_text"),
        ("Ada", {"game": "chess"}, "unknown_game"),
        ("Ada", {"player_id": "stranger"}, "not_here"),
    ],
)
def test_a_bad_adjustment_enters_nothing(server, sender, change, code):
    evening = Evening(server, "Ada Bisi", start=False)
    entry = {"key": "a", "player_id": evening.id("Bisi"), "points": 5, "note": "Why"}

    assert evening[sender].send("adjust", **entry | change)["code"] == code
    assert (tally(evening).items, tally(evening).entries) == ([], [])


def test_a_merge_joins_two_lines_and_a_deletion_keeps_one(server):
    evening = Evening(server, "Ada Bisi Chala", rounds=1)
    ada, bisi, chala = evening.play_round()["totals"]
    evening["Ada"].do("adjust", key="a", player_id=evening.id("Chala"), points=7, note="Owed")

    merge(evening, "Chala", "Bisi")
    assert points(evening) == {"Ada": (ada, 1), "Bisi": (bisi + chala + 7, 2)}
    assert stored(evening).counted_for == [[evening.id(name) for name in ("Ada", "Bisi", "Bisi")]]
    assert standing(evening, "Bisi").points == bisi + chala

    server.run(accounts.delete_player(server.database, evening.id("Bisi")))
    assert points(evening) == {"Ada": (ada, 1), None: (bisi + chala + 7, 2)}


def test_an_open_tables_matches_are_one_evening(server):
    evening = Evening(server, "Ada Bisi", rounds=3, open_table=True)
    first = evening.room["match_id"]
    evening.arrive("Chala").do("queue")
    evening.play_round()
    evening.read()
    evening.play_round()

    whole = stored(evening).evening
    parts = [(part.id, part.first_round, part.rounds) for part in whole.matches]
    assert (whole.id, parts) == (first, [(first, 1, 1), (evening.room["match_id"], 2, 1)])
    scores = {line.name: line.scores for line in whole.lines}
    assert scores["Chala"] == [None, evening.anyone.view["scores"][0][evening["Chala"].seat]]
    assert sum(scores["Ada"]) == points(evening)["Ada"][0]
    assert {line.name: (line.points, line.rounds) for line in whole.lines} == points(evening)
    assert ledger.stored(server, first).evening == whole
