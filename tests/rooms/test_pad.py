"""Rounds played with real cards, names with no device, and striking out."""

import pytest

from app.ledger.standings import standings_of
from app.rooms.routes.pad import read_pad
from app.rooms.store.rooms import room_with_code
from tests.harness import ledger
from tests.rooms.evening import Evening
from tests.rooms.test_tally import merge, points, tally

DAY = 24 * 3600


class Table(Evening):
    """Ada and Bisi have phones, and Iya has none."""

    def __init__(self, server):
        super().__init__(server, "Ada Bisi", start=False)
        self.keys = iter(range(10_000))
        self.iya = self["Ada"].do("add_name", key="iya", name="Iya")["answer"]["id"]

    def id(self, name):
        return self.iya if name == "Iya" else super().id(name)

    def fields(self, scores, **more):
        by_id = {self.id(name): each for name, each in scores.items()}
        return {"key": str(next(self.keys)), "scores": by_id, **more}

    def score(self, scores, **more):
        return self["Ada"].do("score_round", **self.fields(scores, **more))["answer"]["id"]

    def refusal(self, scores, **more):
        return self["Ada"].refusal("score_round", **self.fields(scores, **more))

    def days_pass(self, days):
        self.go_offline(" ".join(self.sockets))
        self.server.wait(days * DAY)
        self.arrive("Ada")

    @property
    def pad(self):
        database = self.server.database
        room = self.server.run(room_with_code(database, self.code))
        return self.server.run(read_pad(database, room))

    def wins(self, name):
        found = self.server.run(standings_of(self.server.database, self.id(name)))
        return [(each.matches, each.wins, each.points) for each in found]


@pytest.fixture
def table(server):
    return Table(server)


def test_a_round_counts_at_once_wherever_a_round_on_screen_does(table):
    first = table.score({"Ada": 20, "Iya": 30})
    table.score({"Iya": 10, "Bisi": 25, "Ada": 12}, penalties={table.id("Ada"): 2})

    for period in ("sitting", "season", "all"):
        assert points(table, period) == {"Iya": (40, 2), "Ada": (32, 2), "Bisi": (25, 1)}
    record = ledger.stored(table.server, first)
    assert record.real_cards
    assert [(line.name, line.scores, line.result) for line in record.lines] == [
        ("Iya", [30, 10], "won"),
        ("Ada", [20, 12], "lost"),
        ("Bisi", [None, 25], "lost"),
    ]
    assert (record.scores, record.penalties[1]) == ([[20, 30, 0], [12, 10, 25]], [2, 0, 0])
    assert record.counted_for[0] == [table.id("Ada"), table.iya, None]
    assert (table.wins("Iya"), table.wins("Ada")) == ([(1, 1, 40)], [(1, 0, 32)])


def test_what_is_sent_again_days_later_has_the_same_answer_and_no_effect(table):
    fields = table.fields({"Ada": 2, "Iya": -2}, game="conquer")
    answer = table["Ada"].do("score_round", **fields)["answer"]
    table.days_pass(3)
    table.restart()
    assert table["Ada"].do("score_round", **fields)["answer"] == answer
    assert table["Ada"].do("add_name", key="iya", name="Iya")["answer"] == {"id": table.iya}
    assert points(table) == {"Ada": (2, 1), "Iya": (-2, 1)}
    assert [entry.double for entry in tally(table).entries] == [True]


def test_only_the_host_enters_and_only_what_the_game_can_produce(table):
    entry = table.score({"Ada": 20, "Iya": 30})
    for kind, fields in {
        "score_round": table.fields({"Ada": 20, "Iya": 30}),
        "add_name": {"key": "new", "name": "Baba"},
        "strike": {"entry_id": entry},
        "end_pad": {},
    }.items():
        assert table["Bisi"].refusal(kind, **fields) == "not_host"
    assert table.refusal({"Ada": 40, "Iya": 30}) == "too_many_cards"
    assert table.refusal({"Ada": 40}) == "too_few_players"
    assert table.refusal({"Ada": 1, "Iya": -1}, game="conquer", double=True) == "not_a_double"
    stranger = {"key": "s", "scores": {table.iya: 5, "nobody": 5}}
    assert table["Ada"].refusal("score_round", **stranger) == "no_such_member"
    assert table["Ada"].refusal("strike", entry_id="nothing") == "no_such_entry"
    assert points(table) == {"Ada": (20, 1), "Iya": (30, 1)}


def test_a_correction_takes_the_place_of_its_round_however_late(table):
    wrong = table.score({"Ada": 30, "Iya": 20})
    table.score({"Ada": 10, "Iya": 12})
    table["Ada"].do("new_season", key="season")
    table.days_pass(7)
    table.score({"Ada": 5, "Iya": 6})
    table.days_pass(7)
    table.score({"Ada": 2, "Iya": 3})
    table.score({"Ada": 20, "Iya": 30}, corrects=wrong)

    assert ledger.stored(table.server, wrong).scores == [[20, 30], [10, 12]]
    assert points(table) == {"Ada": (37, 4), "Iya": (51, 4)}
    assert points(table, "season") == {"Ada": (7, 2), "Iya": (9, 2)}
    assert points(table, "sitting") == {"Ada": (2, 1), "Iya": (3, 1)}
    assert table.wins("Iya") == [(3, 3, 51)]
    [struck] = [entry for entry in tally(table).entries if entry.struck]
    assert (struck.id, struck.struck_by.name, struck.scores[0].points) == (wrong, "Ada", 30)
    assert table.refusal({"Ada": 2, "Iya": 3}, corrects=wrong) == "already_struck"


def test_what_is_struck_out_stays_listed_and_counts_for_nothing(table):
    entry = table.score({"Ada": 30, "Iya": 20})
    fields = {"player_id": table.iya, "note": "From the book"}
    wrong = table["Ada"].do("adjust", key="a", points=50, **fields)["answer"]["id"]
    right = table["Ada"].do("adjust", key="b", points=5, corrects=wrong, **fields)["answer"]["id"]
    for _ in range(2):
        table["Ada"].do("strike", entry_id=entry)
    assert points(table) == {"Iya": (5, 0)}
    assert table.wins("Ada") == []
    struck = {each.id: each.struck for each in tally(table).entries}
    assert struck == {entry: True, wrong: True, right: False}


def test_two_people_who_score_the_same_round_are_asked(table):
    first = table.score({"Ada": 30, "Iya": 20}, after=None)
    assert table.refusal({"Ada": 30, "Iya": 20}, after=None) == "already_scored"
    second = table.score({"Ada": 10, "Iya": 12}, after=first)
    assert table.refusal({"Ada": 10, "Iya": 12}, after=first) == "already_scored"
    table.score({"Ada": 10, "Iya": 12}, after=second)
    assert len(table.pad.match.entries) == 3


def test_they_are_asked_too_if_the_other_has_ended_the_match(table):
    first = table.score({"Ada": 30, "Iya": 20}, after=None)
    table["Ada"].do("end_pad")
    assert table.refusal({"Ada": 30, "Iya": 20}, after=None) == "already_scored"
    second = table.score({"Ada": 30, "Iya": 20}, after=None, follows=first)
    assert table.pad.match.id == second
    assert table.refusal({"Ada": 30, "Iya": 20}, after=None, follows=first) == "already_scored"


def test_a_match_that_is_counted_beside_an_ended_one_stays_on_the_pad(table):
    theirs = table.score({"Ada": 30, "Iya": 20}, after=None)
    table["Ada"].do("end_pad")
    mine = table.score({"Ada": 30, "Iya": 20}, after=None, follows=theirs, seconds_ago=600)
    assert (table.pad.match.id, table.pad.match.open) == (mine, True)


def test_a_correction_takes_no_place_from_the_next_round(table):
    table.score({"Ada": 20, "Iya": 30}, corrects=table.score({"Ada": 30, "Iya": 20}))
    table.score({"Ada": 10, "Iya": 12})
    assert [entry.place for entry in table.pad.match.entries] == [1, 1, 2]


def test_a_late_round_joins_its_own_match_and_sitting(table):
    first = table.score({"Ada": 30, "Iya": 20})
    table.days_pass(3)
    tonight = table.score({"Ada": 2, "Iya": 3})
    table.score({"Ada": 10, "Iya": 25}, after=first, seconds_ago=3 * DAY - 60)
    assert ledger.stored(table.server, first).totals == [40, 45]
    assert points(table, "sitting") == {"Ada": (2, 1), "Iya": (3, 1)}
    assert points(table) == {"Ada": (42, 3), "Iya": (48, 3)}
    assert table.pad.match.id == tonight


def test_a_match_ends_when_told_to_or_with_its_game(table):
    first = table.score({"Ada": 30, "Iya": 20})
    table["Ada"].do("end_pad", after=first)
    assert not table.pad.match.open
    second = table.score({"Ada": 30, "Iya": 20})
    table["Ada"].do("end_pad", after=first)
    assert (table.pad.match.id, table.pad.match.open) == (second, True)
    third = table.score({"Ada": 1, "Iya": -1}, game="conquer")
    assert table.pad.match.id == third


def test_the_pad_leaves_a_match_on_screen_alone(table):
    table["Ada"].do("start")
    table.score({"Ada": 30, "Iya": 20})
    table.restart()
    [[ada, _]] = table.play_round()["scores"]
    assert points(table)["Ada"] == (30 + ada, 2)


def test_a_name_is_passed_on_with_its_points_and_those_still_to_arrive(table):
    first = table.score({"Ada": 20, "Iya": 30})
    table.arrive("Grace")
    table["Ada"].do("pass_on", former_id=table.iya, player_id=table.id("Grace"))
    table.score({"Ada": 5, "Iya": 6}, after=first)
    assert points(table) == {"Ada": (25, 2), "Grace": (36, 2)}
    assert (table.wins("Grace"), table.wins("Iya")) == ([(1, 1, 36)], [])
    assert table.iya not in [each.id for each in table.pad.people]
    assert table.pad.passed == {table.iya: table.id("Grace")}


def test_a_late_round_follows_a_merge(table):
    table.score({"Ada": 20, "Bisi": 30})
    table.arrive("Bisola")
    merge(table, "Bisi", "Bisola")
    table.score({"Ada": 5, "Bisi": 6})
    assert table.wins("Bisola") == [(1, 1, 36)]


def test_a_name_is_renamed_and_keeps_its_points(table):
    table.score({"Ada": 20, "Iya": 30})
    assert table["Bisi"].refusal("edit_name", player_id=table.iya, name="X") == "not_host"
    for stranger in (table.id("Bisi"), "nobody"):
        assert table["Ada"].refusal("edit_name", player_id=stranger, name="X") == "no_such_member"
        assert table["Ada"].refusal("remove_name", player_id=stranger) == "no_such_member"
    table["Ada"].do("edit_name", player_id=table.iya, name=" Ìyá  Àgbà ")
    assert points(table) == {"Ada": (20, 1), "Ìyá Àgbà": (30, 1)}
    table.arrive("Grace")
    table["Ada"].do("edit_name", player_id=table.iya, name="Grace")
    assert points(table)["Grace (2)"] == (30, 1)


def test_a_name_with_no_points_or_seat_is_removed_and_is_then_free(table):
    ada, iya = table["Ada"], {"player_id": table.iya}
    entry = table.score({"Ada": 20, "Iya": 30})
    assert ada.refusal("remove_name", **iya) == "name_in_use"
    ada.do("strike", entry_id=entry)
    ada.do("adjust", key="a", points=5, note="Owed", **iya)
    assert ada.refusal("remove_name", **iya) == "name_in_use"
    ada.do("strike", entry_id="a")
    ada.do("seat_name", key="seat", **iya)
    assert ada.refusal("remove_name", **iya) == "name_in_use"
    ada.do("remove", for_good=False, **iya)
    assert table["Bisi"].refusal("remove_name", **iya) == "not_host"
    for _ in range(2):
        ada.do("remove_name", **iya)
    ada.do("add_name", key="again", name="Iya")
    assert [each.name for each in table.pad.people] == ["Ada", "Bisi", "Iya"]
